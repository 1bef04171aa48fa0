// `wallsMatching`: labels that make their cells walls, as globs.
import { GridrouteError, show } from '../../core/errors.js';
import { markerNames } from '../../grid/contents.js';
import { listed } from '../common/faults.js';
import type { FramedGrid } from '../types.js';
import type { ReadContext } from './reader.js';

/** A longer text is no label, and is not matched: a glob with many stars takes long to fail on it. */
const LONGEST_LABEL = 100;

/** Runs a reader with a test for the labels of walls. A pattern that no label fits is refused, as it is likely a typo. */
export async function withWallPatterns(
  context: ReadContext,
  read: (context: ReadContext) => Promise<FramedGrid> | FramedGrid,
): Promise<FramedGrid> {
  const patterns = [context.options.wallsMatching ?? []].flat();
  if (patterns.length === 0) return read(context);
  const picomatch = (await import('picomatch')).default;
  // A label is no path, so its slashes and dots are characters like any other.
  const flat = (text: string): string => text.replaceAll('/', '\u2215').replace(/\s+/g, ' ');
  const tests = patterns.map((pattern) => picomatch(flat(pattern), { dot: true, nocase: true, windows: false }));
  const unused = new Set(patterns);
  const isWallLabel = (label: string): boolean => {
    if (label.trim() === '' || label.length > LONGEST_LABEL) return false;
    const fitting = patterns.filter((_, i) => tests[i](flat(label)));
    for (const pattern of fitting) unused.delete(pattern);
    return fitting.length > 0;
  };
  const map = await read({ ...context, isWallLabel });
  if (unused.size === 0) return map;
  const labels = markerNames(map.grid).filter((name) => name.trim() !== '');
  const known = labels.length > 0 ? `the labels are ${listed(labels)}` : 'the map has no labels';
  throw new GridrouteError('BAD_ARGUMENT', `\`wallsMatching\` ${show([...unused][0])} matches no cell; ${known}`);
}
