import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { cellOf } from '../../topology/cell.js';

/** Where the subgoals lie, and so the least that a way between two places can cost. */
export class Atlas {
  /** By subgoal: its column and its row. */
  readonly places: Int32Array;
  readonly stride: number;
  private readonly perStep: number;
  /** What a step along both axes adds to a straight one. */
  private readonly perDiagonal: number;

  /** `leastRate` is what a straight step costs at least: 0 if portals can beat walking. */
  constructor({ rules, stride }: Movement, places: Int32Array, leastRate: number) {
    this.places = places;
    this.stride = stride;
    this.perStep = leastRate;
    this.perDiagonal = leastRate * (rules.moves === 8 ? rules.diagonalCost - 1 : 1);
  }

  /** A lower bound on the cost between a subgoal and a cell. It has no branches, which a search cannot predict. */
  estimate(id: number, x: number, y: number): number {
    const dx = this.places[2 * id] - x;
    const dy = this.places[2 * id + 1] - y;
    const across = (dx ^ (dx >> 31)) - (dx >> 31);
    const down = (dy ^ (dy >> 31)) - (dy >> 31);
    const shorter = down + ((across - down) & ((across - down) >> 31));
    return (across + down - shorter) * this.perStep + shorter * this.perDiagonal;
  }
}

export function* placesOf(movement: Movement, nodes: Int32Array): Task<Int32Array> {
  const places = new Int32Array(2 * nodes.length);
  for (let id = 0; id < nodes.length; id++) {
    const { x, y } = cellOf(movement, nodes[id]);
    places[2 * id] = x;
    places[2 * id + 1] = y;
    if (id % SLICE === 0) yield SLICE / 4;
  }
  return places;
}
