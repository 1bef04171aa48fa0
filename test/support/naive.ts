// The movement rules and Dijkstra's search, written as plainly as possible. Nothing here comes from src/.

import { areNeighbours, facingName, nearestCopy, neighboursOf, wrapped } from './geometry.ts';

const same = (a, b) => a.x === b.x && a.y === b.y;

function isWall(world, column, row) {
  const { x, y } = wrapped(world, column, row);
  return (world.costs[y]?.[x] ?? Infinity) === Infinity;
}

function findEdge(world, edges, ax, ay, bx, by) {
  const [a, b] = [wrapped(world, ax, ay), wrapped(world, bx, by)];
  return edges.find(({ from, to }) => same(from, a) && same(to, b));
}

const isBlocked = (world, ...ends) => findEdge(world, world.edges, ...ends) !== undefined;

/** The cells under the unit, not yet brought back across a seam. */
export function covered(world, { x, y }) {
  const size = world.rules.unitSize ?? 1;
  const cells = [];
  for (let dy = 0; dy < size; dy++) for (let dx = 0; dx < size; dx++) cells.push({ x: x + dx, y: y + dy });
  return cells;
}

/** The extra cost of a step by (dx, dy): the highest that any cell of the unit would pay. */
export function extraCost(world, from, dx, dy) {
  if (!world.edgeCosts?.length) return 0;
  const extraOf = ({ x, y }) => findEdge(world, world.edgeCosts, x, y, x + dx, y + dy)?.cost ?? 0;
  return Math.max(...covered(world, from).map(extraOf));
}

export function canStand(world, cell) {
  if (!world.rules.unitSize && !world.rules.clearance) return !isWall(world, cell.x, cell.y);
  const cells = covered(world, cell);
  if (cells.some(({ x, y }) => isWall(world, x, y))) return false;
  for (const a of cells) {
    for (const b of cells) {
      const beside = Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
      if (beside && isBlocked(world, a.x, a.y, b.x, b.y) && isBlocked(world, b.x, b.y, a.x, a.y)) return false;
    }
  }
  const clearance = world.rules.clearance ?? 0;
  const around = Math.ceil(clearance);
  for (let dy = -around; dy <= around; dy++) {
    for (let dx = -around; dx <= around; dx++) {
      const distance = Math.hypot(Math.max(0, Math.abs(dx) - 0.5), Math.max(0, Math.abs(dy) - 0.5));
      if (distance < clearance && isWall(world, cell.x + dx, cell.y + dy)) return false;
    }
  }
  return true;
}

/** What the unit pays, per unit of length, to enter a position. */
export function enterCost(world, cell) {
  const cells = covered(world, cell).map(({ x, y }) => wrapped(world, x, y));
  return Math.max(...cells.map(({ x, y }) => world.costs[y][x]));
}

/** The cost of one step on foot, or Infinity if it is not allowed. */
export function stepCost(world, from, to) {
  const { moves = 4, cornerCutting = 'never', diagonalCost = Math.SQRT2 } = world.rules;
  if (!areNeighbours(world, from, to)) return Infinity;
  const copy = nearestCopy(world, from, to);
  const [dx, dy] = [copy.x - from.x, copy.y - from.y];
  const diagonal = dx !== 0 && dy !== 0 && !world.rules.hex;
  if (diagonal && moves === 4) return Infinity;
  if (!canStand(world, from) || !canStand(world, to)) return Infinity;
  for (const { x, y } of world.edges.length > 0 ? covered(world, from) : []) {
    if (isBlocked(world, x, y, x + dx, y + dy)) return Infinity;
    if (!diagonal) continue;
    if (isBlocked(world, x, y, x + dx, y) || isBlocked(world, x + dx, y, x + dx, y + dy)) return Infinity;
    if (isBlocked(world, x, y, x, y + dy) || isBlocked(world, x, y + dy, x + dx, y + dy)) return Infinity;
  }
  const extra = extraCost(world, from, dx, dy);
  if (!diagonal) return enterCost(world, to) + extra;
  const shutSides = !canStand(world, { x: to.x, y: from.y }) + !canStand(world, { x: from.x, y: to.y });
  return shutSides > { never: 0, 'one-wall': 1, always: 2 }[cornerCutting]
    ? Infinity
    : diagonalCost * enterCost(world, to) + extra;
}

/** The moves from one cell to another: { to, cost, heading }. A heading is a `facingName` on foot and null for a hop. */
export function movesBetween(world, from, to) {
  const cost = stepCost(world, from, to);
  const moves = cost < Infinity ? [{ to, cost, heading: facingName(world, from, to) }] : [];
  for (const portal of world.portals) {
    const joins = portal.from.x === from.x && portal.from.y === from.y && portal.to.x === to.x && portal.to.y === to.y;
    if (joins && canStand(world, from) && canStand(world, to)) moves.push({ to, cost: portal.cost, heading: null });
  }
  return moves;
}

/** Every move from a cell. */
export function movesFrom(world, from) {
  const ends = neighboursOf(world, from);
  for (const portal of world.portals) {
    if (same(portal.from, from) && !areNeighbours(world, from, portal.to)) ends.push(portal.to);
  }
  const moves = [];
  for (const to of ends) moves.push(...movesBetween(world, from, to));
  return moves;
}

/** The `facingName` for the `heading` option of a query that starts at `from`. */
export function headingName(world, from, heading) {
  if (!heading?.x && !heading?.y) return null;
  return facingName(world, from, { x: from.x + heading.x, y: from.y + heading.y });
}

export const isTurn = (before, after) => before !== null && after !== null && before !== after;

/** The keys, as bits, that the unit picks up at a position: those under its body. */
export function keysAt(world, locks, cell) {
  const isUnder = (key) => covered(world, cell).some(({ x, y }) => same(wrapped(world, x, y), key));
  return locks.reduce((bits, { key }, i) => bits | ([key].flat().some(isUnder) << i), 0);
}

/** Whether a unit with these keys may enter a position: it would fit there if the other doors were walls. */
export function doorsAllow(world, locks, keys, cell) {
  const shut = locks.flatMap(({ doors }, i) => (keys & (1 << i) ? [] : doors));
  if (shut.length === 0) return true;
  if (!world.rules.unitSize && !world.rules.clearance) return !shut.some((door) => same(door, cell));
  const costs = world.costs.map((row) => [...row]);
  for (const { x, y } of shut) costs[y][x] = Infinity;
  return canStand({ ...world, costs }, cell);
}

/** costs[y][x] of the cheapest path from the nearest of `from` (a cell or a list); Infinity where there is none. */
export function naiveCosts(world, from, { turnCost = 0, heading = undefined, locks = [], stopsAt = () => false } = {}) {
  const costs = world.costs.map((row) => row.map(() => Infinity));
  const settled = new Set();
  const starts = [from].flat().filter((cell) => canStand(world, cell));
  const open = starts.map((cell) => ({
    cell,
    cost: 0,
    isStart: true,
    keys: keysAt(world, locks, cell),
    heading: turnCost ? headingName(world, cell, heading) : null,
  }));
  while (open.length > 0) {
    let least = 0;
    for (let i = 1; i < open.length; i++) if (open[i].cost < open[least].cost) least = i;
    const [state] = open.splice(least, 1);
    const { x, y } = state.cell;
    if (settled.has(`${x} ${y} ${state.heading} ${state.keys}`)) continue;
    settled.add(`${x} ${y} ${state.heading} ${state.keys}`);
    costs[y][x] = Math.min(costs[y][x], state.cost);
    if (!state.isStart && stopsAt(state.cell)) continue;
    for (const move of movesFrom(world, state.cell)) {
      const cost = state.cost + move.cost + (isTurn(state.heading, move.heading) ? turnCost : 0);
      if (!doorsAllow(world, locks, state.keys, move.to)) continue;
      const keys = state.keys | keysAt(world, locks, move.to);
      const next = { cell: move.to, cost, keys, heading: turnCost ? move.heading : null };
      if (!settled.has(`${move.to.x} ${move.to.y} ${next.heading} ${keys}`)) open.push(next);
    }
  }
  return costs;
}

/** The cost of the cheapest path between any of `from` and any of `to`, or Infinity. */
export function naiveCost(world, from, to, options = {}) {
  const costs = naiveCosts(world, from, options);
  return Math.min(...[to].flat().map(({ x, y }) => costs[y][x]));
}
