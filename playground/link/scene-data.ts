// A scene as JSON, for share links, saved scenes and the browser's storage. docs/playground.md specifies it:
// a change to its shape needs a new version, beside this reader.
import { GridrouteError } from 'gridroute';
import {
  DESTINATIONS,
  ENDS,
  MAX_GROUPS,
  MAX_NAME,
  MAX_SIGHT,
  MAX_STOPS,
  MAX_TICK_RATE,
  MAX_TURN_COST,
  MAX_UNITS,
  MAX_WALLS,
  MODES,
  PREFERENCES,
  type Scene,
  type SceneMap,
  VERSION_2_DEFAULTS,
} from '../scene/scene.js';
import { fleetReader } from './fleet-data.js';
import { cellReader, MAX_LIST, readMapData, writeMapData } from './map-data.js';
import { choice, fields, flag, list, number, orNull, record, text, whole } from './readers.js';

/** The oldest version that holds a scene, so that a link opens in as many releases as it can. */
export function sceneVersionOf(scene: Scene): 1 | 2 {
  const { mode, map } = scene;
  const isChanged = (part: keyof typeof VERSION_2_DEFAULTS): boolean =>
    Object.entries(VERSION_2_DEFAULTS[part]).some(([name, value]) => Reflect.get(scene[part], name) !== value);
  const hasNewMap = map.rules.hex || map.rules.wrap || map.edgeCosts?.length;
  const hasNewSettings = (['sight', 'index', 'crowd', 'fleet'] as const).some(isChanged);
  return hasNewMap || hasNewSettings || mode === 'crowd' || mode === 'fleet' ? 2 : 1;
}

export function writeSceneData(scene: Scene): object {
  const { sight, index, crowd, fleet, ...older } = scene;
  return { ...older, map: writeMapData(scene.map), ...(sceneVersionOf(scene) === 2 && { sight, index, crowd, fleet }) };
}

export function checkVersion(version: unknown): void {
  if (version === 1 || version === 2) return;
  throw new GridrouteError('UNSUPPORTED', `the scene has version ${version}; open it in a newer playground`);
}

export function readSceneData(value: unknown, version: unknown): Scene {
  checkVersion(version);
  const map = readMapData(fields(value, 'scene').map, 'scene.map');
  const cell = cellReader(map.terrain);
  const name = text(0, MAX_NAME);
  const version1 = {
    title: name,
    mode: choice(MODES),
    map: (): SceneMap => map,
    start: cell,
    goal: cell,
    stops: list(cell, MAX_STOPS),
    groups: list(record({ name, cells: list(cell, MAX_STOPS) }), MAX_GROUPS),
    path: record({ closest: flag, smooth: flag, turnCost: number(0, MAX_TURN_COST), prefer: choice(PREFERENCES) }),
    tour: record({ end: choice(ENDS), adjacent: flag }),
    group: record({ end: choice(ENDS) }),
    block: record({ count: whole(0, MAX_WALLS), candidates: orNull(list(cell, MAX_LIST)) }),
  };
  if (version === 1) return { ...record(version1)(value, 'scene'), ...VERSION_2_DEFAULTS };
  return record<Scene>({
    ...version1,
    sight: record({ radius: whole(0, MAX_SIGHT) }),
    index: record({ prepared: flag }),
    crowd: record({ count: whole(1, MAX_UNITS), to: choice(DESTINATIONS), rate: whole(1, MAX_TICK_RATE) }),
    fleet: fleetReader(cell),
  })(value, 'scene');
}
