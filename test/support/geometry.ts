// Where cells lie, by plain trigonometry on their centres. Nothing here comes from src/.

const wraps = ({ rules }, axis) => rules.wrap === axis || rules.wrap === 'both';

/** The cell at any column and row, brought back across the seam. Off a side that does not wrap, it stays off the map. */
export function wrapped(world, x, y) {
  const around = (value, size) => ((value % size) + size) % size;
  return { x: wraps(world, 'x') ? around(x, world.width) : x, y: wraps(world, 'y') ? around(y, world.height) : y };
}

/** A cell's centre on a plane where neighbours are 1 apart. */
export function centreOf({ rules: { hex } }, { x, y }) {
  if (!hex) return { x, y };
  const shift = (line) => (Math.abs(line % 2) === (hex.startsWith('odd') ? 1 : 0) ? 0.5 : 0);
  return hex.endsWith('r') ? { x: x + shift(y), y: y * Math.sqrt(0.75) } : { x: x * Math.sqrt(0.75), y: y + shift(x) };
}

/** From one centre to another. */
export function vector(world, from, to) {
  const [a, b] = [centreOf(world, from), centreOf(world, to)];
  return { x: b.x - a.x, y: b.y - a.y };
}

/** Of the copies of `to` on a map that is repeated across its seams, the one nearest to `from`. */
export function nearestCopy(world, from, to) {
  if (!world.rules.wrap) return to;
  const shifts = (axis, size) => (wraps(world, axis) ? [0, -size, size] : [0]);
  const copies = shifts('x', world.width).flatMap((dx) =>
    shifts('y', world.height).map((dy) => ({ x: to.x + dx, y: to.y + dy })),
  );
  const length = (copy) => Math.hypot(...Object.values(vector(world, from, copy)));
  return copies.reduce((best, copy) => (length(copy) < length(best) - 1e-9 ? copy : best));
}

/** The straight distance between two centres, the short way round. Its square is always a multiple of 1/4. */
export function distanceBetween(world, from, to) {
  const { x, y } = vector(world, from, nearestCopy(world, from, to));
  return Math.sqrt(Math.round(4 * (x * x + y * y)) / 4);
}

/** The distance by one of the three metrics. On hexes, the two that are not straight count steps. */
export function distanceBy(world, metric, from, to) {
  if (metric === 'straight') return distanceBetween(world, from, to);
  const { x, y } = vector(world, from, nearestCopy(world, from, to));
  const [dx, dy] = [Math.abs(x), Math.abs(y)];
  if (!world.rules.hex) return metric === 'manhattan' ? dx + dy : Math.max(dx, dy);
  const [along, across] = world.rules.hex.endsWith('r') ? [dx, dy] : [dy, dx];
  const lines = Math.round(across / Math.sqrt(0.75));
  return lines + Math.max(0, along - lines / 2);
}

/** Whether two cells touch: at a side, or squares at a corner. */
export function areNeighbours(world, from, to) {
  if (world.rules.hex) return distanceBetween(world, from, to) === 1;
  const copy = nearestCopy(world, from, to);
  return Math.max(Math.abs(copy.x - from.x), Math.abs(copy.y - from.y)) === 1;
}

/** The cells of the map that touch a cell. */
export function neighboursOf(world, { x, y }) {
  const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => wrapped(world, x + dx, y + dy)));
  return around.filter((cell) => world.costs[cell.y]?.[cell.x] !== undefined && areNeighbours(world, { x, y }, cell));
}

/** Where a unit faces that looks from one cell to another, as 'x,y' of signs. */
export function facingName(world, from, to) {
  const { x, y } = vector(world, from, nearestCopy(world, from, to));
  return `${Math.sign(x)},${Math.sign(y)}`;
}
