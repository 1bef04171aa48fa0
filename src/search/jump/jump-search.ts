import type { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { dxOf, dyOf } from '../../topology/directions.js';
import { CLOSED, type Search, type Workspace } from '../search.js';
import { JumpScanner } from './scanner.js';

/** Whether the graph has the traits that the pruning rules rest on. They need a strict triangle inequality. */
export function canJump(movement: Movement): boolean {
  const { moves, diagonalCost } = movement.rules;
  return movement.uniform && movement.plain && (moves === 4 || (diagonalCost > 1 && diagonalCost < 2));
}

/** A* over the jump points that a {@link JumpScanner} finds. For even grids without portals or blocked edges. */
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
    this.space.begin(from, 32 * this.space.movement.terrain.baseCost);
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

  writeBackwards(route: IntList): void {
    const { marks, movement } = this.space;
    const { stride } = movement;
    let node = this.space.reached;
    for (let parent = marks[(node << 2) | 3]; parent >= 0; node = parent, parent = marks[(node << 2) | 3]) {
      route.push(node);
      const dy = ((node / stride) | 0) - ((parent / stride) | 0);
      const dx = node - parent - dy * stride;
      const swept = Math.min(Math.abs(dx), Math.abs(dy));
      const corner = parent + (this.diagonals ? swept * (Math.sign(dx) + Math.sign(dy) * stride) : dy * stride);
      if (corner !== parent && corner !== node) route.push(corner);
    }
    route.push(node);
  }

  private search(work: number): boolean {
    const { space, scanner } = this;
    const { movement, costs, marks, stamp, open, goals } = space;
    const { found } = scanner;
    const { stride } = movement;
    const perRun = movement.terrain.baseCost;
    const perSweep = perRun * movement.lengths[this.diagonals ? 4 : 0];
    while (scanner.work++ < work) {
      const node = space.next();
      if (node < 0) return true;
      const y = ((node / stride) | 0) - 1;
      const x = node - (y + 1) * stride - 1;
      const here = costs[node << 1];
      const end = scanner.expand(node, x, y, marks[(node << 2) | 2] & 15);
      for (let i = 0; i < end; i += 2) {
        const sweep = found[i];
        const run = found[i + 1];
        const nextX = (x + Math.imul(sweep >> 3, dxOf(sweep & 7)) + Math.imul(run >> 3, dxOf(run & 7))) | 0;
        const nextY = (y + Math.imul(sweep >> 3, dyOf(sweep & 7)) + Math.imul(run >> 3, dyOf(run & 7))) | 0;
        const next = (Math.imul(nextY + 1, stride) + nextX + 1) | 0;
        const mark = marks[(next << 2) | 2];
        const cost = here + (sweep >> 3) * perSweep + (run >> 3) * perRun;
        if (mark >= stamp && (mark & CLOSED || cost >= costs[next << 1])) continue;
        costs[next << 1] = cost;
        marks[(next << 2) | 2] = stamp | (run & 7);
        marks[(next << 2) | 3] = node;
        open.key = cost + goals.estimate(nextX, nextY);
        open.push(next);
      }
    }
    return false;
  }
}
