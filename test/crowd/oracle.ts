// The rules of a crowd and a search of its joint states, written as plainly as possible. Nothing here comes from src/.
import { areNeighbours } from '../support/geometry.ts';
import { canStand, enterCost, movesBetween, movesFrom } from '../support/naive.ts';
import { allCells, sameCell } from '../support/world.ts';

export const keyOf = ({ x, y }) => `${x},${y}`;

/** The cost of a wait or of the cheapest move between two cells; Infinity if there is none. */
export function tickCost(world, from, to) {
  if (sameCell(from, to)) return enterCost(world, from);
  return Math.min(...movesBetween(world, from, to).map(({ cost }) => cost));
}

/** What is wrong with two units' moves in one tick, or null. */
function conflict(world, a, nextA, b, nextB) {
  if (sameCell(nextA, nextB)) return 'share a cell';
  if (sameCell(a, nextB) && sameCell(b, nextA)) return 'swap places';
  if (world.rules.moves !== 8 || a.x === nextA.x || a.y === nextA.y) return null;
  const sides = [keyOf({ x: a.x, y: nextA.y }), keyOf({ x: nextA.x, y: a.y })];
  const across = !sameCell(b, nextB) && sides.includes(keyOf(b)) && sides.includes(keyOf(nextB));
  return across && areNeighbours(world, a, nextA) ? 'cross diagonals' : null;
}

/** Throws unless every unit waits or makes a legal move, and no two collide. */
export function checkTick(world, before, after, label = 'a tick') {
  if (new Set(after.map(keyOf)).size < after.length) throw new Error(`${label}: two units share a cell`);
  const unitAt = new Map(before.map((cell, unit) => [keyOf(cell), unit]));
  before.forEach((from, unit) => {
    const to = after[unit];
    if (sameCell(from, to)) return;
    if (tickCost(world, from, to) === Infinity)
      throw new Error(`${label}: no move from ${keyOf(from)} to ${keyOf(to)}`);
    for (const cell of [to, { x: from.x, y: to.y }, { x: to.x, y: from.y }]) {
      const other = unitAt.get(keyOf(cell)) ?? unit;
      const fault = other !== unit && conflict(world, from, to, before[other], after[other]);
      if (fault) throw new Error(`${label}: units ${unit} and ${other} ${fault}`);
    }
  });
}

/** Replays a plan, and throws unless it and its figures are right. */
export function checkPlan(world, units, plan) {
  const fail = (why) => {
    throw new Error(`bad plan: ${why}`);
  };
  if (plan.status !== 'found') fail(`it is ${plan.reason}`);
  const { paths } = plan;
  if (paths.length !== units.length) fail(`it has ${paths.length} paths`);
  let cost = 0;
  paths.forEach((path, unit) => {
    if (!sameCell(path[0], units[unit].from) || !sameCell(path.at(-1), units[unit].to)) fail(`the ends of ${unit}`);
    if (path.length > 1 && sameCell(path.at(-2), path.at(-1))) fail(`unit ${unit} goes on after it has arrived`);
    for (let tick = 1; tick < path.length; tick++) cost += tickCost(world, path[tick - 1], path[tick]);
  });
  if (plan.ticks !== Math.max(0, ...paths.map((path) => path.length - 1))) fail(`ticks is ${plan.ticks}`);
  const cellsAt = (tick) => paths.map((path) => path[tick] ?? path.at(-1));
  for (let tick = 1; tick <= plan.ticks; tick++) checkTick(world, cellsAt(tick - 1), cellsAt(tick), `tick ${tick}`);
  if (!(Math.abs(cost - plan.cost) <= 1e-9 * cost)) fail(`it costs ${cost}, not ${plan.cost}`);
  if (plan.lowerBound > plan.cost) fail('its bound is above its cost');
}

/** The least cost of any plan, or Infinity: Dijkstra's search over every unit's cell and whether it has stopped. */
export function optimalCost(world, units) {
  const moves = new Map(allCells(world).map((cell) => [keyOf(cell), movesFrom(world, cell)]));
  const choices = ({ cell, stopped }, unit) => {
    const stop = sameCell(cell, units[unit].to) ? [{ cell, stopped: true, cost: 0 }] : [];
    if (stopped) return stop;
    const steps = moves.get(keyOf(cell)).map(({ to, cost }) => ({ cell: to, cost }));
    return [...stop, { cell, cost: enterCost(world, cell) }, ...steps];
  };
  const name = (state) => state.map(({ cell, stopped }) => keyOf(cell) + (stopped ? '!' : ' ')).join('');
  const first = units.map(({ from }) => ({ cell: from }));
  const costs = new Map([[name(first), 0]]);
  const open = [{ state: first, cost: 0 }];
  while (open.length > 0) {
    const least = open.reduce((best, entry, i) => (entry.cost < open[best].cost ? i : best), 0);
    const [{ state, cost }] = open.splice(least, 1);
    if (cost > costs.get(name(state))) continue;
    if (state.every(({ stopped }) => stopped)) return cost;
    let successors = [[]];
    state.forEach((at, unit) => {
      const fits = (next, { cell }) =>
        next.every((other, i) => !conflict(world, at.cell, cell, state[i].cell, other.cell));
      const options = choices(at, unit);
      successors = successors.flatMap((next) => options.filter((one) => fits(next, one)).map((one) => [...next, one]));
    });
    for (const next of successors) {
      const total = next.reduce((sum, choice) => sum + choice.cost, cost);
      if (total >= (costs.get(name(next)) ?? Infinity)) continue;
      costs.set(name(next), total);
      open.push({ state: next, cost: total });
    }
  }
  return Infinity;
}

/** Up to `count` units with distinct starts and distinct goals, on `cells` or anywhere. */
export function randomUnits(roll, world, count, cells = allCells(world).filter((cell) => canStand(world, cell))) {
  const draw = () => {
    const left = [...cells];
    return cells.slice(0, count).map(() => left.splice(roll.below(left.length), 1)[0]);
  };
  const goals = draw();
  return draw().map((from, unit) => ({ from, to: goals[unit] }));
}
