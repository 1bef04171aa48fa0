// A scene as JSON, for share links, saved scenes and the browser's storage. docs/playground.md specifies it:
// a change to its shape needs a new version, beside this reader.
import { GridrouteError } from 'gridroute';
import {
  ENDS,
  MAX_GROUPS,
  MAX_NAME,
  MAX_STOPS,
  MAX_TURN_COST,
  MAX_WALLS,
  MODES,
  PREFERENCES,
  type Scene,
} from '../scene/scene.js';
import { cellReader, MAX_LIST, readMapData, writeMapData } from './map-data.js';
import { choice, fields, flag, list, number, orNull, record, text, whole } from './readers.js';

/** The version of what `writeSceneData` writes for a scene. */
export function sceneVersionOf(_scene: Scene): number {
  return 1;
}

export function writeSceneData(scene: Scene): object {
  return { ...scene, map: writeMapData(scene.map) };
}

export function checkVersion(version: unknown): void {
  if (version === 1) return;
  throw new GridrouteError('UNSUPPORTED', `the scene has version ${version}; open it in a newer playground`);
}

export function readSceneData(value: unknown, version: unknown): Scene {
  checkVersion(version);
  const map = readMapData(fields(value, 'scene').map, 'scene.map');
  const cell = cellReader(map.terrain);
  const name = text(0, MAX_NAME);
  return record<Scene>({
    title: name,
    mode: choice(MODES),
    map: () => map,
    start: cell,
    goal: cell,
    stops: list(cell, MAX_STOPS),
    groups: list(record({ name, cells: list(cell, MAX_STOPS) }), MAX_GROUPS),
    path: record({ closest: flag, smooth: flag, turnCost: number(0, MAX_TURN_COST), prefer: choice(PREFERENCES) }),
    tour: record({ end: choice(ENDS), adjacent: flag }),
    group: record({ end: choice(ENDS) }),
    block: record({ count: whole(0, MAX_WALLS), candidates: orNull(list(cell, MAX_LIST)) }),
  })(value, 'scene');
}
