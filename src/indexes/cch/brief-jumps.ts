import type { IntList } from '../../core/arrays.js';
import { NO_PAUSE } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { canJump, JumpSearch } from '../../search/jump/jump-search.js';
import { costSlot, Workspace } from '../../search/search.js';

/** Ground is nearly flat if it has this many open cells for each border between two costs. */
const CELLS_PER_BORDER = 256;

/** The search looks at its budget after so much work. */
const STRETCH = 96;

/** A unit of the search's work is a step of a sweep. Expanding a node takes as long as this many. */
const WORK_PER_NODE = 40;

/**
 * Jump point search with a budget. On flat, open ground it is far quicker than a hierarchy, whose separators are longest
 * just there. The budget is a count of work, so earlier queries never decide which of the two finds the path.
 */
export class BriefJumps {
  private readonly space: Workspace;
  private readonly search: JumpSearch;

  constructor(movement: Movement) {
    this.space = new Workspace(movement);
    this.search = new JumpSearch(this.space);
  }

  /** The target that `find` reached. */
  get reached(): number {
    return this.space.reached;
  }

  /** Searches for the cheapest target. False if there is no path, or that takes more than `work`. */
  find(from: number, targets: readonly number[], work: number): boolean {
    const { space, search } = this;
    if (space.stamp === 0) {
      // The first search of a view builds its tables, which must not come out of the budget.
      this.start(from, [from]);
      search.run(NO_PAUSE);
    }
    this.start(from, targets);
    const expanded: number[] = [];
    space.trace = expanded;
    for (let spent = STRETCH; !search.run(STRETCH); spent += STRETCH) {
      if (spent + WORK_PER_NODE * expanded.length > work) return false;
    }
    return space.reached >= 0;
  }

  /** Writes the path that `find` found and returns its cost, as `LookupIndex.route` does. */
  writePath(path: IntList): number {
    this.search.writeBackwards(path);
    path.reverse();
    return this.space.costs[costSlot(this.reached)];
  }

  private start(from: number, targets: readonly number[]): void {
    const { goals, movement } = this.space;
    goals.clear();
    for (const target of targets) goals.add(target);
    goals.seal(movement);
    this.search.start(from);
  }
}

const byView: WeakMap<Movement, BriefJumps> = /* @__PURE__ */ new WeakMap();

/** A view's brief search, or null while its ground is too rough for one to be worth a try. */
export function briefJumpsOf(movement: Movement): BriefJumps | null {
  const { terrain } = movement;
  if (terrain.borderCount * CELLS_PER_BORDER > terrain.openCount || !canJump(movement)) return null;
  if (!byView.has(movement)) byView.set(movement, new BriefJumps(movement));
  return byView.get(movement) as BriefJumps;
}
