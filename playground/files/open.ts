// Reads what was dropped on the page: one map, with any tilesets, levels and images that it refers to.
import { GridrouteError } from 'gridroute';
import { ChoiceError, type MapOptions, readMap, SheetChoiceError } from 'gridroute/formats';
import { readMapData } from '../link/map-data.js';
import { fields, list, text } from '../link/readers.js';
import { mapOf } from '../scene/grid.js';
import { placeDefaults } from '../scene/place-defaults.js';
import type { Scene } from '../scene/scene.js';

export interface Opened {
  scene: Scene;
  /** What the reader assumed. */
  notes: string[];
}

/** The file holds several layers, levels or sheets, and the user must pick one. */
export interface Choice {
  option: 'layer' | 'level' | 'sheet';
  choices: string[];
}

/** As much as the readers take. It is checked here so that a larger file is not loaded first. */
const MAX_FILE_BYTES = 256 * 2 ** 20;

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

async function bytesOf(file: File): Promise<ArrayBuffer> {
  if (file.size <= MAX_FILE_BYTES) return file.arrayBuffer();
  throw new GridrouteError('LIMIT_EXCEEDED', `${file.name} is past the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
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
    const { grid, frame, notes } = await readMap(await bytesOf(file), { ...options, name: file.name, readFile });
    const spare = unused.size > 0 ? [`Not needed: ${[...unused].map(({ name }) => name).join(', ')}.`] : [];
    return { scene: placeDefaults(file.name, { ...mapOf(grid), frame }), notes: [...notes, ...spare] };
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
  const rank = RANKS.find((pattern) => files.some(({ name }) => pattern.test(name)));
  const errors: unknown[] = [];
  for (const file of files.filter(({ name }) => rank?.test(name))) {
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
  return {
    scene: placeDefaults(line(name, 'map.name'), readMapData(map, 'map')),
    notes: list(line, 1000)(notes, 'map.notes'),
  };
}
