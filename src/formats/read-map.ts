import { toText } from './common/decode.js';
import { within } from './common/faults.js';
import { readMovingAi } from './maps/moving-ai.js';
import { readTextMap } from './maps/text.js';
import { checkMapOptions, checkOptionsFit } from './options.js';
import type { FileData, LoadedMap, ReadMapOptions } from './types.js';

/** Reads a map, whose format it tells by content and by name. O(size + cells). */
export async function readMap(data: FileData, options: ReadMapOptions = {}): Promise<LoadedMap> {
  checkMapOptions(options);
  return within(options.name, () => {
    const text = toText(data);
    const format = /^\s*type\s+octile/i.test(text) ? 'movingai' : 'text';
    checkOptionsFit(options, format);
    const notes: string[] = [];
    return { grid: (format === 'text' ? readTextMap : readMovingAi)(text, { options, notes }), format, notes };
  });
}
