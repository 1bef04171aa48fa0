// Lines of sight by plain geometry: the line is tried against every cell, edge and corner of the map in turn.
import { canStand, enterCost, stepCost } from '../../support/naive.ts';
import { allCells } from '../../support/world.ts';

const TINY = 1e-9;

/** When, from 0 to 1, the line is strictly within `half` of a point along both axes: [first, last], or null. */
function overlap(from, to, point, half) {
  let [first, last] = [0, 1];
  for (const axis of ['x', 'y']) {
    const [offset, speed] = [point[axis] - from[axis], to[axis] - from[axis]];
    if (speed === 0 && Math.abs(offset) >= half[axis]) return null;
    if (speed === 0) continue;
    const times = [(offset - half[axis]) / speed, (offset + half[axis]) / speed];
    [first, last] = [Math.max(first, Math.min(...times)), Math.min(last, Math.max(...times))];
  }
  return last - first > TINY ? [first, last] : null;
}

/** The cells that the line passes through, in order, each with the length of the line inside it. */
function crossed(world, from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return allCells(world)
    .map((cell) => ({ cell, times: overlap(from, to, cell, { x: 0.5, y: 0.5 }) }))
    .filter(({ times }) => times)
    .sort((a, b) => a.times[0] - b.times[0])
    .map(({ cell, times }) => ({ cell, length: (times[1] - times[0]) * length }));
}

export const priceLine = (world, from, to) =>
  crossed(world, from, to).reduce((sum, { cell, length }) => sum + length * enterCost(world, cell), 0);

/** The least distance from the line to a cell's square, by ternary search: the distance is convex along the line. */
function distanceTo(from, to, cell) {
  const gap = (axis, t) => Math.max(0, Math.abs(from[axis] + t * (to[axis] - from[axis]) - cell[axis]) - 0.5);
  const at = (t) => Math.hypot(gap('x', t), gap('y', t));
  let [low, high] = [0, 1];
  while (high - low > TINY) {
    const third = (high - low) / 3;
    if (at(low + third) < at(high - third)) high -= third;
    else low += third;
  }
  return at(low);
}

function bodyHits(world, from, to) {
  const { unitSize = 1, clearance = 0 } = world.rules;
  const walls = allCells(world).filter(({ x, y }) => world.costs[y][x] === Infinity);
  if (unitSize === 1) return clearance > 0 && walls.some((wall) => distanceTo(from, to, wall) < clearance - 1e-7);
  const touches = (x, y, width, height) => {
    const shift = (unitSize - 1) / 2;
    return overlap(from, to, { x: x - shift, y: y - shift }, { x: (unitSize + width) / 2, y: (unitSize + height) / 2 });
  };
  const opposes = ({ from: a, to: b }) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    if (dx * dy !== 0 || dx * (to.x - from.x) + dy * (to.y - from.y) <= 0) return false;
    return touches(a.x + dx / 2, a.y + dy / 2, Math.abs(dy), Math.abs(dx));
  };
  return walls.some(({ x, y }) => touches(x, y, 1, 1)) || world.edges.some(opposes);
}

export function naiveSight(world, from, to) {
  const rules = world.rules.moves === 8 ? world.rules : { ...world.rules, moves: 8, cornerCutting: 'never' };
  const cells = crossed(world, from, to).map(({ cell }) => cell);
  if (!canStand(world, from)) return false;
  if (cells.some((cell, i) => i > 0 && stepCost({ ...world, rules }, cells[i - 1], cell) === Infinity)) return false;
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  // Only a rule that allows cutting corners lets the body touch a wall, and only on a true diagonal.
  return (dx === dy && rules.cornerCutting !== 'never') || !bodyHits(world, from, to);
}
