import { Heap } from '../../core/heap.js';
import { finish, type Progress, SLICE, type Task } from '../../core/job.js';
import { affectedSince } from '../../movement/affected.js';
import type { Movement } from '../../movement/movement.js';
import { expandBack } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import type { SteeringIndex } from '../../search/finder.js';
import type { Search, Workspace } from '../../search/search.js';
import { findComponents } from '../components/build.js';
import { unshared } from '../plain-data.js';
import { jumpsEverywhere } from '../plain-jumps.js';
import { emptyLandmarks, type LandmarkTables, MAX_UNITS, pickFarthest, UNREACHED } from './build.js';
import { LandmarkIndex } from './query.js';

/*
 * Landmarks for a map that changes (Delling and Wagner, "Landmark-Based Routing in Dynamic Graphs", 2007). A column need
 * not hold true costs. Its bounds are valid as long as no move raises it by more than the move costs, rounded down to
 * units. A higher cost or a new wall keeps that so, and only weakens the bounds. After any other edit the column is
 * lowered, outward from the edit, until it holds again.
 */

/** Lowers one column, by Dijkstra's search from some nodes, until no move out of a node that it passes breaks the rule. */
function* lower(movement: Movement, tables: LandmarkTables, column: number, seeds: Iterable<number>): Task<void> {
  const { table, columns, unit } = tables;
  const heap = new Heap();
  const moves = new Moves();
  const relax = (node: number): void => {
    const here = table[node * columns + column];
    for (let i = column % 2 === 0 ? movement.expand(node, moves) : expandBack(movement, node, moves); i-- > 0; ) {
      const units = Math.min(here + Math.floor(moves.costs[i] / unit), MAX_UNITS);
      if (units >= table[moves.nodes[i] * columns + column]) continue;
      table[moves.nodes[i] * columns + column] = units;
      heap.push(units, moves.nodes[i]);
    }
  };
  for (const node of seeds) if (table[node * columns + column] !== UNREACHED) relax(node);
  for (let work = 1; heap.size > 0; work++) {
    const units = heap.leastKey;
    const node = heap.pop();
    if (units === table[node * columns + column]) relax(node);
    if (work % SLICE === 0) yield SLICE;
  }
}

export class ChangingLandmarks implements SteeringIndex {
  readonly instant = false;
  readonly changing = true;
  readonly tables: LandmarkTables;
  private readonly movement: Movement;
  private readonly landmarks: LandmarkIndex;
  private version: number;

  /** The tables are right for that `version` of the map. */
  constructor(movement: Movement, tables: LandmarkTables, version: number = movement.version) {
    this.movement = movement;
    this.tables = tables;
    this.landmarks = new LandmarkIndex(movement, tables);
    this.version = version;
  }

  searchIn(space: Workspace): Search | null {
    return jumpsEverywhere(this.movement) ? null : this.landmarks.searchIn(space);
  }

  separates(from: number, to: number): boolean {
    this.landmarks.measure(from, to);
    return this.landmarks.bound === Infinity;
  }

  update(): void {
    const { movement, tables } = this;
    if (this.version === movement.version) return;
    const nodes = affectedSince(movement, this.version);
    this.version = movement.version;
    const { table, columns } = Object.assign(tables, unshared(tables));
    // A wall forgets its costs, which would be too low by the time that it is opened again.
    for (const node of nodes) if (!movement.stand[node]) table.fill(UNREACHED, node * columns, (node + 1) * columns);
    for (let column = 0; column < columns; column++) finish(lower(movement, tables, column, nodes));
  }
}

/** The map may be edited between slices. */
export function* buildChangingLandmarks(movement: Movement, progress: Progress): Task<ChangingLandmarks> {
  const { version, size } = movement;
  progress.phase = 'landmarks';
  progress.fraction = 0;
  const { componentOf, firsts: landmarks } = yield* findComponents(movement);
  const tables = { ...emptyLandmarks(movement, componentOf), reversible: false, changing: true };
  tables.table.fill(UNREACHED);
  for (let column = 0; column < tables.columns; column++) {
    for (const node of landmarks) tables.table[node * tables.columns + column] = 0;
    yield* lower(movement, tables, column, landmarks);
    const farthest = new Int32Array(landmarks.length);
    for (let from = 0; from < size; from += SLICE) {
      pickFarthest(tables, column, from, Math.min(size, from + SLICE), landmarks, farthest);
      yield SLICE / 4;
    }
    progress.fraction = (column + 1) / tables.columns;
  }
  return new ChangingLandmarks(movement, { ...tables, componentOf: new Int32Array(0) }, version);
}
