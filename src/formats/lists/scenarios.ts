// Moving AI scenario files: a `version` line, then one query to a line.
import { show } from '../../core/errors.js';
import type { Cell } from '../../topology/cell.js';
import { nonBlankLines, toText } from '../common/decode.js';
import { errorAt, locate } from '../common/faults.js';
import { plainNumber } from '../common/numbers.js';
import { checkFileOptions } from '../options.js';
import type { FileData, FileOptions } from '../types.js';

export interface Scenario {
  line: number;
  bucket: number;
  /** The map's file, as the scenario names it, and its size. */
  map: string;
  width: number;
  height: number;
  from: Cell;
  to: Cell;
  /** The shortest length with 8 moves and no corner cutting, rounded: compare within 0.01. */
  length: number;
}

export const VERSION_LINE = /^version\s+\d+([.,]\d+)?$/i;

const WHOLE_FIELDS = ['bucket', 'width', 'height', 'start x', 'start y', 'goal x', 'goal y'];

export function parseScenario(content: string, line: number): Scenario {
  const fields = content.split(/\s+/, 1000);
  if (fields.length < 9) {
    const wanted = 'bucket, map, width, height, start x and y, goal x and y, length';
    throw errorAt('BAD_FORMAT', `a scenario has 9 fields (${wanted}), not ${fields.length}`, line);
  }
  // The map's name may hold spaces, so the numbers count from the end.
  const [bucket, width, height, fromX, fromY, toX, toY] = [fields[0], ...fields.slice(-7, -1)].map((field, index) => {
    if (/^\d{1,15}$/.test(field)) return Number(field);
    throw errorAt('BAD_FORMAT', `the ${WHOLE_FIELDS[index]} must be a whole number, not ${show(field)}`, line);
  });
  const last = fields[fields.length - 1];
  const length = plainNumber(last.replace(',', '.'));
  if (!(length >= 0 && length < Infinity)) {
    throw errorAt('BAD_FORMAT', `the length must be a number of 0 or more, not ${show(last)}`, line);
  }
  const map = fields.slice(1, -7).join(' ');
  return { line, bucket, map, width, height, from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, length };
}

/** Every scenario in a file; a bad line is an error. `readQueries` streams the same files. O(size). */
export function readScenarios(data: FileData, options: FileOptions = {}): Scenario[] {
  checkFileOptions(options, [], 'readScenarios');
  try {
    const scenarios: Scenario[] = [];
    for (const { content, line } of nonBlankLines(toText(data))) {
      if (!VERSION_LINE.test(content)) scenarios.push(parseScenario(content, line));
    }
    return scenarios;
  } catch (error) {
    throw locate(error, options.name);
  }
}
