// The checks of the options that a Tiled map takes. `gridFromTiled` bundles these, and not those of other formats.
import { badArgument } from '../core/check.js';
import { show } from '../core/errors.js';
import { badCost, isCost } from '../map/terrain.js';

export const isLabel = (value: unknown): boolean =>
  typeof value === 'string' || (Number.isInteger(value) && (value as number) >= 0);

function checkName(value: unknown, name: string): void {
  if (typeof value !== 'string' || value === '') throw badArgument(name, 'a name', value);
}

type TiledOption = 'walls' | 'costs' | 'layer' | 'wallProperty' | 'costProperty' | 'openProperty';

export const TILED_CHECKS: Readonly<Record<TiledOption, (value: unknown, name: string) => void>> = {
  walls(value, name): void {
    const isList = Array.isArray(value) && value.every((item) => typeof item === 'string' || Number.isFinite(item));
    if (typeof value !== 'string' && !isList) throw badArgument(name, 'a string or a list of values', value);
  },
  costs(value, name): void {
    if (Object.prototype.toString.call(value) !== '[object Object]') throw badArgument(name, 'a plain object', value);
    for (const [key, cost] of Object.entries(value as object))
      if (!isCost(cost)) throw badCost(cost, `of ${show(key)}`);
  },
  layer(value, name): void {
    const labels = [value].flat();
    if (labels.length === 0 || !labels.every(isLabel)) throw badArgument(name, 'a name, a number or several', value);
  },
  wallProperty: checkName,
  costProperty: checkName,
  openProperty: checkName,
};
