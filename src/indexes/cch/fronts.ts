/*
 * The storage of a customizable contraction hierarchy (Dibbelt, Strasser and Wagner, 2016), laid out as the
 * multifrontal method lays out a sparse matrix (Duff and Reid, 1983).
 *
 * Nested dissection cuts the map into a tree of regions. A region's *front* lists the cells of its separator, which it
 * *owns*, and then its *boundary*: the cells around the region, all owned by ancestors. A cell's place in that list is
 * its *column*, and an owned cell's column is also its *row*. Each row has an arc to every later column, so the arcs
 * need no index. They are stored column by column:
 *
 *              owned     boundary
 *             0  1  2    3  4  5       The `up` half of a front's block holds the weights from row to column, and the
 *     row 0   ·  0  1    3  6  9       `down` half those back. A weight is the cost of the cheapest path whose inner
 *     row 1   ·  ·  2    4  7 10       cells are all in earlier rows, or in fronts below.
 *     row 2   ·  ·  ·    5  8 11
 *
 * So every hot loop adds two runs of consecutive numbers and keeps the least sum.
 */

/** A front is the offset of its record in `records`; 0 is no front. These are the fields of a record. */
export const OWNED = 0;
/** The number of columns. 0 in a record that is free. */
export const WIDTH = 1;
/** In `lists`: the node of each column, then the parent's column for each boundary column. */
export const NODES = 2;
/** In `lists`, after those: for each of the parent's columns this front's, or -1. */
export const FROM_PARENT = 3;
/** In `weights`: the up half, then the down half. */
export const BLOCK = 4;
export const CHILD = 5;
/** The parent's next child, or the next free record. */
export const SIBLING = 6;
export const PARENT = 7;
/** How many weights the block has room for. */
export const ROOM = 8;
/** The cells of the region, and the rows of the front, when the region was last dissected. */
export const BUILT_CELLS = 9;
export const BUILT_ROWS = 10;
/** The cells added to the region since. */
export const ADDED = 11;
export const RECORD = 12;

/** Stands in a column whose cell has moved to another front. It is a node of the border, which no move touches. */
export const VACANT = 0;

/** Where a column starts within a half of the block. For `column` = the width, it is the size of a half. */
export function columnStart(column: number, owned: number): number {
  const square = Math.min(column, owned);
  return ((Math.imul(square, square - 1) >> 1) + Math.imul(column - square, owned)) | 0;
}

/** How many sums it takes to compute a front's weights. */
export function sumsOf(owned: number, width: number): number {
  return (width ** 3 - (width - owned) ** 3) / 3;
}

export interface FrontTables {
  records: Int32Array;
  lists: Int32Array;
  weights: Float64Array;
  /** By node: the front that owns it, or 0. Every cell that has a move has a front. */
  frontOf: Int32Array;
  /** How much of each array is taken, gaps included. */
  recordsEnd: number;
  listsEnd: number;
  weightsEnd: number;
  firstFree: number;
  /** Over all fronts: the rows, the weights, and `sumsOf`. */
  rowCount: number;
  weightCount: number;
  sumCount: number;
}

export function emptyTables(size: number): FrontTables {
  return {
    records: new Int32Array(16 * RECORD),
    lists: new Int32Array(256),
    weights: new Float64Array(0),
    frontOf: new Int32Array(size),
    recordsEnd: RECORD,
    listsEnd: 0,
    weightsEnd: 0,
    firstFree: 0,
    rowCount: 0,
    weightCount: 0,
    sumCount: 0,
  };
}

/** The column of a node in a front, or -1. O(width). */
export function columnOf({ records, lists }: FrontTables, front: number, node: number): number {
  const first = records[front + NODES];
  for (let column = 0, width = records[front + WIDTH]; column < width; column++) {
    if (lists[first + column] === node) return column;
  }
  return -1;
}

/** `lists[toParentOf(records, front) + column]` is the parent's column for a boundary column. */
export function toParentOf(records: Int32Array, front: number): number {
  return (records[front + NODES] + records[front + WIDTH] - records[front + OWNED]) | 0;
}

export function depthOf(records: Int32Array, front: number): number {
  let depth = 0;
  for (let at = records[front + PARENT]; at !== 0; at = records[at + PARENT]) depth++;
  return depth;
}

/** The most weights that an upward search from a node reads. */
export function weightsAbove({ records, frontOf }: FrontTables, node: number): number {
  let count = 0;
  for (let at = frontOf[node]; at !== 0; at = records[at + PARENT]) {
    count += columnStart(records[at + WIDTH], records[at + OWNED]);
  }
  return count;
}

/** The lowest front that is, or is above, both of two; 0 if they are in different trees. */
export function commonAncestor(records: Int32Array, one: number, other: number): number {
  let a = one;
  let b = other;
  let lead = depthOf(records, a) - depthOf(records, b);
  for (; lead > 0; lead--) a = records[a + PARENT];
  for (; lead < 0; lead++) b = records[b + PARENT];
  while (a !== b) {
    a = records[a + PARENT];
    b = records[b + PARENT];
  }
  return a;
}

/** A front and all below it, each before its descendants and directly followed by them. */
export function subtreeOf(records: Int32Array, top: number): number[] {
  const fronts: number[] = [];
  for (const stack = [top]; stack.length > 0; ) {
    const front = stack.pop() as number;
    fronts.push(front);
    for (let child = records[front + CHILD]; child !== 0; child = records[child + SIBLING]) stack.push(child);
  }
  return fronts;
}

export function rootsOf({ records, recordsEnd }: FrontTables): number[] {
  const roots: number[] = [];
  for (let front = RECORD; front < recordsEnd; front += RECORD) {
    if (records[front + WIDTH] > 0 && records[front + PARENT] === 0) roots.push(front);
  }
  return roots;
}
