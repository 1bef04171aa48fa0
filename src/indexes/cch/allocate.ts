/* Makes, widens and frees fronts. Any of these may replace the arrays of the tables, so read those again afterwards. */
import { doubled } from '../../core/arrays.js';
import {
  BLOCK,
  BUILT_CELLS,
  BUILT_ROWS,
  CHILD,
  columnStart,
  FROM_PARENT,
  type FrontTables,
  NODES,
  OWNED,
  PARENT,
  RECORD,
  ROOM,
  SIBLING,
  sumsOf,
  toParentOf,
  WIDTH,
} from './fronts.js';

const blockSize = (records: Int32Array, front: number): number =>
  2 * columnStart(records[front + WIDTH], records[front + OWNED]);

/** A new front without a block, for a region of so many `cells`. `toParent` has an entry for each boundary column. */
export function addFront(
  tables: FrontTables,
  parent: number,
  nodes: Int32Array,
  toParent: Int32Array,
  cells: number,
): number {
  let front = tables.firstFree;
  if (front !== 0) tables.firstFree = tables.records[front + SIBLING];
  else {
    front = tables.recordsEnd;
    tables.recordsEnd += RECORD;
    if (tables.recordsEnd > tables.records.length) tables.records = doubled(tables.records);
  }
  const { records, frontOf } = tables;
  const owned = nodes.length - toParent.length;
  for (let row = 0; row < owned; row++) frontOf[nodes[row]] = front;
  records[front + SIBLING] = 0;
  records[front + BUILT_CELLS] = cells;
  records[front + BUILT_ROWS] = owned;
  if (parent !== 0) attach(records, front, parent);
  writeLists(tables, front, nodes, toParent);
  count(tables, front, 1);
  return front;
}

/** Frees a front. The caller detaches it, and frees all below it. */
export function freeFront(tables: FrontTables, front: number): void {
  const { records, lists, frontOf } = tables;
  count(tables, front, -1);
  for (let row = 0; row < records[front + OWNED]; row++) frontOf[lists[records[front + NODES] + row]] = 0;
  records.fill(0, front, front + RECORD);
  records[front + SIBLING] = tables.firstFree;
  tables.firstFree = front;
}

function attach(records: Int32Array, front: number, parent: number): void {
  records[front + PARENT] = parent;
  records[front + SIBLING] = records[parent + CHILD];
  records[parent + CHILD] = front;
}

export function detach(records: Int32Array, front: number): void {
  if (records[front + PARENT] === 0) return;
  let link = records[front + PARENT] + CHILD;
  while (records[link] !== front) link = records[link] + SIBLING;
  records[link] = records[front + SIBLING];
}

/** Makes a root the child of a front in another tree. */
export function graft(tables: FrontTables, root: number, parent: number): void {
  const nodes = nodesOf(tables, root);
  attach(tables.records, root, parent);
  writeLists(tables, root, nodes, new Int32Array(0));
}

/** Gives new fronts their blocks, for `customize` to fill. */
export function addBlocks(tables: FrontTables, fronts: readonly number[]): void {
  const { records } = tables;
  let next = takeWeights(
    tables,
    fronts.reduce((sum, front) => sum + blockSize(records, front), 0),
  );
  for (const front of fronts) {
    records[front + BLOCK] = next;
    records[front + ROOM] = blockSize(records, front);
    next += records[front + ROOM];
  }
}

/**
 * Adds a column of arcs that weigh Infinity: the last boundary column if the node has a `parentColumn`, and with -1 the
 * last row. Returns that column. O(block).
 */
export function addColumn(tables: FrontTables, front: number, node: number, parentColumn: number): number {
  const { records } = tables;
  const owned = records[front + OWNED];
  const width = records[front + WIDTH];
  const column = parentColumn < 0 ? owned : width;
  moveWeights(tables, front, column, parentColumn < 0 ? owned + 1 : owned);
  const children: [child: number, toParent: Int32Array][] = [];
  for (let child = records[front + CHILD]; child !== 0; child = records[child + SIBLING]) {
    children.push([child, parentColumnsOf(tables, child).map((at) => (at < column ? at : at + 1))]);
  }
  const nodes = inserted(nodesOf(tables, front), column, node);
  const toParent = parentColumnsOf(tables, front);
  count(tables, front, -1);
  writeLists(tables, front, nodes, parentColumn < 0 ? toParent : inserted(toParent, toParent.length, parentColumn));
  count(tables, front, 1);
  for (const [child, shifted] of children) writeLists(tables, child, nodesOf(tables, child), shifted);
  if (parentColumn < 0) tables.frontOf[node] = front;
  return column;
}

/** A copy of the node of each column. */
export function nodesOf({ records, lists }: FrontTables, front: number): Int32Array {
  return lists.slice(records[front + NODES], records[front + NODES] + records[front + WIDTH]);
}

/** A copy of the parent's column for each boundary column. */
export function parentColumnsOf({ records, lists }: FrontTables, front: number): Int32Array {
  const toParent = toParentOf(records, front);
  return lists.slice(toParent + records[front + OWNED], toParent + records[front + WIDTH]);
}

function inserted(items: Int32Array, at: number, item: number): Int32Array {
  const longer = new Int32Array(items.length + 1);
  longer.set(items);
  longer.copyWithin(at + 1, at)[at] = item;
  return longer;
}

function count(tables: FrontTables, front: number, sign: number): void {
  const { records } = tables;
  tables.rowCount += sign * records[front + OWNED];
  tables.weightCount += sign * blockSize(records, front);
  tables.sumCount += sign * sumsOf(records[front + OWNED], records[front + WIDTH]);
}

function writeLists(tables: FrontTables, front: number, nodes: Int32Array, toParent: Int32Array): void {
  const { records } = tables;
  const parentWidth = records[records[front + PARENT] + WIDTH];
  const length = nodes.length + toParent.length + parentWidth;
  if (tables.listsEnd + length > tables.lists.length) packLists(tables, tables.listsEnd / 2 + length);
  const { lists, listsEnd: first } = tables;
  const fromParent = first + nodes.length + toParent.length;
  const owned = nodes.length - toParent.length;
  for (let column = 0; column < nodes.length; column++) lists[first + column] = nodes[column];
  for (let column = 0; column < parentWidth; column++) lists[fromParent + column] = -1;
  for (let i = 0; i < toParent.length; i++) {
    lists[first + nodes.length + i] = toParent[i];
    lists[fromParent + toParent[i]] = owned + i;
  }
  records[front + OWNED] = owned;
  records[front + WIDTH] = nodes.length;
  records[front + NODES] = first;
  records[front + FROM_PARENT] = fromParent;
  tables.listsEnd += length;
}

/** Closes the gaps between the lists, and leaves so much room after them. */
export function packLists(tables: FrontTables, spare: number): void {
  const { records, lists, recordsEnd } = tables;
  const lengthOf = (front: number): number =>
    records[front + FROM_PARENT] - records[front + NODES] + records[records[front + PARENT] + WIDTH];
  let end = 0;
  for (let front = RECORD; front < recordsEnd; front += RECORD) end += lengthOf(front);
  const packed = new Int32Array(end + Math.ceil(spare));
  end = 0;
  for (let front = RECORD; front < recordsEnd; front += RECORD) {
    const first = records[front + NODES];
    const length = lengthOf(front);
    for (let i = 0; i < length; i++) packed[end + i] = lists[first + i];
    records[front + NODES] = end;
    records[front + FROM_PARENT] += end - first;
    end += length;
  }
  tables.lists = packed;
  tables.listsEnd = end;
}

/** Lays a block out for one more column. A block that must move gets room to grow again. */
function moveWeights(tables: FrontTables, front: number, added: number, newOwned: number): void {
  const { records } = tables;
  const owned = records[front + OWNED];
  const width = records[front + WIDTH];
  const half = columnStart(width, owned);
  const newHalf = columnStart(width + 1, newOwned);
  const source = tables.weights;
  const from = records[front + BLOCK];
  if (2 * newHalf > records[front + ROOM]) {
    const room = 2 * newHalf + (newHalf >> 2) + 8;
    records[front + ROOM] = 0;
    records[front + BLOCK] = takeWeights(tables, room);
    records[front + ROOM] = room;
  }
  const { weights } = tables;
  const to = records[front + BLOCK];
  // Within one block every weight moves to a higher place, so the last moves first.
  for (let side = 1; side >= 0; side--) {
    for (let column = width; column >= 0; column--) {
      const start = to + side * newHalf + columnStart(column, newOwned);
      const old = column < added ? column : column - 1;
      const oldStart = from + side * half + columnStart(old, owned);
      const kept = column === added ? 0 : Math.min(old, owned);
      for (let row = Math.min(column, newOwned) - 1; row >= kept; row--) weights[start + row] = Infinity;
      for (let row = kept - 1; row >= 0; row--) weights[start + row] = source[oldStart + row];
    }
  }
}

/** Takes a run of weights. If the array is full, the blocks are packed into a new one. */
function takeWeights(tables: FrontTables, length: number): number {
  if (tables.weightsEnd + length > tables.weights.length) {
    const { records, weights, recordsEnd } = tables;
    let end = 0;
    for (let front = RECORD; front < recordsEnd; front += RECORD) end += records[front + ROOM];
    // The first array is no larger than it must be, since most maps are never dug into.
    tables.weights = new Float64Array(end + length + (end >> 2));
    end = 0;
    for (let front = RECORD; front < recordsEnd; front += RECORD) {
      if (records[front + ROOM] === 0) continue;
      tables.weights.set(weights.subarray(records[front + BLOCK], records[front + BLOCK] + records[front + ROOM]), end);
      records[front + BLOCK] = end;
      end += records[front + ROOM];
    }
    tables.weightsEnd = end;
  }
  tables.weightsEnd += length;
  return tables.weightsEnd - length;
}
