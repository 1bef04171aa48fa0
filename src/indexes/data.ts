import { badArgument } from '../core/check.js';
import { GridrouteError, show } from '../core/errors.js';
import { CheckedGrid, type Grid, movementOf } from '../grid/grid.js';
import { forEachExtra, GridMap } from '../map/grid-map.js';
import { Markers, type TextRow } from '../map/markers.js';
import { costsOf, Terrain } from '../map/terrain.js';
import { Movement } from '../movement/movement.js';
import { currentIndex } from '../movement/path-index.js';
import { type FullRules, resolveRules } from '../movement/rules.js';
import { cellOf, nodeAt } from '../topology/cell.js';
import { flagOf } from './options.js';
import { checksum, copyUnlessShared, deepCopy, sharedCopy } from './plain-data.js';
import { prepare } from './prepare.js';
import { openIndex, type TableIndex, type Tables } from './tables.js';

/** A grid in a form that `postMessage` can carry. Its other fields are private, and it is not a format to store. */
export interface GridData {
  readonly width: number;
  readonly height: number;
}

export interface GridDataOptions {
  /**
   * Puts the index in a SharedArrayBuffer, where there is such a thing, so that all grids made from the data read one
   * copy. Such data can be posted to threads, but not transferred, stored or sent to another process. Default: false.
   */
  shared?: boolean;
}

/** Changes whenever the meaning of the data does, the tables of an index included. */
const FORMAT = 'gridroute 2';

/** The same map, with index tables in an older layout. Its index is built again. */
const FORMAT_1 = 'gridroute 1';

interface SerializedGrid extends GridData {
  format: string;
  checksum: number;
  rules: FullRules;
  /** By node. */
  open: Uint8Array;
  /** By node, or one cost for all. */
  costs: Float64Array | number;
  blockedEdges: Uint8Array | null;
  /** From, to and cost of each. */
  portals: Float64Array;
  /** Node, direction and extra cost of each. Absent if there are none. */
  edgeCosts?: Float64Array;
  text: readonly TextRow[];
  named: [name: string, nodes: Int32Array][];
  tables: Tables | null;
}

/**
 * A copy of a grid, with its rules, portals, edges, markers and index, for `postMessage`. O(cells + index).
 * A profile is copied with its present costs, and arrives as a plain grid.
 */
export function gridToData(grid: Grid, options: GridDataOptions | undefined): GridData;
export function gridToData(grid: Grid): GridData;
export function gridToData(grid: Grid, options?: unknown): GridData {
  const movement = movementOf(grid);
  const shared = flagOf(options, 'shared', 'gridToData');
  const { terrain, map } = movement;
  const portals: number[] = [];
  for (const { from, to, cost } of map.portals.all()) portals.push(from, to, cost);
  const edgeCosts: number[] = [];
  forEachExtra(map, (node, d, extra) => edgeCosts.push(node, d, extra));
  const serialized = deepCopy<SerializedGrid>({
    format: FORMAT,
    checksum: 0,
    width: movement.width,
    height: movement.height,
    rules: movement.rules,
    open: movement.open,
    costs: terrain.uniform ? terrain.baseCost : costsOf(terrain),
    blockedEdges: map.blockedEdgeCount > 0 ? map.blockedEdges : null,
    portals: Float64Array.from(portals),
    ...(edgeCosts.length > 0 && { edgeCosts: Float64Array.from(edgeCosts) }),
    text: map.markers.text,
    named: Array.from(map.markers.named, ([name, cells]) => [
      name,
      Int32Array.from(cells, ({ x, y }) => nodeAt(movement, x, y)),
    ]),
    tables: null,
  });
  const tables = (currentIndex(movement) as TableIndex | null)?.tables ?? null;
  serialized.tables = shared ? sharedCopy(tables) : deepCopy(tables);
  serialized.checksum = checksum(serialized);
  return serialized;
}

/** A new grid from what {@link gridToData} returned, prepared if its source was. O(cells + index). */
export function gridFromData(data: GridData): Grid {
  const serialized = checkData(data);
  const map = new GridMap(terrainOf(serialized), new Markers(deepCopy(serialized.text)));
  const { blockedEdges, portals, edgeCosts = [], tables } = serialized;
  blockedEdges?.forEach((bits, node) => {
    for (let d = 0; bits >> d; d++) if (bits & (1 << d)) map.setBlocked(node, d, true);
  });
  for (let i = 0; i < portals.length; i += 3) map.setPortal(portals[i], portals[i + 1], portals[i + 2]);
  for (let i = 0; i < edgeCosts.length; i += 3) map.setEdgeCost(edgeCosts[i], edgeCosts[i + 1], edgeCosts[i + 2]);
  const movement = new Movement(map, resolveRules(serialized.rules));
  for (const [name, nodes] of serialized.named) for (const node of nodes) map.markers.add(name, cellOf(movement, node));
  const grid = new CheckedGrid(movement);
  if (tables && serialized.format === FORMAT) movement.index = openIndex(movement, copyUnlessShared(tables));
  else if (tables) prepare(grid);
  return grid;
}

function checkData(data: GridData): SerializedGrid {
  const serialized = data as SerializedGrid;
  if (typeof serialized?.format !== 'string' || !serialized.format.startsWith('gridroute ')) {
    throw badArgument('data', 'what gridToData returned', data);
  }
  const refuse = (cause: string): GridrouteError => new GridrouteError('BAD_FORMAT', `the grid's data ${cause}`);
  if (serialized.format !== FORMAT && serialized.format !== FORMAT_1) {
    throw refuse(
      `is from another release (${show(serialized.format)}, not ${show(FORMAT)}); it is not a format to store`,
    );
  }
  if (!ArrayBuffer.isView(serialized.open)) {
    throw refuse('has lost its typed arrays; send it by postMessage or structuredClone, not as JSON');
  }
  if (checksum({ ...serialized, checksum: 0 }) !== serialized.checksum) {
    throw refuse('was changed, or its buffers were transferred away, after gridToData made it');
  }
  return serialized;
}

function terrainOf({ width, height, open, costs }: SerializedGrid): Terrain {
  const terrain = new Terrain(width, height);
  for (let node = 0; node < open.length; node++) {
    if (open[node]) terrain.set(node, typeof costs === 'number' ? costs : costs[node]);
  }
  return terrain;
}
