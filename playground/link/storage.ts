// Keeps scenes in the browser, so that neither a reload nor a closed tab loses one.
//
// IndexedDB holds a scene of any size, but a write may not finish once the page is closing. So at that moment, what
// differs from the last write goes to localStorage, which is small but synchronous.
import { createStore, delMany, get, keys, set, type UseStore } from 'idb-keyval';
import { type Scene, withMap } from '../scene/scene.js';
import { changedRows, sameSize, type Terrain } from '../scene/terrain.js';
import { readRuns, runsOf } from './map-data.js';
import { fields } from './readers.js';
import { readSceneData, sceneVersionOf, writeSceneData } from './scene-data.js';

/** The scenes of this many visits are kept. */
const MOST_SCENES = 8;

/** A scene in the JSON of a share link, but without its costs. */
interface Header {
  version: number;
  data: Record<string, unknown>;
}

interface StoredScene extends Header {
  terrain: Terrain;
}

/** The newest header, and the rows that the stored scene may lack. */
interface LastEdits extends Header {
  width: number;
  height: number;
  rows: [y: number, runs: number[]][];
}

let database: UseStore | undefined;
const scenes = (): UseStore => {
  database ??= createStore('gridroute', 'scenes');
  return database;
};

const editsKey = (id: number): string => `gridroute-edits-${id}`;

function headerOf(scene: Scene): Header {
  const data = writeSceneData(withMap(scene, { terrain: { ...scene.map.terrain, rows: [] } }));
  return { version: sceneVersionOf(scene), data: fields(data, 'scene') };
}

/** The id of the scene that was stored last. Ids are times, so they sort. */
export async function newestId(): Promise<number | undefined> {
  return (await keys<number>(scenes())).at(-1);
}

export async function storeScene(id: number, scene: Scene): Promise<void> {
  await set(id, { ...headerOf(scene), terrain: scene.map.terrain } satisfies StoredScene, scenes());
  localStorage.removeItem(editsKey(id));
  const old = (await keys<number>(scenes())).slice(0, -MOST_SCENES).filter((other) => other !== id);
  for (const other of old) localStorage.removeItem(editsKey(other));
  await delMany(old, scenes());
}

/** Stores at once how `scene` differs from each terrain that may be the stored one. */
export function storeLastEdits(id: number, scene: Scene, stored: readonly (Terrain | undefined)[]): void {
  const { terrain } = scene.map;
  const changed = new Set(
    stored.flatMap((other) => changedRows(sameSize(other, terrain) ? other : undefined, terrain)),
  );
  const rows = [...changed].map((y): [number, number[]] => [y, runsOf({ ...terrain, rows: [terrain.rows[y]] })]);
  const edits: LastEdits = { ...headerOf(scene), width: terrain.width, height: terrain.height, rows };
  localStorage.setItem(editsKey(id), JSON.stringify(edits));
}

/** The scene of an id, checked as a link's is, and the terrain that IndexedDB holds for it. */
export async function loadScene(id: number): Promise<{ scene: Scene; stored?: Terrain } | undefined> {
  const stored = await get<StoredScene>(id, scenes());
  const edits: LastEdits | null = JSON.parse(localStorage.getItem(editsKey(id)) ?? 'null');
  const header = edits ?? stored;
  if (!header) return undefined;
  const { width, height } = edits ?? (stored as StoredScene).terrain;
  const rows = stored?.terrain.rows.slice(0, height) ?? [];
  for (const [y, runs] of edits?.rows ?? []) [rows[y]] = readRuns(runs, width, 1, 'a stored row').rows;
  const terrain = { width, height, rows };
  const map = { ...fields(header.data.map, 'scene.map'), costs: runsOf(terrain) };
  const scene = readSceneData({ ...header.data, map }, header.version);
  return { scene: withMap(scene, { terrain }), stored: stored?.terrain };
}
