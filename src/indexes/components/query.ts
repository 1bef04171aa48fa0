import type { IntList } from '../../core/arrays.js';
import { NO_PAUSE, type Progress, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import type { PathIndex } from '../../movement/path-index.js';
import { canJump, JumpSearch } from '../../search/jump/jump-search.js';
import { type Search, Workspace } from '../../search/search.js';
import { buildLandmarks, type Landmarks } from '../landmarks/build.js';
import { LandmarkSearch } from '../landmarks/search.js';
import { findRegions } from './build.js';

export interface GuidedTables {
  kind: 'guided';
  /** By node. No way leads from one region to another. */
  regionOf: Int32Array;
  /** Null where jump point search applies, which skips more cells than landmarks would. */
  landmarks: Landmarks | null;
}

export function* buildGuide(movement: Movement, progress: Progress): Task<GuidedTables> {
  progress.phase = 'regions';
  progress.fraction = undefined;
  const regions = yield* findRegions(movement);
  const landmarks = canJump(movement) ? null : yield* buildLandmarks(movement, regions, progress);
  return { kind: 'guided', regionOf: regions.regionOf, landmarks };
}

/** The index of a grid on which a hierarchy would be too dear: it searches the cells, but knows more about them. */
export class GuidedIndex implements PathIndex {
  readonly instant: boolean = false;
  readonly tables: GuidedTables;
  private readonly space: Workspace;
  private readonly search: Search;

  constructor(movement: Movement, tables: GuidedTables) {
    this.tables = tables;
    this.space = new Workspace(movement);
    this.search = tables.landmarks ? new LandmarkSearch(this.space, tables.landmarks) : new JumpSearch(this.space);
  }

  /** The usual search takes several goals at once, and stops early at a `maxCost`; this one does neither. */
  choose(_from: number, targets: readonly number[], maxCost: number): number {
    return targets.length === 1 && maxCost === Infinity && this.space.movement.stand[targets[0]] ? targets[0] : -1;
  }

  cost(from: number, to: number): number {
    const { space, search } = this;
    const { regionOf } = this.tables;
    if (regionOf[from] !== regionOf[to]) return Infinity;
    space.goals.clear();
    space.goals.add(to);
    space.goals.seal(space.movement);
    search.start(from);
    while (!search.run(NO_PAUSE));
    return space.reached < 0 ? Infinity : space.costs[2 * to];
  }

  route(from: number, to: number, route: IntList): number {
    const cost = this.cost(from, to);
    if (cost === Infinity) return cost;
    this.search.writeBackwards(route);
    route.reverse();
    return cost;
  }
}
