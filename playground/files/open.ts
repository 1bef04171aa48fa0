// Reads what was dropped on the page: one map, with any tilesets, levels and images that it refers to.
import { GridrouteError, markerNames } from 'gridroute';
import { ChoiceError, type LoadedMap, type MapOptions, readMap, readText, SheetChoiceError } from 'gridroute/formats';

import { readMapData } from '../link/map-data.js';
import { fields, list, text } from '../link/readers.js';
import { mapOf } from '../scene/grid.js';
import { placeDefaults } from '../scene/place-defaults.js';
import type { Scene } from '../scene/scene.js';
import { bytesOf, MAX_FILE_BYTES } from './bytes.js';
import { readSceneFile } from './scene-file.js';

export interface Opened {
  scene: Scene;
  /** What the reader assumed. */
  notes: string[];
  /** The file reads as a text map, but looks like prose. */
  doubtful?: boolean;
}

/** The file holds several layers, levels or sheets, and the user must pick one. */
export interface Choice {
  option: 'layer' | 'level' | 'sheet';
  choices: string[];
}

/** Files that refer to others, then files that may be a map or a part of one, then the rest. */
const RANKS: readonly RegExp[] = [
  /\.(tmx|tmj|ldtk|ya?ml)$/i,
  /\.(json|xml)$/i,
  /^(?!.*\.(tsx|tsj|tx|tj|ldtkl)$)/i,
  /^/,
];

function baseName(path: string): string {
  return path.replace(/^.*[\\/]/, '').toLowerCase();
}

/** Tiled saves a tileset or a template under the same endings as a map, if asked to. */
async function isPartOfMap(file: File): Promise<boolean> {
  if (!/\.(json|xml)$/i.test(file.name) || file.size > MAX_FILE_BYTES) return false;
  const content = await file.text();
  return (
    !/"layers"|<map\b/.test(content) &&
    /"type"\s*:\s*"(tileset|template)"|"tilecount"|<(tileset|template)\b/.test(content)
  );
}

/** Whether a text map is mostly letters, in one line or in words. */
function isProse({ grid, format }: LoadedMap): boolean {
  if (format !== 'text' || grid.width * grid.height > 100_000) return false;
  const count = (pattern: RegExp): number =>
    markerNames(grid).reduce((sum, name) => sum + (pattern.test(name) ? grid.markers(name).length : 0), 0);
  return count(/[\p{L}]/u) > count(/[^\p{L} ]/u) && (grid.height === 1 || count(/ /) > 0);
}

async function openOne(file: File, files: readonly File[], options: MapOptions): Promise<Opened | Choice> {
  const unused = new Set(files.filter((other) => other !== file));
  let missing = false;
  // A browser tells no file's folder, so a reference is matched by its last part.
  const readFile = (path: string): Promise<ArrayBuffer> | undefined => {
    const found = files.find(({ name }) => baseName(name) === baseName(path));
    if (found) unused.delete(found);
    else missing = true;
    return found && bytesOf(found);
  };
  try {
    const bytes = await bytesOf(file);
    const loaded = await readMap(bytes, { ...options, name: file.name, readFile });
    const { notes } = loaded;
    const map = { ...mapOf(loaded.grid), frame: loaded.frame };
    const saved = loaded.format === 'gridroute' ? readSceneFile(readText(bytes), map) : undefined;
    const scene = saved ?? placeDefaults(file.name, map, notes);
    if (unused.size > 0) notes.push(`Not needed: ${[...unused].map(({ name }) => name).join(', ')}.`);
    return { scene, notes, doubtful: Object.keys(options).length === 0 && isProse(loaded) };
  } catch (error) {
    const isChoice = error instanceof ChoiceError || error instanceof SheetChoiceError;
    if (isChoice && error.choices.length > 0 && options[error.option] === undefined) {
      return { option: error.option, choices: error.choices };
    }
    if (!missing || !(error instanceof GridrouteError)) throw error;
    throw new GridrouteError(error.code, `${error.message}; open it together with the files that it refers to`);
  }
}

/** Opens the first of the likeliest files that reads as a map, or throws the first one's error. */
export async function openFiles(files: readonly File[], options: MapOptions): Promise<Opened | Choice> {
  const parts = await Promise.all(files.map(isPartOfMap));
  const wholes = parts.every(Boolean) ? files : files.filter((_, i) => !parts[i]);
  const rank = RANKS.find((pattern) => wholes.some(({ name }) => pattern.test(name)));
  const errors: unknown[] = [];
  for (const file of wholes.filter(({ name }) => rank?.test(name))) {
    try {
      return await openOne(file, files, options);
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

/** Opens the map.json that `gridroute playground MAP` serves. */
export function openServed(json: string): Opened {
  const { name, notes, ...map } = fields(JSON.parse(json), 'map');
  const line = text(0, 10_000);
  const told = list(line, 1000)(notes, 'map.notes');
  return { scene: placeDefaults(line(name, 'map.name'), readMapData(map, 'map'), told), notes: told };
}
