import type { IntList } from '../../core/arrays.js';
import { finish, type Progress, type Task } from '../../core/job.js';
import { affectedSince } from '../../movement/affected.js';
import type { Movement } from '../../movement/movement.js';
import type { ManyToMany, PathIndex } from '../../movement/path-index.js';
import type { SteeringIndex } from '../../search/finder.js';
import type { Request } from '../../search/request.js';
import { lowerBound } from '../../topology/metric.js';
import { attempt } from '../attempt.js';
import { buildChangingLandmarks } from '../landmarks/changing.js';
import { type AttemptingIndex, lookUp } from '../look-up.js';
import { unshared } from '../plain-data.js';
import { jumpsEverywhere } from '../plain-jumps.js';
import { SteeredAStar } from '../steered-a-star.js';
import { type BriefJumps, briefJumpsOf } from './brief-jumps.js';
import { buildCch, type CchTables, cchLimits } from './build.js';
import type { CchLimits } from './dissect.js';
import { EditFollower } from './follow-edits.js';
import { commonAncestor, weightsAbove } from './fronts.js';
import { CchManyToMany } from './many-to-many.js';
import { NearestTarget } from './nearest-target.js';
import { Neighbours } from './neighbours.js';
import { CchPotentials } from './potentials.js';
import { CchQuery } from './query.js';

/** The most targets that the index chooses among. */
const MAX_TARGETS = 2048;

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
export class CchIndex implements AttemptingIndex {
  readonly instant = true;
  readonly lookUp: typeof lookUp = lookUp;
  readonly tables: CchTables;
  readonly changing: boolean;
  readonly query: CchQuery;
  /** Null unless the index is `changing`. */
  follower: EditFollower | null = null;
  private readonly movement: Movement;
  private readonly limits: CchLimits;
  private readonly potentials: CchPotentials;
  private readonly nearest: NearestTarget;
  /** The version of the map that the weights are right for. */
  private version: number;
  private editedWhileBuilding: boolean;

  constructor(movement: Movement, tables: CchTables, origin?: Origin, limits: CchLimits = cchLimits(true)) {
    this.movement = movement;
    this.tables = tables;
    this.changing = tables.changing;
    this.limits = limits;
    this.query = new CchQuery(tables, movement);
    this.potentials = new CchPotentials(tables, true);
    this.nearest = new NearestTarget(tables, movement);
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
    const { stand } = this.movement;
    if (targets.length === 1) return stand[targets[0]] ? targets[0] : -1;
    const open = targets.length > MAX_TARGETS ? [] : targets.filter((target) => stand[target]);
    if (open.length < 2) return open[0] ?? -1;
    return this.jump(from, open)?.reached ?? this.nearest.choose(from, open);
  }

  route(from: number, to: number, path: IntList): number {
    const { movement, query } = this;
    const jumps = this.jump(from, [to]);
    if (jumps) return jumps.writePath(path);
    const distance = lowerBound(movement.topology, from, to);
    const guess = distance <= NEAR ? (distance + 2) * (movement.enterCost(from) + movement.enterCost(to)) : Infinity;
    query.measure(from, to, guess);
    if (query.best === guess && guess < Infinity) query.measure(from, to, Infinity);
    if (query.best < Infinity) query.writePath(from, to, path);
    return query.best;
  }

  attempt(request: Request, path: IntList): boolean {
    return attempt(this, this.movement, request, MAX_TARGETS, path);
  }

  /** Jump point search, if it has reached a target in less time than the hierarchy would take. */
  private jump(from: number, targets: readonly number[]): BriefJumps | null {
    const jumps = briefJumpsOf(this.movement);
    const budget = jumps ? weightsAbove(this.tables, from) / WEIGHTS_PER_JUMP : 0;
    return budget >= LEAST_BUDGET && jumps?.find(from, targets, budget) ? jumps : null;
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
