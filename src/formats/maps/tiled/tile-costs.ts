// What the options make of each tile: a wall, a cost, or nothing.
import { GridrouteError, show } from '../../../core/errors.js';
import { badCost, isCost } from '../../../map/terrain.js';
import { listed } from '../../common/faults.js';
import { looseNumber } from '../../common/numbers.js';
import type { MapOptions } from '../../types.js';
import { Legend } from '../legend.js';
import type { Tile } from './tilesets.js';

/** The cost of a tile that the options say nothing about. */
export const NO_COST = 0;

/** The cost that a tile gives its cell: Infinity for a wall, or NO_COST. */
export type TileCost = (id: number) => number;

export function propertyNames(tiles: ReadonlyMap<number, Tile>): string[] {
  return [...new Set([...tiles.values()].flatMap(({ properties }) => [...properties.keys()]))];
}

function isSet(value: unknown): boolean {
  return typeof value === 'string' ? !/^(|0|false|no)$/i.test(value.trim()) : Boolean(value);
}

/** `walls` and `costs` overrule the properties. */
export function tileCosts(tiles: ReadonlyMap<number, Tile>, options: MapOptions): TileCost {
  const { wallProperty, costProperty } = options;
  const names = propertyNames(tiles);
  for (const property of [wallProperty, costProperty]) {
    if (property === undefined || names.includes(property)) continue;
    const others = names.length > 0 ? `tiles have ${listed(names, 30)}` : 'no tile has any';
    throw new GridrouteError('BAD_ARGUMENT', `no tile has the property ${show(property)}; ${others}`);
  }
  const legend = new Legend(options);
  legend.checkWords(
    [...tiles.values()].map(({ className }) => className),
    'class of tile',
  );
  const costOf = (id: number): number => {
    const tile = tiles.get(id);
    const given = legend.costOf(id) ?? legend.costOf(tile?.className ?? '');
    if (given !== undefined || !tile) return given ?? NO_COST;
    if (wallProperty !== undefined && isSet(tile.properties.get(wallProperty))) return Infinity;
    const value = costProperty === undefined ? undefined : tile.properties.get(costProperty);
    if (value === undefined) return NO_COST;
    const cost =
      typeof value !== 'string' ? value : /^inf(inity)?$/i.test(value) ? Infinity : looseNumber(value.trim());
    if (isCost(cost)) return cost;
    throw badCost(value, `in ${show(costProperty)} of tile ${id}`);
  };
  // Most maps use low ids, whose costs are worked out once.
  const known = new Float64Array(16384).fill(-1);
  return (id) => {
    if (id >= known.length) return costOf(id);
    if (known[id] < 0) known[id] = costOf(id);
    return known[id];
  };
}
