/** A cost times this is lower by more than rounding. A way that is cheaper by less is not worth looking for. */
export const CLEARLY_LESS = 1 - 1e-14;
