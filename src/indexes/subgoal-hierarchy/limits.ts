import type { Movement } from '../../movement/movement.js';

/** When a hierarchy is given up. Each limit is a count, so that a grid gets the same index on every machine. */
export interface HierarchyLimits {
  subgoals: number;
  linkEnds: number;
  segments: number;
  /** Pairs of segments that meet at a subgoal. Contraction examines each, so their count predicts its work. */
  pairs: number;
  /** Arcs read while contracting. */
  work: number;
  /** The most subgoals that get hub labels, and the most entries in those. */
  labelled: number;
  labelEntries: number;
  /** The number of subgoals in the core, given that `pinned` of them must be in it. */
  coreSize(subgoals: number, pinned: number): number;
}

const MAX_CORE = 1024;

/** A smaller map gets the limits of a 512² one. */
const MIN_CELLS = 262144;

/**
 * A weighted map gets lower limits. Where its cost changes at most cells, or along many borders that diagonals may
 * cross at any angle, a hierarchy takes at least ten times as long to build as landmarks.
 */
export function limitsOf({ size, uniform, openCount }: Movement): HierarchyLimits {
  const cells = Math.max(size, MIN_CELLS);
  return {
    subgoals: Math.min(1e6, uniform ? Infinity : Math.max(2e4, 0.6 * openCount)),
    linkEnds: MAX_CORE,
    segments: 3e6,
    pairs: Math.min(7e7, (uniform ? 60 : 8) * cells),
    work: Math.min(1.5e9, (uniform ? 1500 : 200) * cells),
    labelled: 6000,
    labelEntries: 8e5,
    coreSize: (subgoals, pinned) => {
      const core = Math.min(MAX_CORE, Math.ceil(6 * Math.sqrt(subgoals)));
      return Math.max(core, pinned + (core >> 1));
    },
  };
}
