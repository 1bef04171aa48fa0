// Replays a plan from the query alone, and throws at the first rule that it breaks. It shares nothing with the solver.
import assert from 'node:assert/strict';
import { priceRoute } from '../support/validate.ts';
import { sameCell, withWalls } from '../support/world.ts';
import { servingCells } from '../tour/oracle.ts';

const slack = (value) => 1e-9 * Math.max(1, Math.abs(value));
export const within = (value, limit) => value <= limit + slack(value);
export const near = (a, b) => Math.abs(a - b) <= slack(a);
const assertNear = (a, b, what) => assert(near(a, b), `${what} is ${a}, but should be ${b}`);

/** `legsOf(trip)` checks the places of a trip and returns the cost of each leg. */
function replay(query, plan, legsOf) {
  const { orders, vehicles = Infinity, capacity = Infinity, shift = [0, Infinity], reload = false } = query;
  assert.equal(plan.status, 'found');
  assert.deepEqual(JSON.parse(JSON.stringify(plan)), plan);
  const free = new Map();
  const seen = plan.unserved.map(({ order }) => order);
  let total = 0;
  for (const trip of plan.trips) {
    assert(trip.vehicle < vehicles && trip.vehicle === free.size - (free.has(trip.vehicle) ? 1 : 0), 'vehicle number');
    assert(reload || !free.has(trip.vehicle), 'a second trip without reload');
    assert.equal(trip.start, free.get(trip.vehicle) ?? shift[0]);
    assert(trip.visits.length > 0, 'an empty trip');
    const legs = legsOf(trip);
    let time = trip.start;
    trip.visits.forEach(({ order, at }, i) => {
      const { window = [0, Infinity], service = 0 } = orders[order];
      assertNear(at, Math.max(time + legs[i], window[0]), 'the time of a visit');
      assert(within(at, window[1]), 'a missed window');
      time = at + service;
    });
    assertNear(trip.end, time + legs.at(-1), 'the end of a trip');
    assert(within(trip.end, shift[1]), 'past the shift');
    let load = 0;
    for (const order of new Set(trip.visits.map((visit) => visit.order))) {
      const stops = trip.visits.filter((visit) => visit.order === order).map(({ stop }) => stop);
      assert.deepEqual(stops.sort(ascending), [...orders[order].stops.keys()], 'a split order');
      assert(within(trip.end, orders[order].due ?? Infinity), 'a missed due time');
      load += orders[order].load ?? 0;
      seen.push(order);
    }
    assertNear(trip.load, load, 'a load');
    assert(within(load, capacity), 'overloaded');
    const cost = legs.reduce((sum, leg) => sum + leg);
    assertNear(trip.cost, cost, 'the cost of a trip');
    total += cost;
    free.set(trip.vehicle, trip.end);
  }
  assert.deepEqual(seen.sort(ascending), [...orders.keys()], 'each order is served once, or listed');
  assertNear(plan.cost, total, 'the cost');
  assert.equal(plan.finish, Math.max(shift[0], ...free.values()));
  for (const { order, reason } of plan.unserved) {
    assert.equal(reason === 'too-heavy', !within(orders[order].load ?? 0, capacity), 'too-heavy');
    if (reason === 'no-room') assert(!reload && free.size === vehicles, 'no-room beside a free vehicle');
  }
}

const ascending = (a, b) => a - b;

export function validateOnMatrix(costs, query, plan) {
  const { depot = 0, orders } = query;
  replay(query, plan, ({ visits }) => {
    for (const { order, stop, place } of visits) assert([orders[order].stops[stop]].flat().includes(place), 'place');
    const places = [depot, ...visits.map(({ place }) => place), depot];
    const legs = places.slice(1).map((to, i) => (to === places[i] ? 0 : (costs[places[i]][to] ?? Infinity)));
    assert(legs.every(Number.isFinite), 'a leg with no direct step');
    return legs;
  });
}

export function validateOnMap(map, query, plan) {
  const { depot, orders, adjacent, avoid = [] } = query;
  const world = withWalls(map, avoid);
  replay(query, plan, ({ visits, path }) => {
    assert(sameCell(path[0], depot) && sameCell(path.at(-1), depot), 'a trip starts and ends at the depot');
    for (const { order, stop, cell, pathIndex } of visits) {
      assert.deepEqual(path[pathIndex], cell);
      const serving = servingCells(world, orders[order].stops[stop], adjacent);
      assert(
        serving.some((other) => sameCell(other, cell)),
        'a cell that does not serve its stop',
      );
    }
    const marks = [0, ...visits.map(({ pathIndex }) => pathIndex), path.length - 1];
    assert.deepEqual(marks, [...marks].sort(ascending));
    return marks.slice(1).map((to, i) => priceRoute(world, path.slice(marks[i], to + 1)));
  });
}
