import { checkChoice, checkNumber, checkWhole } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { MAX_UNIT } from '../core/limits.js';

/** How many of the two cells beside a diagonal step may be walls: none, one or both. */
export type CornerCutting = 'never' | 'one-wall' | 'always';

/** How a unit moves. Every question about a grid obeys the same rules. */
export interface Rules {
  /** Default 4. */
  moves?: 4 | 8;
  /** Default 'never'. It applies to diagonal steps, so only with 8 moves. */
  cornerCutting?: CornerCutting;
  /** The length of a diagonal step, from 1 to 2. Default √2. */
  diagonalCost?: number;
  /** The side of a square unit, placed by its top-left cell. It pays for the most expensive cell it covers. Default 1. */
  unitSize?: number;
  /** The distance that a round unit keeps from its cell's centre to every wall and to the map's edge. Default 0. */
  clearance?: number;
}

export type FullRules = Readonly<Required<Rules>>;

export const RULE_NAMES: readonly string[] = ['moves', 'cornerCutting', 'diagonalCost', 'unitSize', 'clearance'];

const DEFAULTS: FullRules = { moves: 4, cornerCutting: 'never', diagonalCost: Math.SQRT2, unitSize: 1, clearance: 0 };

/** Checks the rules that are given and takes the others from `base`. */
export function resolveRules(rules: Rules, base: FullRules = DEFAULTS): FullRules {
  const {
    moves = base.moves,
    cornerCutting = base.cornerCutting,
    diagonalCost = base.diagonalCost,
    unitSize = base.unitSize,
    clearance = base.clearance,
  } = rules;
  checkChoice(moves, [4, 8], 'moves');
  checkChoice(cornerCutting, ['never', 'one-wall', 'always'], 'cornerCutting');
  checkNumber(diagonalCost, 'diagonalCost', 1, 2);
  checkNumber(checkWhole(unitSize, 'unitSize', 1), 'unitSize', 1, MAX_UNIT);
  checkNumber(clearance, 'clearance', 0, MAX_UNIT);
  if (unitSize > 1 && clearance > 0) {
    throw new GridrouteError('CONFLICTING_OPTIONS', 'a unit is square (unitSize) or round (clearance), not both');
  }
  return Object.freeze({ moves, cornerCutting, diagonalCost, unitSize, clearance });
}
