// A Tiled map that a game has in memory. No decoder or parser is imported, so that the game's bundle stays small.
import { badArgument, checkKeys } from '../../../core/check.js';
import { GridrouteError } from '../../../core/errors.js';
import { RULE_NAMES, type Rules } from '../../../movement/rules.js';
import { listed } from '../../common/faults.js';
import { asFields, isFields } from '../../common/json.js';
import { pathFrom } from '../../common/paths.js';
import { checkMapOptions } from '../../options.js';
import type { LoadedMap, MapOptions } from '../../types.js';
import { buildLevel } from './build.js';
import { type Host, runNow } from './host.js';
import { checkType } from './tilesets.js';

const OPTIONS = ['layer', 'walls', 'costs', 'wallProperty', 'costProperty', 'openProperty'] as const;

export interface TiledOptions
  extends Rules,
    Pick<MapOptions, 'layer' | 'walls' | 'costs' | 'wallProperty' | 'costProperty' | 'openProperty'> {
  /** External tilesets and templates as parsed JSON, by their paths from the map's folder. */
  files?: Readonly<Record<string, object>>;
}

/**
 * Reads a Tiled map from its parsed JSON, or from an entry of Phaser's tilemap cache, and leaves that unchanged.
 * Compressed layers need `readMap`. O(tiles + cells).
 */
export function gridFromTiled(object: object, options: TiledOptions = {}): LoadedMap {
  checkKeys(options, [...OPTIONS, 'files', ...RULE_NAMES], 'the options of gridFromTiled');
  const { files = {}, ...mapOptions } = options;
  checkMapOptions(mapOptions);
  if (!isFields(files)) throw badArgument('files', 'a plain object', files);
  const map = isFields(object) && isFields(object.data) ? object.data : object;
  if (!isFields(map) || !(map.layers || map.type)) throw badArgument('the map', "Tiled's JSON, parsed", map);
  const byPath = new Map(Object.entries(files).map(([path, file]) => [pathFrom('', path), file]));
  const host: Host = {
    file(kind, path, needed) {
      if (byPath.has(path)) return checkType(asFields(byPath.get(path), `${listed([path])} in \`files\``), kind);
      if (!needed) return undefined;
      const advice = 'embed it in the map, or pass it in `files`';
      throw new GridrouteError('FILE_ERROR', `the map needs the ${kind} ${listed([path])}; ${advice}`);
    },
    unpack(compression) {
      const advice = 'save the map with the layer format CSV, or use `await readMap(JSON.stringify(map))`';
      throw new GridrouteError('UNSUPPORTED', `gridFromTiled cannot unpack ${compression}; ${advice}`);
    },
  };
  const notes: string[] = [];
  return { ...runNow(buildLevel(map, host, { options: mapOptions, notes })), format: 'tiled', notes };
}
