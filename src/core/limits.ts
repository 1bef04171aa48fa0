/** The most cells in a grid: 8192². Node numbers, and eight times them, then fit in 31 bits. */
export const MAX_CELLS = 67108864;

/** The longest side of a grid. */
export const MAX_SIDE = 1048576;

/** The highest finite cost. No sum along a path can then overflow to Infinity, which would read as "no path". */
export const MAX_COST = 1e290;

/** The largest `unitSize` and `clearance`. One edit reconsiders about the square of this many positions. */
export const MAX_UNIT = 256;
