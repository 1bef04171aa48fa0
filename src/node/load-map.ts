import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { badArgument, checkKeys } from '../core/check.js';
import { mapOptionNames } from '../formats/options.js';
import { readMap } from '../formats/read-map.js';
import type { LoadedMap, MapOptions } from '../formats/types.js';
import { checkPath, fileError, readInput, readRegularFile } from './files.js';

const sources: WeakMap<LoadedMap, string[]> = new WeakMap();

/** The files of a map from `loadMap`: its own, and those that it refers to, whether they were read or not. */
export function sourcesOf(map: LoadedMap): string[] {
  const files = sources.get(map);
  if (!files) throw badArgument('each input', 'a path or a map from loadMap', map);
  return files;
}

/**
 * Reads a map of any format from a path, a file: URL, standard input ('-') or bytes. Its references are followed from
 * its folder, or else from the current one, and only to regular local files. O(size + cells).
 */
export async function loadMap(file: string | URL | Uint8Array, options: MapOptions = {}): Promise<LoadedMap> {
  checkKeys(options, mapOptionNames(), 'the options of loadMap');
  const path = file instanceof Uint8Array ? undefined : pathOf(file);
  const name = path === '-' ? undefined : path;
  const files = path === undefined ? [] : [path === '-' ? path : resolve(path)];
  const folder = resolve(dirname(name ?? '.'));
  const readFile = (reference: string): Uint8Array | undefined => {
    const target = resolve(folder, reference);
    files.push(target);
    try {
      return readRegularFile(target);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw fileError('read', reference, error);
    }
  };
  const data = path === undefined ? (file as Uint8Array) : await readInput(path);
  const map = await readMap(data, { ...options, name, readFile });
  sources.set(map, [...files, ...(map.references ?? []).map((reference) => resolve(folder, reference))]);
  return map;
}

function pathOf(file: string | URL): string {
  if (!(file instanceof URL)) return checkPath(file, 'file');
  try {
    return fileURLToPath(file);
  } catch {
    throw badArgument('file', 'a local file', file.href);
  }
}
