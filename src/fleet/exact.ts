/*
 * The best plan for a few stops, in two passes over their subsets. The first finds what one vehicle can do, by labels
 * that are dropped when another is no worse in cost, time, load and due time (Desrochers and Soumis, 1988). The second
 * shares the stops among the vehicles. Neither needs the triangle inequality.
 */
import type { Task } from '../core/job.js';
import type { Plan, PlannedTrip } from './plan.js';
import type { Problem } from './problem.js';
import { loosen } from './screen.js';

/** Up to this many stops, the plan is proved best. */
export const EXACT_STOPS = 8;

const AT_DEPOT = -1;

/** One vehicle's day so far. `time` is when it can leave `site`; `load` and `due` are those of its present trip. */
interface Label {
  readonly cost: number;
  readonly time: number;
  readonly load: number;
  readonly due: number;
  readonly stop: number;
  readonly site: number;
  readonly parent: Label | null;
}

const dominates = (a: Label, b: Label): boolean =>
  a.cost <= b.cost && a.time <= b.time && a.load <= b.load && a.due >= b.due;

/** Adds a label to a Pareto front, and returns the work. */
function offer(front: Label[], label: Label): number {
  const { length } = front;
  if (front.some((other) => dominates(other, label))) return 4 + length;
  let kept = 0;
  for (const other of front) if (!dominates(label, other)) front[kept++] = other;
  front.length = kept;
  front.push(label);
  return 4 + 2 * length;
}

/** The number of orders in a set of stops, or -1 if the set splits an order. */
function ordersIn({ orders, firstStop }: Problem, set: number): number {
  let count = 0;
  for (let order = 0; order < orders.length; order++) {
    const own = (1 << firstStop[order + 1]) - (1 << firstStop[order]);
    if ((set & own) === own) count++;
    else if (set & own) return -1;
  }
  return count;
}

/** By set of stops: the ways in which one vehicle can serve just those and be back at the depot. */
function* vehicleDays(problem: Problem): Task<Label[][]> {
  const { matrix, siteCount, stopCount, gap, firstChoice, choices, timed, chained } = problem;
  const { shiftStart } = problem.request;
  const fronts = Array.from({ length: 1 << stopCount }, () => new Map<number, Label[]>());
  const days: Label[][] = fronts.map(() => []);
  days[0].push({ cost: 0, time: shiftStart, load: 0, due: Infinity, stop: AT_DEPOT, site: 0, parent: null });
  const extend = (parent: Label, set: number): number => {
    let work = 0;
    for (let stop = 0; stop < stopCount; stop++) {
      const load = problem.capacity < Infinity ? parent.load + problem.load[stop] : 0;
      if (set & (1 << stop) || load > problem.capacity) continue;
      const due = Math.min(parent.due, problem.due[stop]);
      const bySite = fronts[set | (1 << stop)];
      for (let choice = firstChoice[stop]; choice < firstChoice[stop + 1]; choice++, work++) {
        const site = choices[choice];
        const leg = matrix[parent.site * siteCount + site];
        const at = Math.max(parent.time + leg, problem.opens[stop]);
        const time = timed ? at + problem.service[stop] : shiftStart;
        if (leg >= gap || at > problem.closes[stop] || time > due) continue;
        if (!bySite.has(site)) bySite.set(site, []);
        work += offer(bySite.get(site) as Label[], { cost: parent.cost + leg, time, load, due, stop, site, parent });
      }
    }
    return work;
  };
  for (let set = 0; set < fronts.length; set++) {
    const isWhole = ordersIn(problem, set) >= 0;
    for (const front of fronts[set].values()) {
      for (const parent of front) {
        const leg = matrix[parent.site * siteCount];
        const [cost, time] = [parent.cost + leg, timed ? parent.time + leg : shiftStart];
        if (isWhole && leg < gap && time <= parent.due) {
          offer(days[set], { cost, time, load: 0, due: Infinity, stop: AT_DEPOT, site: 0, parent });
        }
        yield 8 + extend(parent, set);
      }
    }
    fronts[set].clear();
    if (set === 0 || chained) for (const label of days[set]) yield extend(label, set);
  }
  return days;
}

/** The days of some vehicles. */
interface Share {
  readonly cost: number;
  readonly finish: number;
  readonly day: Label | null;
  readonly others: Share | null;
}

type Better = (cost: number, finish: number, than: Share) => boolean;
const cheaper: Better = (cost, finish, than) => cost < than.cost || (cost === than.cost && finish < than.finish);
const sooner: Better = (_, finish, than) => finish < than.finish;

/** The best share of the most orders among the vehicles, all of them back by `limit`. */
function* bestShare(problem: Problem, days: Label[][], limit: number, isBetter: Better): Task<Share> {
  const { chained, request, maxTrips } = problem;
  const shares: (Share | null)[] = days.map(() => null);
  shares[0] = { cost: 0, finish: request.shiftStart, day: null, others: null };
  for (let vehicle = 0; vehicle < (chained ? request.vehicles : maxTrips); vehicle++) {
    // Going down, each set builds on smaller sets as they were before this vehicle.
    for (let set = days.length - 1; set > 0; set--) {
      let work = 0;
      for (let own = set; own > 0; own = (own - 1) & set, work++) {
        const others = shares[set ^ own];
        if (!others) continue;
        for (const day of days[own]) {
          const [cost, finish, best] = [others.cost + day.cost, Math.max(others.finish, day.time), shares[set]];
          if (finish <= limit && (!best || isBetter(cost, finish, best))) shares[set] = { cost, finish, day, others };
        }
      }
      yield 4 * work;
    }
  }
  let [best, served] = [shares[0], 0];
  shares.forEach((share, set) => {
    const count = ordersIn(problem, set);
    if (share && (count > served || (count === served && isBetter(share.cost, share.finish, best)))) {
      [best, served] = [share, count];
    }
  });
  return best;
}

function tripsOf(day: Label): PlannedTrip[] {
  const trips: PlannedTrip[] = [];
  for (let label = day; label.parent; label = label.parent) {
    if (label.stop === AT_DEPOT) trips.unshift({ stops: [], sites: [] });
    else {
      trips[0].stops.unshift(label.stop);
      trips[0].sites.unshift(label.site);
    }
  }
  return trips;
}

/** The best plan there is, for a problem of at most {@link EXACT_STOPS} stops. */
export function* solveExactly(problem: Problem): Task<{ plan: Plan; cost: number }> {
  const days = yield* vehicleDays(problem);
  let limit = Infinity;
  if (problem.request.objective === 'finish') limit = loosen((yield* bestShare(problem, days, limit, sooner)).finish);
  const best = yield* bestShare(problem, days, limit, cheaper);
  const plan: Plan = [];
  for (let share: Share | null = best; share?.day; share = share.others) plan.push(tripsOf(share.day));
  return { plan, cost: best.cost };
}
