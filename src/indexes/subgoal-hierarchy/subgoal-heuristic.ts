import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { cellOf } from '../../topology/cell.js';

/** The A* heuristic on the subgoal graph: the octile or Manhattan distance, at the lowest cost of a step. */
export class SubgoalHeuristic {
  /** By subgoal: its column and its row. */
  readonly coordinates: Int32Array;
  readonly stride: number;
  private readonly perStep: number;
  /** What a step along both axes adds to a straight one. */
  private readonly perDiagonal: number;

  /** `minStepCost` is a lower bound on the cost of a straight step: 0 if links can beat walking. */
  constructor({ rules, stride }: Movement, coordinates: Int32Array, minStepCost: number) {
    this.coordinates = coordinates;
    this.stride = stride;
    this.perStep = minStepCost;
    this.perDiagonal = minStepCost * (rules.moves === 8 ? rules.diagonalCost - 1 : 1);
  }

  /** A lower bound on the cost between a subgoal and a cell. It avoids branches, which would be unpredictable. */
  estimate(id: number, x: number, y: number): number {
    const dx = this.coordinates[2 * id] - x;
    const dy = this.coordinates[2 * id + 1] - y;
    const across = (dx ^ (dx >> 31)) - (dx >> 31);
    const down = (dy ^ (dy >> 31)) - (dy >> 31);
    const shorter = down + ((across - down) & ((across - down) >> 31));
    return (across + down - shorter) * this.perStep + shorter * this.perDiagonal;
  }
}

export function* coordinatesOf(movement: Movement, nodes: Int32Array): Task<Int32Array> {
  const coordinates = new Int32Array(2 * nodes.length);
  for (let id = 0; id < nodes.length; id++) {
    const { x, y } = cellOf(movement, nodes[id]);
    coordinates[2 * id] = x;
    coordinates[2 * id + 1] = y;
    if (id % SLICE === 0) yield SLICE / 4;
  }
  return coordinates;
}
