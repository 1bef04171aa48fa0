// Lines of sight by plain geometry: the line is tried against every cell, edge and corner near it in turn.
import { centreOf, nearestCopy, vector, wrapped } from '../../support/geometry.ts';
import { canStand, enterCost, extraCost, stepCost } from '../../support/naive.ts';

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

/** The cells in and around the box of a line. Across a seam they lie off the map, as the line's end does. */
function cellsAround(from, to, margin) {
  const cells = [];
  for (let y = Math.min(from.y, to.y) - margin; y <= Math.max(from.y, to.y) + margin; y++) {
    for (let x = Math.min(from.x, to.x) - margin; x <= Math.max(from.x, to.x) + margin; x++) cells.push({ x, y });
  }
  return cells;
}

/** When the line, moved sideways by `nudge`, is nearer to a hex's centre than to that of any hex around it. */
function hexOverlap(world, from, to, hex, nudge) {
  const [line, origin, centre] = [vector(world, from, to), centreOf(world, from), centreOf(world, hex)];
  const start = { x: origin.x - nudge * line.y - centre.x, y: origin.y + nudge * line.x - centre.y };
  let [first, last] = [0, 1];
  for (const side of cellsAround(hex, hex, 1).map((cell) => vector(world, hex, cell))) {
    if (Math.abs(Math.hypot(side.x, side.y) - 1) > TINY) continue;
    const [room, speed] = [0.5 - start.x * side.x - start.y * side.y, line.x * side.x + line.y * side.y];
    if (speed > TINY) last = Math.min(last, room / speed);
    else if (speed < -TINY) first = Math.max(first, room / speed);
    else if (room < -TINY) return null;
  }
  return last - first > TINY ? [first, last] : null;
}

/** Each reading of the line: its cells in order, with its length inside each. Hexes have two, one to either side. */
function crossings(world, from, goal) {
  const to = nearestCopy(world, from, goal);
  const length = Math.hypot(...Object.values(vector(world, from, to)));
  return (world.rules.hex ? [1e-6, -1e-6] : [0]).map((nudge) => {
    const timesIn = (cell, by) =>
      world.rules.hex ? hexOverlap(world, from, to, cell, by) : overlap(from, to, cell, { x: 0.5, y: 0.5 });
    return cellsAround(from, to, 1)
      .map((cell) => ({ cell, times: timesIn(cell, nudge) }))
      .filter(({ times }) => times)
      .sort((a, b) => a.times[0] - b.times[0])
      .map(({ cell }) => ({
        cell,
        length: (timesIn(cell, 0) ?? [0, 0]).reduce((first, last) => last - first) * length,
      }));
  });
}

/** Whether an eye sees from one centre to another: the line, moved a little to one side or the other, cuts no wall. */
export function naiveEye(world, from, goal, isOpaque = ({ x, y }) => world.costs[y][x] === Infinity) {
  const to = nearestCopy(world, from, goal);
  const isEnd = ({ x, y }) => (x === from.x && y === from.y) || (x === to.x && y === to.y);
  const walls = cellsAround(from, to, 1).filter((cell) => {
    const home = wrapped(world, cell.x, cell.y);
    return !isEnd(cell) && (world.costs[home.y]?.[home.x] === undefined || isOpaque(home));
  });
  return [1e-6, -1e-6].some((nudge) => {
    if (world.rules.hex) return !walls.some((wall) => hexOverlap(world, from, to, wall, nudge));
    const moved = ({ x, y }) => ({ x: x - nudge * (to.y - from.y), y: y + nudge * (to.x - from.x) });
    return !walls.some((wall) => overlap(moved(from), moved(to), wall, { x: 0.5, y: 0.5 }));
  });
}

/** The extra cost between two cells of a line. With 4 moves, a corner costs what the worse path round it does. */
function extraBetween(world, a, b) {
  const extra = (from, to) => extraCost(world, from, to.x - from.x, to.y - from.y);
  if (world.rules.hex || world.rules.moves === 8 || a.x === b.x || a.y === b.y) return extra(a, b);
  return Math.max(
    ...[
      { ...a, x: b.x },
      { ...a, y: b.y },
    ].map((side) => extra(a, side) + extra(side, b)),
  );
}

export function priceLine(world, from, to) {
  const priceOf = ({ cell, length }, i, cells) =>
    length * enterCost(world, cell) + (i > 0 ? extraBetween(world, cells[i - 1].cell, cell) : 0);
  return Math.max(...crossings(world, from, to).map((cells) => cells.map(priceOf).reduce((sum, part) => sum + part)));
}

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
  const near = cellsAround(from, to, 3);
  const home = ({ x, y }) => wrapped(world, x, y);
  const walls = near.filter((cell) => world.costs[home(cell).y]?.[home(cell).x] === Infinity);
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
  const copiesOf = (edge) => {
    const end = nearestCopy(world, edge.from, edge.to);
    const starts = near.filter((cell) => home(cell).x === edge.from.x && home(cell).y === edge.from.y);
    return starts.map(({ x, y }) => ({
      from: { x, y },
      to: { x: x + end.x - edge.from.x, y: y + end.y - edge.from.y },
    }));
  };
  const edges = [...world.edges, ...world.edgeCosts.filter(({ cost }) => cost === Infinity)];
  return walls.some(({ x, y }) => touches(x, y, 1, 1)) || edges.flatMap(copiesOf).some(opposes);
}

export function naiveSight(world, from, goal) {
  const { hex, moves } = world.rules;
  const rules = hex || moves === 8 ? world.rules : { ...world.rules, moves: 8, cornerCutting: 'never' };
  const bare = { ...world, rules, edgeCosts: [] };
  const mayStep = (a, b) => stepCost(bare, wrapped(world, a.x, a.y), wrapped(world, b.x, b.y)) < Infinity;
  const passes = (cells) => cells.every(({ cell }, i) => i === 0 || mayStep(cells[i - 1].cell, cell));
  if (!canStand(world, from) || !crossings(world, from, goal).every(passes)) return false;
  if (priceLine(world, from, goal) === Infinity) return false;
  if (hex) return true;
  const to = nearestCopy(world, from, goal);
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const isWall = (x, y) => !canStand({ ...world, rules: { wrap: rules.wrap } }, { x, y });
  const slips = ({ cell: b }, i, cells) =>
    i > 0 && isWall(cells[i - 1].cell.x, b.y) && isWall(b.x, cells[i - 1].cell.y);
  if (rules.clearance && crossings(world, from, goal)[0].some(slips)) return false;
  // Only a rule that allows cutting corners lets the body touch a wall, and only on a true diagonal.
  return dx === dy ? rules.cornerCutting !== 'never' || !bodyHits(bare, from, to) : !bodyHits(world, from, to);
}
