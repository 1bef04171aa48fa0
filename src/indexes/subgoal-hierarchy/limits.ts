import type { Movement } from '../../movement/movement.js';

/** What a hierarchy may take. Each limit is a count, so that a grid gets the same index on every machine. */
export interface Allowance {
  subgoals: number;
  portalEnds: number;
  legs: number;
  /** Pairs of legs that meet at a subgoal. Contraction looks at each, so they foretell its work. */
  pairs: number;
  /** Arcs read while contracting. */
  work: number;
  /** The most subgoals that get hub labels, and the most entries in those. */
  labelled: number;
  labelEntries: number;
  /** How many of the subgoals form the core, given how many must. */
  coreSize(subgoals: number, pinned: number): number;
}

const MOST_CORE = 1024;

/** Smaller maps are allowed what one of 512² is. */
const LEAST_CELLS = 262144;

/**
 * Uneven ground is allowed less. Where its cost changes at most cells, or along many borders that diagonals may cross
 * at any angle, a hierarchy takes ten times as long as landmarks do, or more.
 */
export function allowanceOf({ size, uniform, terrain }: Movement): Allowance {
  const cells = Math.max(size, LEAST_CELLS);
  return {
    subgoals: Math.min(1e6, uniform ? Infinity : Math.max(2e4, 0.6 * terrain.openCount)),
    portalEnds: MOST_CORE,
    legs: 3e6,
    pairs: Math.min(7e7, (uniform ? 60 : 8) * cells),
    work: Math.min(1.5e9, (uniform ? 1500 : 200) * cells),
    labelled: 6000,
    labelEntries: 8e5,
    coreSize: (subgoals, pinned) => {
      const core = Math.min(MOST_CORE, Math.ceil(6 * Math.sqrt(subgoals)));
      return Math.max(core, pinned + (core >> 1));
    },
  };
}
