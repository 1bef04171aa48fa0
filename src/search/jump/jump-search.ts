import type { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { dxOf, dyOf } from '../../topology/directions.js';
import { CLOSED, costSlot, DIRECTION, markSlot, parentSlot, type Search, type Workspace } from '../search.js';
import { JumpScanner } from './scanner.js';

/** Whether the movement has the traits that the pruning rules rest on. They need a strict triangle inequality. */
export function canJump(movement: Movement): boolean {
  const { moves, diagonalCost } = movement.rules;
  return movement.uniform && movement.regular && (moves === 4 || (diagonalCost > 1 && diagonalCost < 2));
}

/** A* over the jump points that a {@link JumpScanner} finds. For movements that pass {@link canJump}. */
export class JumpSearch implements Search {
  private readonly space: Workspace;
  private readonly scanner: JumpScanner;
  private readonly diagonals: boolean;

  constructor(space: Workspace) {
    this.space = space;
    this.scanner = new JumpScanner(space.movement, space.goals);
    this.diagonals = space.movement.rules.moves === 8;
  }

  start(from: number): void {
    this.space.begin(from, 32 * this.space.movement.minCost);
  }

  run(work: number): boolean {
    const { scanner } = this;
    if (!scanner.rows.build(16 * work)) return false;
    scanner.work = 0;
    scanner.markGoals(1);
    const done = this.search(work);
    scanner.markGoals(0);
    scanner.rows.hints.repair(scanner.work);
    return done;
  }

  writeBackwards(path: IntList): void {
    const { marks, movement } = this.space;
    const { stride } = movement;
    let node = this.space.reached;
    for (let parent = marks[parentSlot(node)]; parent >= 0; node = parent, parent = marks[parentSlot(node)]) {
      path.push(node);
      const dy = ((node / stride) | 0) - ((parent / stride) | 0);
      const dx = node - parent - dy * stride;
      const swept = Math.min(Math.abs(dx), Math.abs(dy));
      const corner = parent + (this.diagonals ? swept * (Math.sign(dx) + Math.sign(dy) * stride) : dy * stride);
      if (corner !== parent && corner !== node) path.push(corner);
    }
    path.push(node);
  }

  private search(work: number): boolean {
    const { space, scanner } = this;
    const { movement, costs, marks, stamp, open, goals } = space;
    const { found } = scanner;
    const { stride } = movement;
    const perRun = movement.minCost;
    const perSweep = perRun * movement.lengths[this.diagonals ? 4 : 0];
    while (scanner.work++ < work) {
      const node = space.next();
      if (node < 0) return true;
      const y = ((node / stride) | 0) - 1;
      const x = node - (y + 1) * stride - 1;
      const here = costs[costSlot(node)];
      const end = scanner.expand(node, x, y, marks[markSlot(node)] & DIRECTION);
      for (let i = 0; i < end; i += 2) {
        const sweep = found[i];
        const run = found[i + 1];
        const nextX = (x + Math.imul(sweep >> 3, dxOf(sweep & 7)) + Math.imul(run >> 3, dxOf(run & 7))) | 0;
        const nextY = (y + Math.imul(sweep >> 3, dyOf(sweep & 7)) + Math.imul(run >> 3, dyOf(run & 7))) | 0;
        const next = (Math.imul(nextY + 1, stride) + nextX + 1) | 0;
        const mark = marks[markSlot(next)];
        const cost = here + (sweep >> 3) * perSweep + (run >> 3) * perRun;
        if (mark >= stamp && (mark & CLOSED || cost >= costs[costSlot(next)])) continue;
        costs[costSlot(next)] = cost;
        marks[markSlot(next)] = stamp | (run & 7);
        marks[parentSlot(next)] = node;
        open.key = cost + goals.estimate(nextX, nextY);
        open.push(next);
      }
    }
    return false;
  }
}
