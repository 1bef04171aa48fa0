import { GridrouteError } from '../../core/errors.js';
import { Heap } from '../../core/heap.js';
import { EssentialMoves } from '../../movement/essential-moves.js';
import type { Movement } from '../../movement/movement.js';
import { FIRST_DIAGONAL } from '../../movement/wall-effects.js';
import { firstDirection } from '../../topology/directions.js';
import type { Leg } from '../problem.js';
import { MaxFlow } from './max-flow.js';

/** The branches times the map's cells may come to this, though any map gets a few branches. */
const MOST_WORK = 2e6;
const LEAST_BRANCHES = 32;

/** What has been decided about cells beside diagonals, and what the flow then says. */
interface Branch {
  readonly walls: readonly number[];
  readonly keptOpen: readonly number[];
  /** The walls, and the smallest cut of the sure moves. No cut in this branch has fewer cells. */
  readonly cut: number[];
  /** A cell beside a diagonal that leaks through that cut, or -1 if none does. */
  readonly leak: number;
}

/** The two cells beside the step between two nodes; none if the move is straight, or can be made by a portal. */
function sidesOf(movement: Movement, from: number, to: number): number[] {
  const { topology } = movement;
  const d = topology.directionTo(from, to);
  if (d < FIRST_DIAGONAL || movement.hopCost(from, to) < Infinity) return [];
  return [topology.neighbour(from, d & 3), topology.neighbour(from, (d + 1) & 3)];
}

/** The moves that no wall can stop from beside. */
class SureMoves extends EssentialMoves {
  private readonly blockable: Uint8Array;
  /** How many of the two cells beside a diagonal must be open. */
  private readonly needed: number;

  constructor(movement: Movement, direction: 'forward' | 'backward', blockable: Uint8Array) {
    super(movement, direction);
    this.blockable = blockable;
    this.needed = movement.rules.cornerCutting === 'never' ? 2 : 1;
  }

  override list(node: number): number {
    const { movement, nodes } = this;
    const { offsets } = movement;
    if (movement.isLinked(node)) return this.listLinked(node);
    let count = 0;
    for (let steps = this.steps[node] & this.directionMask; steps !== 0; steps &= steps - 1) {
      const d = firstDirection(steps);
      if (d < FIRST_DIAGONAL || this.isSure(node + offsets[d & 3], node + offsets[(d + 1) & 3])) {
        nodes[count++] = node + offsets[d];
      }
    }
    return count;
  }

  private listLinked(node: number): number {
    const { movement } = this;
    let kept = 0;
    for (let i = 0, count = super.list(node); i < count; i++) {
      const other = this.nodes[i];
      const sides = this.backward ? sidesOf(movement, other, node) : sidesOf(movement, node, other);
      if (sides.length === 0 || this.isSure(sides[0], sides[1])) this.nodes[kept++] = other;
    }
    return kept;
  }

  private isSure(side: number, otherSide: number): boolean {
    const { blockable } = this;
    const { stand } = this.movement;
    return (stand[side] & ~blockable[side]) + (stand[otherSide] & ~blockable[otherSide]) >= this.needed;
  }
}

/**
 * The smallest cut where some diagonal step cannot be made as two straight ones, or null if there is none. A wall then
 * stops steps that do not touch its cell, which no flow can express.
 *
 * This is best-first branch and bound. A flow over the sure moves gives a lower bound. If a diagonal leaks through that
 * flow's cut, a cell beside it either becomes a wall or stays open. `known` is a cut to beat, if there is one.
 */
export function cutWithCorners(
  movement: Movement,
  leg: Leg,
  blockable: Uint8Array,
  known: number[] | null,
): number[] | null {
  const branches: Branch[] = [];
  const heap = new Heap();
  let best = known;
  let branchesLeft = Math.max(LEAST_BRANCHES, Math.floor(MOST_WORK / movement.size));
  const explore = (walls: readonly number[], keptOpen: readonly number[]): void => {
    branchesLeft--;
    const branch = solveBranch(movement, leg, blockable.slice(), walls, keptOpen);
    if (!branch || (best && branch.cut.length >= best.length)) return;
    if (branch.leak < 0) best = branch.cut;
    else heap.push(branch.cut.length, branches.push(branch) - 1);
  };
  explore([], []);
  while (heap.size > 0 && heap.leastKey < (best?.length ?? Infinity)) {
    if (branchesLeft <= 0) {
      throw new GridrouteError(
        'LIMIT_EXCEEDED',
        `minimumCut needs at least ${heap.leastKey} walls here, but too many diagonals pass straight steps that cost Infinity to prove the fewest; narrow the candidates, or use blockEdge, 4 moves or cornerCutting 'always'`,
      );
    }
    const { walls, keptOpen, leak } = branches[heap.pop()];
    explore([...walls, leak], keptOpen);
    explore(walls, [...keptOpen, leak]);
  }
  return best;
}

/** Null if the branch has no cut. It changes `blockable`. */
function solveBranch(
  movement: Movement,
  leg: Leg,
  blockable: Uint8Array,
  walls: readonly number[],
  keptOpen: readonly number[],
): Branch | null {
  for (const cell of keptOpen) blockable[cell] = 0;
  const cut = walls.filter((cell) => movement.shut(cell));
  try {
    const sure = (direction: 'forward' | 'backward'): SureMoves => new SureMoves(movement, direction, blockable);
    const more = new MaxFlow(movement, leg, blockable, sure).cut();
    if (!more) return null;
    for (const cell of more) if (movement.shut(cell)) cut.push(cell);
    return { walls, keptOpen, cut, leak: findLeak(movement, leg, blockable) };
  } finally {
    for (const cell of cut) movement.reopen(cell);
  }
}

/** A blockable cell beside a diagonal that leaves what the sure moves reach, and leads on to a goal; or -1. */
function findLeak(movement: Movement, { from, to }: Leg, blockable: Uint8Array): number {
  const inside = reachedBy(movement, new SureMoves(movement, 'forward', blockable), from);
  const leadsToGoal = reachedBy(movement, new EssentialMoves(movement, 'backward'), to);
  const moves = new EssentialMoves(movement, 'forward');
  for (let node = 0; node < movement.size; node++) {
    for (let i = inside[node] ? moves.list(node) - 1 : -1; i >= 0; i--) {
      const next = moves.nodes[i];
      if (inside[next] || !leadsToGoal[next]) continue;
      return sidesOf(movement, node, next).find((side) => movement.stand[side] && blockable[side]) as number;
    }
  }
  return -1;
}

/** By node: 1 where some moves lead from any of `starts`. */
function reachedBy({ size, stand }: Movement, moves: EssentialMoves, starts: readonly number[]): Uint8Array {
  const reached = new Uint8Array(size);
  const queue = starts.filter((start) => stand[start]);
  for (const start of queue) reached[start] = 1;
  for (const node of queue) {
    for (let i = moves.list(node) - 1; i >= 0; i--) {
      if (!reached[moves.nodes[i]]) queue.push(moves.nodes[i]);
      reached[moves.nodes[i]] = 1;
    }
  }
  return reached;
}
