import { checkChoice, checkNumber, checkWhole } from '../core/check.js';
import { GridrouteError } from '../core/errors.js';
import { MAX_UNIT } from '../core/limits.js';
import { HEX_LAYOUTS, type HexLayout } from '../topology/hexes.js';
import type { Wrap } from '../topology/topology.js';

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
  /** Makes the cells hexes, with six steps of length 1. The rules above are for squares, and may not be given with it. */
  hex?: HexLayout;
  /** Joins opposite sides of the map, so that a unit that leaves by one comes back by the other. */
  wrap?: Wrap;
}

/** The rules with their defaults filled in. `hex` and `wrap` are absent unless they are used. */
export type FullRules = Readonly<Required<Omit<Rules, 'hex' | 'wrap'>> & Pick<Rules, 'hex' | 'wrap'>>;

const SQUARE_RULES: readonly (keyof Rules)[] = ['moves', 'cornerCutting', 'diagonalCost', 'unitSize', 'clearance'];

export const RULE_NAMES: readonly string[] = [...SQUARE_RULES, 'hex', 'wrap'];

const DEFAULTS: FullRules = { moves: 4, cornerCutting: 'never', diagonalCost: Math.SQRT2, unitSize: 1, clearance: 0 };

/** Checks the rules that are given and takes the others from `base`. */
export function resolveRules(rules: Rules, base: FullRules = DEFAULTS): FullRules {
  const { hex = base.hex, wrap = base.wrap } = rules;
  const seam = wrap === undefined ? {} : { wrap: checkChoice<Wrap>(wrap, ['x', 'y', 'both'], 'wrap') };
  if (hex === undefined) return Object.freeze({ ...resolveSquareRules(rules, base), ...seam });
  checkChoice(hex, HEX_LAYOUTS, 'hex');
  // A hex grid's own `rules` hold all the defaults, and may be passed back. A large unit must not shrink unnoticed.
  const passedBack = SQUARE_RULES.every((name) => rules[name] === DEFAULTS[name]);
  const inherited = base.unitSize > 1 ? 'unitSize' : base.clearance > 0 ? 'clearance' : undefined;
  const clash = SQUARE_RULES.find((name) => rules[name] !== undefined) ?? inherited;
  if (clash && !passedBack) {
    throw new GridrouteError('CONFLICTING_OPTIONS', `${clash} is a rule for square cells, not for hex`);
  }
  return Object.freeze({ ...DEFAULTS, hex, ...seam });
}

function resolveSquareRules(rules: Rules, base: FullRules): FullRules {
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
  return { moves, cornerCutting, diagonalCost, unitSize, clearance };
}
