// Moving AI benchmark maps: a header of `type`, `height`, `width` and `map`, then the rows.
import { show } from '../../core/errors.js';
import { gridFromText } from '../../grid/from-text.js';
import type { Grid } from '../../grid/grid.js';
import { checkSize } from '../../map/terrain.js';
import { nonBlankLines } from '../common/decode.js';
import { badFormat, errorAt } from '../common/faults.js';
import { rulesOf } from '../options.js';
import type { ReadContext } from './reader.js';
import { wallCharacters } from './text.js';
import { unmatchedNotes } from './unmatched.js';

/** @ and O are out of bounds, T is trees and W is water. */
const DEFAULT_WALLS = '@OTW';

export function readMovingAi(text: string, { options, notes }: ReadContext): Grid {
  const size = new Map<string, number>();
  const rows: string[] = [];
  let inHeader = true;
  for (const { content, line } of nonBlankLines(text)) {
    if (inHeader) {
      inHeader = readHeaderLine(content, line, size);
      continue;
    }
    const [width, height] = [size.get('width') as number, size.get('height') as number];
    if (rows.push(content) > height)
      throw errorAt('BAD_FORMAT', `the header says ${height} rows; this is one more`, line);
    if (content.length !== width) {
      const message = `this row has ${content.length} cells, but the header says ${width}`;
      throw errorAt('RAGGED_ROWS', message, line, Math.min(content.length, width) + 1);
    }
  }
  if (inHeader) throw badFormat('the header does not end with the line "map"');
  if (rows.length !== size.get('height')) {
    throw badFormat(`the header says ${size.get('height')} rows, but there are ${rows.length}`);
  }
  const { costs = {} } = options;
  const named = [...(wallCharacters(options.walls) ?? ''), ...Object.keys(costs)];
  const missing = named.filter((character) => !rows.some((row) => row.includes(character)));
  if (missing.length > 0) notes.push(...unmatchedNotes(missing, [...new Set(rows.join(''))]));
  const walls =
    wallCharacters(options.walls) ?? [...DEFAULT_WALLS].filter((character) => !(character in costs)).join('');
  return gridFromText(rows.join('\n'), { moves: options.hex ? undefined : 8, ...rulesOf(options), walls, costs });
}

/** Returns whether the header goes on. */
function readHeaderLine(content: string, line: number, size: Map<string, number>): boolean {
  const [key, value] = content.toLowerCase().split(/\s+/, 2);
  if (key === 'type') return true;
  if (key === 'map') {
    const [width, height] = [size.get('width'), size.get('height')];
    if (width === undefined || height === undefined) throw errorAt('BAD_FORMAT', 'the header lacks the size', line);
    checkSize(width, height);
    return false;
  }
  if ((key !== 'width' && key !== 'height') || !/^\d{1,300}$/.test(value)) {
    throw errorAt('BAD_FORMAT', `expected "height N", "width N" or "map", not ${show(content)}`, line);
  }
  size.set(key, Number(value));
  return true;
}
