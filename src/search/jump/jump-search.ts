import type { IntList } from '../../core/arrays.js';
import type { Movement } from '../../movement/movement.js';
import { dxOf, dyOf, NO_DIRECTION } from '../../topology/directions.js';
import { CLOSED, DIRECTION, markSlot, parentSlot, type Search, type Workspace } from '../search.js';
import { JumpScanner } from './scanner.js';

/** Jumps pay while a map has this many open cells for each border between two costs, edge and portal. */
const CELLS_PER_FEATURE = 32;

/** Whether jump point search is exact here, which takes a strict triangle inequality, and likely to beat A*. */
export function canJump({ rules, topology, terrain, map }: Movement): boolean {
  const features = terrain.borderCount + map.blockedEdgeCount + (map.edgeCosts?.count ?? 0) + map.portals.from.size;
  const strict = rules.moves === 4 || (rules.diagonalCost > 1 && rules.diagonalCost < 2);
  return strict && topology.flat && features * CELLS_PER_FEATURE <= terrain.openCount;
}

/** A* over the jump points that a {@link JumpScanner} finds. For movements that pass {@link canJump}. */
export class JumpSearch implements Search {
  private readonly space: Workspace;
  private readonly scanner: JumpScanner;

  constructor(space: Workspace) {
    this.space = space;
    this.scanner = new JumpScanner(space.movement, space.goals);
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
    scanner.rows.repay(scanner.work);
    return done;
  }

  writeBackwards(path: IntList): void {
    const { marks, movement } = this.space;
    const { stride } = movement;
    let node = this.space.reached;
    for (let parent = marks[parentSlot(node)]; parent >= 0; node = parent, parent = marks[parentSlot(node)]) {
      const hop = marks[markSlot(node)] & NO_DIRECTION;
      path.push(hop ? ~node : node);
      if (hop) continue;
      const dy = ((node / stride) | 0) - ((parent / stride) | 0);
      const dx = node - parent - dy * stride;
      const swept = Math.min(Math.abs(dx), Math.abs(dy));
      const corner =
        parent + (movement.rules.moves === 8 ? swept * (Math.sign(dx) + Math.sign(dy) * stride) : dy * stride);
      if (corner !== parent && corner !== node) path.push(corner);
    }
    path.push(node);
  }

  /** It spells out a node's cell and the slots of a record: with their calls, V8 would not inline the queue. */
  private search(work: number): boolean {
    const { space, scanner } = this;
    const { movement, costs, marks, stamp, open, goals } = space;
    const { found } = scanner;
    const { stride, lengths, hasPortals, uniform, minCost } = movement;
    while (scanner.work++ < work) {
      const node = space.next();
      if (node < 0) return true;
      const y = ((node / stride) | 0) - 1;
      const x = node - (y + 1) * stride - 1;
      const here = costs[node << 1];
      const end = scanner.expand(node, x, y, marks[(node << 2) | 2] & DIRECTION);
      for (let i = 0; i < end; i++) {
        const jump = found[i];
        const d = jump & 7;
        const sweep = (jump >> 3) & 7;
        const steps = (jump >> 6) & 255;
        const run = jump >> 14;
        const nextX = (x + Math.imul(steps, dxOf(sweep)) + Math.imul(run, dxOf(d))) | 0;
        const nextY = (y + Math.imul(steps, dyOf(sweep)) + Math.imul(run, dyOf(d))) | 0;
        const next = (Math.imul(nextY + 1, stride) + nextX + 1) | 0;
        const length = steps * lengths[sweep] + run;
        const mark = marks[(next << 2) | 2];
        // Every cell that a jump enters costs the same, and a jump from a cell with an edge cost is one step.
        const cost =
          here + (uniform ? length * minCost : length * movement.enterCost(next) + movement.edgeCost(node, d));
        if (mark >= stamp && (mark & CLOSED || cost >= costs[next << 1])) continue;
        costs[next << 1] = cost;
        marks[(next << 2) | 2] = stamp | d;
        marks[(next << 2) | 3] = node;
        open.key = cost + goals.estimate(nextX, nextY);
        open.push(next);
      }
      if (hasPortals && movement.isLinked(node)) space.followLinks(node);
    }
    return false;
  }
}
