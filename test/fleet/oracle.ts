import { allCells, randomCell, randomOpenCell, randomWorld, withWalls } from '../support/world.ts';
import { naiveTable, servingCells } from '../tour/oracle.ts';
import { near, within } from './validator.ts';

/** Tries every sequence of visits, returns to the depot and changes of vehicle. Each stop is a list of places. */
function bruteForce(cost, query) {
  const { depot, orders, vehicles = Infinity, capacity = Infinity, shift = [0, Infinity], reload } = query;
  const stops = orders.flatMap((order) => order.stops.map((places) => ({ order, places })));
  const visited = new Set();
  let best = { served: 0, cost: 0, finish: shift[0] };
  const isBetter = (plan) => {
    if (plan.served !== best.served) return plan.served > best.served;
    return query.objective === 'finish' && !near(plan.finish, best.finish)
      ? plan.finish < best.finish
      : plan.cost < best.cost;
  };
  // `aboard` holds the orders of the present trip.
  const extend = (place, time, aboard, vehicle, plan) => {
    const end = time + cost(place, depot);
    const isWhole = stops.every((stop) => visited.has(stop) || !aboard.includes(stop.order));
    const load = aboard.reduce((sum, order) => sum + (order.load ?? 0), 0);
    if (!within(load, capacity)) return;
    if (
      aboard.length > 0 &&
      isWhole &&
      end < Infinity &&
      aboard.every(({ due = Infinity }) => within(end, Math.min(due, shift[1])))
    ) {
      const closed = {
        served: plan.served + aboard.length,
        cost: plan.cost + cost(place, depot),
        finish: Math.max(plan.finish, end),
      };
      if (isBetter(closed)) best = closed;
      if (reload) extend(depot, end, [], vehicle, closed);
      if (vehicle < vehicles) extend(depot, shift[0], [], vehicle + 1, closed);
    }
    for (const stop of stops.filter((stop) => !visited.has(stop))) {
      const { window = [0, Infinity], service = 0 } = stop.order;
      visited.add(stop);
      for (const next of stop.places) {
        const at = Math.max(time + cost(place, next), window[0]);
        if (at === Infinity || !within(at, window[1])) continue;
        extend(next, at + service, [...new Set([...aboard, stop.order])], vehicle, {
          ...plan,
          cost: plan.cost + cost(place, next),
        });
      }
      visited.delete(stop);
    }
  };
  extend(depot, shift[0], [], 1, best);
  return best;
}

const withStops = (query, placesOf) => ({
  ...query,
  orders: query.orders.map((order) => ({ ...order, stops: order.stops.map(placesOf) })),
});

export function bestOnMatrix(costs, query) {
  const cost = (from, to) => (from === to ? 0 : (costs[from][to] ?? Infinity));
  return bruteForce(cost, { depot: 0, ...withStops(query, (stop) => [stop].flat()) });
}

export function bestOnMap(map, query) {
  const world = withWalls(map, query.avoid ?? []);
  return bruteForce(
    naiveTable(world),
    withStops(query, (stop) => servingCells(world, stop, query.adjacent)),
  );
}

/** Draws orders of `stopCount` stops and the rules of a fleet. `leg` is about the cost from one stop to another. */
function randomFleet(roll, stopCount, leg, drawStop) {
  const maybe = (share, draw) => (roll.chance(share) ? draw() : undefined);
  const time = (most) => Math.round(roll.fraction() * most * 4) * (leg / 4);
  const [timed, batched] = [roll.chance(0.6), roll.chance(0.6)];
  const start = roll.pick([0, 0, 5 * leg]);
  const horizon = 3 + Math.min(stopCount, 20);
  const orders = [];
  for (let left = stopCount; left > 0; left -= orders.at(-1).stops.length) {
    const opens = start + time(horizon / 2);
    orders.push({
      stops: Array.from({ length: Math.min(left, batched ? roll.between(1, 3) : 1) }, drawStop),
      load: maybe(0.9, () => roll.pick([0.1, 0.2, 1, 2, 3, 5])),
      service: maybe(0.4, () => time(1)),
      window: maybe(timed ? 0.4 : 0.1, () => [opens, timed ? opens + time(5) : Infinity]),
      due: maybe(timed ? 0.3 : 0, () => start + time(horizon) + leg),
    });
  }
  return {
    orders,
    vehicles: maybe(0.75, () => roll.between(1, 2 + (stopCount >> 3))),
    capacity: maybe(0.8, () => roll.pick([0.3, 4, 5, 6, 10])),
    shift: [start, timed && roll.chance(0.5) ? start + time(horizon) + 3 * leg : Infinity],
    reload: roll.chance(0.5),
    objective: roll.pick([undefined, 'cost', 'finish']),
  };
}

/** A matrix that may differ by direction, have gaps and break the triangle inequality, and a query on it. */
export function randomMatrixCase(roll, stopCount) {
  const size = roll.between(2, stopCount + 3);
  const [gaps, unit] = [roll.pick([0, 0, 0.1, 0.5]), roll.pick([1, 0.1])];
  const entry = () => (roll.chance(gaps) ? roll.pick([null, Infinity]) : roll.below(roll.pick([10, 10, 40])) * unit);
  const costs = Array.from({ length: size }, () => Array.from({ length: size }, entry));
  if (roll.chance(0.4)) for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) costs[i][j] = costs[j][i];
  const drawStop = () => (roll.chance(0.2) ? [roll.below(size), roll.below(size)] : roll.below(size));
  return { costs, query: { depot: roll.below(size), ...randomFleet(roll, stopCount, 8 * unit, drawStop) } };
}

/** A map that mixes every rule of movement, and a query on it. */
export function randomMapCase(roll, stopCount) {
  const world = randomWorld(roll, { width: roll.between(3, 9), height: roll.between(3, 9) });
  const open = allCells(world)
    .map(({ x, y }) => world.costs[y][x])
    .filter(Number.isFinite);
  const leg = 4 * (open.sort((a, b) => a - b)[open.length >> 1] ?? 1);
  const drawCell = () => (roll.chance(0.85) ? randomOpenCell : randomCell)(roll, world);
  // A profile prices no edge into a wall, so it cannot say from which side a wall may not be reached.
  const mayTouch = !world.rules.unitSize && !world.rules.clearance && !(world.profiled && world.edgeCosts.length > 0);
  const query = {
    depot: randomOpenCell(roll, world),
    ...randomFleet(roll, stopCount, leg, () => (roll.chance(0.2) ? [drawCell(), drawCell()] : drawCell())),
    adjacent: mayTouch && roll.chance(0.4),
    avoid: roll.chance(0.2) ? [randomCell(roll, world)] : undefined,
  };
  return { world, query };
}
