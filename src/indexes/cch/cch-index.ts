import type { IntList } from '../../core/arrays.js';
import { finish, type Progress, type Task } from '../../core/job.js';
import { affectedSince } from '../../movement/affected.js';
import type { Movement } from '../../movement/movement.js';
import type { LookupIndex, ManyToMany, PathIndex } from '../../movement/path-index.js';
import type { SteeringIndex } from '../../search/finder.js';
import { buildChangingLandmarks } from '../landmarks/changing.js';
import { unshared } from '../plain-data.js';
import { jumpsEverywhere } from '../plain-jumps.js';
import { SteeredAStar } from '../steered-a-star.js';
import { briefJumpsOf } from './brief-jumps.js';
import { buildCch, type CchTables, cchLimits } from './build.js';
import type { CchLimits } from './dissect.js';
import { EditFollower } from './follow-edits.js';
import { commonAncestor, weightsAbove } from './fronts.js';
import { CchManyToMany } from './many-to-many.js';
import { Neighbours } from './neighbours.js';
import { CchPotentials } from './potentials.js';
import { CchQuery } from './query.js';

/** Up to this many goals, asking about each is quicker than one search for all. */
const FEW_TARGETS = 8;

/** A cost times this is lower by more than rounding. */
const CLEARLY_LESS = 1 - 1e-14;

/** Between cells at most this far apart, a guess at the cost spares most of the work in the large fronts. */
const NEAR = 40;

/** Jump point search gets a unit of work for so many weights above the start, and is not tried with only a few units. */
const WEIGHTS_PER_JUMP = 10;
const LEAST_BUDGET = 2000;

/** What an index was built from, if the map may have been edited since. */
interface Origin {
  neighbours: Neighbours;
  version: number;
}

/** A customizable contraction hierarchy. If it is `changing`, `update` repairs it after edits. */
export class CchIndex implements LookupIndex {
  readonly instant = true;
  readonly tables: CchTables;
  readonly changing: boolean;
  readonly query: CchQuery;
  /** Null unless the index is `changing`. */
  follower: EditFollower | null = null;
  private readonly movement: Movement;
  private readonly limits: CchLimits;
  private readonly potentials: CchPotentials;
  /** The version of the map that the weights are right for. */
  private version: number;
  private editedWhileBuilding: boolean;

  constructor(movement: Movement, tables: CchTables, origin?: Origin, limits: CchLimits = cchLimits(true)) {
    this.movement = movement;
    this.tables = tables;
    this.changing = tables.changing;
    this.limits = limits;
    this.query = new CchQuery(tables, movement);
    this.potentials = new CchPotentials(tables);
    this.version = origin?.version ?? movement.version;
    this.editedWhileBuilding = this.version !== movement.version;
    if (this.changing) {
      this.follower = new EditFollower(tables, movement, origin?.neighbours ?? new Neighbours(movement), limits);
    }
  }

  update(): void {
    const { movement, tables, follower } = this;
    if (this.version === movement.version || !follower) return;
    Object.assign(tables, unshared(tables));
    const followed = follower.follow(affectedSince(movement, this.version), this.editedWhileBuilding);
    this.version = movement.version;
    this.editedWhileBuilding = false;
    this.potentials.reset();
    if (!followed) movement.index = finish(buildChanging(movement, { work: 0, phase: '' }, this.limits));
  }

  get guide(): SteeringIndex {
    const { movement, tables } = this;
    return {
      instant: false,
      searchIn: (space) => (jumpsEverywhere(movement) ? null : new SteeredAStar(space, this.potentials)),
      separates: (from, to) =>
        from !== to && commonAncestor(tables.records, tables.frontOf[from], tables.frontOf[to]) === 0,
    };
  }

  choose(from: number, targets: readonly number[]): number {
    const { movement, query } = this;
    if (targets.length === 1) return movement.stand[targets[0]] ? targets[0] : -1;
    if (targets.length > FEW_TARGETS) return -1;
    let chosen = -1;
    let bound = Infinity;
    for (const target of targets) {
      if (!movement.stand[target]) continue;
      query.measure(from, target, bound);
      if (chosen >= 0 && query.best >= bound) continue;
      chosen = target;
      bound = query.best * CLEARLY_LESS;
    }
    return chosen;
  }

  route(from: number, to: number, path: IntList): number {
    const { movement, query, tables } = this;
    const jumps = briefJumpsOf(movement);
    const budget = jumps ? Math.floor(weightsAbove(tables, from) / WEIGHTS_PER_JUMP) : 0;
    if (budget >= LEAST_BUDGET && jumps?.find(from, to, budget, path)) return jumps.cost;
    const distance = movement.topology.lowerBound(from, to);
    const guess = distance <= NEAR ? (distance + 2) * (movement.enterCost(from) + movement.enterCost(to)) : Infinity;
    query.measure(from, to, guess);
    if (query.best === guess && guess < Infinity) query.measure(from, to, Infinity);
    if (query.best < Infinity) query.writePath(from, to, path);
    return query.best;
  }

  manyToMany(): ManyToMany {
    return new CchManyToMany(this.tables);
  }
}

/** An index that outlives edits, those made between its slices included: a hierarchy if that fits, or else landmarks. */
export function* buildChanging(
  movement: Movement,
  progress: Progress,
  limits: CchLimits = cchLimits(true),
): Task<PathIndex> {
  const origin = { neighbours: new Neighbours(movement), version: movement.version };
  const tables = yield* buildCch(movement, origin.neighbours, true, progress, limits);
  return tables ? new CchIndex(movement, tables, origin, limits) : yield* buildChangingLandmarks(movement, progress);
}
