import { canStand, doorsAllow, headingName, isTurn, keysAt, movesBetween } from './naive.ts';

/** Whether two costs are equal but for rounding. */
export const near = (a, b) => a === b || Math.abs(a - b) <= 1e-9 * Math.min(Math.abs(a), Math.abs(b)) + 1e-12;

export function expectCost(actual, expected, what = 'cost') {
  if (typeof actual !== 'number' || !near(actual, expected)) throw new Error(`${what} is ${actual}, not ${expected}`);
}

/**
 * The route validator: throws unless every move of `path` is allowed, and returns its cost.
 * Where a portal joins neighbours the move may be either, and the cheaper reading counts.
 */
export function priceRoute(world, path, { turnCost = 0, heading = undefined, locks = [] } = {}) {
  if (path.length === 0 || !canStand(world, path[0])) throw new Error('the route does not start on an open cell');
  let readings = [{ cost: 0, heading: headingName(world, path[0], heading) }];
  for (let i = 1, keys = 0; i < path.length; i++) {
    keys |= keysAt(world, locks, path[i - 1]);
    if (!doorsAllow(world, locks, keys, path[i])) throw new Error(`no key for the door at ${JSON.stringify(path[i])}`);
    const moves = movesBetween(world, path[i - 1], path[i]);
    if (moves.length === 0)
      throw new Error(`no move from ${JSON.stringify(path[i - 1])} to ${JSON.stringify(path[i])}`);
    readings = moves.map((move) => ({
      heading: move.heading,
      cost: move.cost + Math.min(...readings.map((r) => r.cost + (isTurn(r.heading, move.heading) ? turnCost : 0))),
    }));
  }
  return Math.min(...readings.map(({ cost }) => cost));
}

/** Throws unless `path` is a legal route from one of `from` to one of `to` that costs `cost`. */
export function expectRoute(world, path, { from, to, cost }, options = {}) {
  const among = (cells, cell) => [cells].flat().some(({ x, y }) => x === cell.x && y === cell.y);
  expectCost(priceRoute(world, path, options), cost, 'the price of the route');
  if (!among(from, path[0])) throw new Error(`the route starts at ${JSON.stringify(path[0])}`);
  if (!among(to, path.at(-1))) throw new Error(`the route ends at ${JSON.stringify(path.at(-1))}`);
}

/** Fills in the cells between the turning points of a path without portal hops. */
export function fillTurns(turns) {
  const path = [turns[0]];
  for (const turn of turns.slice(1)) {
    let { x, y } = path.at(-1);
    const [dx, dy] = [turn.x - x, turn.y - y];
    if (dx !== 0 && dy !== 0 && Math.abs(dx) !== Math.abs(dy)) throw new Error(`no line to ${JSON.stringify(turn)}`);
    while (x !== turn.x || y !== turn.y) {
      x += Math.sign(dx);
      y += Math.sign(dy);
      path.push({ x, y });
    }
  }
  return path;
}
