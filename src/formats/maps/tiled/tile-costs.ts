// What the options make of each tile or object: a wall, a cost, a bridge, or nothing.
import { GridrouteError, show } from '../../../core/errors.js';
import { badCost, isCost } from '../../../map/terrain.js';
import { listed } from '../../common/faults.js';
import { plainNumber } from '../../common/numbers.js';
import type { MapOptions } from '../../types.js';
import { Legend } from '../legend.js';
import type { Traits } from './tilesets.js';

export interface Effect {
  /** Infinity for a wall, and undefined if the options say nothing. */
  cost?: number;
  /** It opens a wall below it. */
  opens?: boolean;
}

/** The effect of a tile or an object. `id` is the global id of its tile, if it has one; `what` names it in errors. */
export type EffectOf = (id: number | undefined, traits: Traits | undefined, what: string) => Effect;

export function propertyNames(all: readonly Traits[]): string[] {
  const sets = new Set(all.flatMap(({ properties }) => properties));
  return [...new Set([...sets].flatMap((properties) => [...properties.keys()]))];
}

/** Refuses a property or a class that nothing in the map has. */
export function checkNames(all: readonly Traits[], options: MapOptions): void {
  const names = propertyNames(all);
  for (const property of [options.wallProperty, options.costProperty, options.openProperty]) {
    if (property === undefined || names.includes(property)) continue;
    const others = names.length > 0 ? `they have ${listed(names, 30)}` : 'none has any';
    throw new GridrouteError('BAD_ARGUMENT', `no tile or shape has the property ${show(property)}; ${others}`);
  }
  new Legend(options).checkWords(
    all.map(({ className }) => className),
    'class of tile',
  );
}

function isSet(value: unknown): boolean {
  return typeof value === 'string' ? !/^(|0|false|no)$/i.test(value.trim()) : Boolean(value);
}

/** `walls` and `costs` overrule the properties, and what is a wall itself opens nothing. */
export function effects(options: MapOptions, parseNumber: (text: string) => number = plainNumber): EffectOf {
  const { wallProperty, costProperty, openProperty } = options;
  const legend = new Legend(options);
  return (id, traits, what) => {
    const property = (name?: string): unknown =>
      name && traits?.properties.find((properties) => properties.has(name))?.get(name);
    let cost = (id === undefined ? id : legend.costOf(id)) ?? legend.costOf(traits?.className ?? '');
    if (isSet(property(wallProperty))) cost ??= Infinity;
    const value = property(costProperty);
    if (cost === undefined && value !== undefined) {
      const number =
        typeof value !== 'string' ? value : /^inf(inity)?$/i.test(value) ? Infinity : parseNumber(value.trim());
      if (!isCost(number)) throw badCost(value, `in ${show(costProperty)} of ${what}`);
      cost = number;
    }
    return cost !== Infinity && isSet(property(openProperty)) ? { cost: cost ?? 1, opens: true } : { cost };
  };
}
