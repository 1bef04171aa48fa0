// A Tiled map that a game has in memory. No decoder or parser is imported, so that the game's bundle stays small.
import { badArgument, checkKeys } from '../../../core/check.js';
import { GridrouteError } from '../../../core/errors.js';
import { RULE_NAMES, type Rules } from '../../../movement/rules.js';
import { listed } from '../../common/faults.js';
import { asFields, isFields } from '../../common/json.js';
import { TILED_CHECKS } from '../../tiled-options.js';
import type { LoadedMap, MapOptions } from '../../types.js';
import { buildLevel } from './build.js';
import type { Host } from './host.js';
import { runNow } from './steps.js';

export interface TiledOptions
  extends Rules,
    Pick<MapOptions, 'layer' | 'walls' | 'costs' | 'wallProperty' | 'costProperty' | 'openProperty'> {
  /** External tilesets as parsed JSON, by the `source` that the map gives each. */
  tilesets?: Readonly<Record<string, object>>;
}

/**
 * Reads a Tiled map from its parsed JSON, or from an entry of Phaser's tilemap cache, and leaves that unchanged.
 * Compressed layers and templates need `readMap`. O(tiles + cells).
 */
export function gridFromTiled(object: object, options: TiledOptions = {}): LoadedMap {
  checkKeys(options, [...Object.keys(TILED_CHECKS), 'tilesets', ...RULE_NAMES], 'the options of gridFromTiled');
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) TILED_CHECKS[name as keyof typeof TILED_CHECKS]?.(value, name);
  }
  const map = isFields(object) && isFields(object.data) ? object.data : object;
  if (!isFields(map) || !(map.layers || map.type))
    throw badArgument('the map', "Tiled's parsed JSON, with its layers", map);
  const tilesets = new Map(Object.entries(options.tilesets ?? {}));
  const host: Host = {
    tileset(path, needed) {
      const what = `the tileset ${listed([path])}`;
      if (tilesets.has(path)) return asFields(tilesets.get(path), what);
      if (!needed) return undefined;
      throw new GridrouteError('FILE_ERROR', `the map needs ${what}; embed it, or pass it in \`tilesets\``);
    },
    unpack(compression) {
      throw new GridrouteError('UNSUPPORTED', `${compression} data needs \`readMap\`; or save the layers as CSV`);
    },
  };
  const notes: string[] = [];
  return { ...runNow(buildLevel(map, host, { options, notes })), format: 'tiled', notes };
}
