import type { Movement } from '../../movement/movement.js';
import { Moves } from '../../movement/moves.js';
import { isTwoWay } from '../../movement/symmetry.js';
import { costBetween } from '../../search/path-between.js';
import { ANYWHERE, type Guide } from '../tick/guide.js';

const moves: Moves = /* @__PURE__ */ new Moves();

/**
 * A unit's path, and the cells that it has been pushed to since, each with its next step: a small tree whose root is the
 * goal. Distances beside the tree are taken through it. So a route costs one path search and no table of the map.
 */
export class Route implements Guide {
  readonly goal: number;
  /** The number of cells that have been added to the path. */
  detours = 0;
  private readonly movement: Movement;
  /** By node: its index in the lists below. */
  private readonly indexes: Map<number, number> = new Map();
  private readonly nodes: number[] = [];
  private readonly nexts: number[] = [];
  /** The cost of the step to the next node, and of all the steps to the goal. */
  private readonly stepCosts: number[] = [];
  private readonly distances: number[] = [];
  /** For cells beside the tree with only one-way steps away from it: their distances, by a search. */
  private strays: Map<number, number> | undefined;

  constructor(movement: Movement, path: readonly number[]) {
    this.movement = movement;
    this.goal = path[path.length - 1];
    this.set(this.goal, ANYWHERE, 0, 0);
    for (let i = path.length - 2, distance = 0; i >= 0; i--) {
      const cost = moveCostOf(movement, path[i], path[i + 1]);
      distance += cost;
      this.set(path[i], path[i + 1], cost, distance);
    }
  }

  ahead(node: number): number {
    const index = this.indexes.get(node);
    return index === undefined ? ANYWHERE : this.nexts[index];
  }

  rise(from: number, to: number): number {
    const before = this.estimate(from);
    if (before === Infinity) return before;
    const after = this.estimate(to);
    if (after < Infinity || isTwoWay(this.movement)) return after - before;
    // A one-way step may lead into a trap, or only the long way round.
    this.strays ??= new Map();
    if (!this.strays.has(to)) this.strays.set(to, costBetween(this.movement, to, this.goal));
    return (this.strays.get(to) as number) - before;
  }

  /** The cost from a node of the tree to the goal; Infinity for any other node. */
  distanceAt(node: number): number {
    const index = this.indexes.get(node);
    return index === undefined ? Infinity : this.distances[index];
  }

  /** Whether the steps from one node of the tree to the goal pass another. */
  leadsThrough(from: number, through: number): boolean {
    let node = this.indexes.has(through) ? from : ANYWHERE;
    while (node !== ANYWHERE && node !== through) node = this.ahead(node);
    return node === through;
  }

  /** Joins a node to the tree by its best step. False if no step leads from it to the tree. */
  join(node: number): boolean {
    const known = this.distanceAt(node);
    let least = known;
    let best = -1;
    for (let i = this.movement.expand(node, moves) - 1; i >= 0; i--) {
      const through = moves.costs[i] + this.distanceAt(moves.nodes[i]);
      if (through >= least) continue;
      least = through;
      best = i;
    }
    if (best >= 0) this.set(node, moves.nodes[best], moves.costs[best], least);
    if (best >= 0 && known === Infinity) this.detours++;
    return least < Infinity;
  }

  /** Whether every step still costs what it did, after edits that affect these nodes, or any if there is no list. */
  survives(affected: ReadonlySet<number> | null): boolean {
    this.strays = undefined;
    for (const node of affected && affected.size < this.nodes.length ? affected : this.nodes) {
      const index = this.indexes.get(node);
      if (index === undefined || affected?.has(node) === false) continue;
      if (node === this.goal) {
        if (!this.movement.stand[node]) return false;
      } else if (moveCostOf(this.movement, node, this.nexts[index]) !== this.stepCosts[index]) return false;
    }
    return true;
  }

  /** The cost to the goal from a node of the tree, or from one beside it. */
  private estimate(node: number): number {
    let least = this.distanceAt(node);
    for (let i = least < Infinity ? 0 : this.movement.expand(node, moves); i > 0; i--) {
      least = Math.min(least, moves.costs[i - 1] + this.distanceAt(moves.nodes[i - 1]));
    }
    return least;
  }

  private set(node: number, next: number, stepCost: number, distance: number): void {
    const index = this.indexes.get(node) ?? this.nodes.length;
    this.indexes.set(node, index);
    this.nodes[index] = node;
    this.nexts[index] = next;
    this.stepCosts[index] = stepCost;
    this.distances[index] = distance;
  }
}

/** The same as `movement.moveCost`, with no geometry to work out. */
function moveCostOf(movement: Movement, from: number, to: number): number {
  let least = Infinity;
  for (let i = movement.expand(from, moves) - 1; i >= 0; i--) {
    if (moves.nodes[i] === to) least = Math.min(least, moves.costs[i]);
  }
  return least;
}
