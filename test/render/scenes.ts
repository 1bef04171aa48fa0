import { distanceField, findPath, gridFromRows, reachable } from 'gridroute';

export const HOSTILE = [
  '<script>alert(1)</script>',
  "\"><a href='x'>&amp;",
  '\x1b[2J\x9b\x07',
  'a\nb\r\0',
  '\u202e\ud800\uffff',
  ']]>$&',
  '倉庫😀',
];

/** A scene with any mixture of rules and layers. */
export function anyScene(roll, side = 40) {
  const [width, height] = [roll.between(1, side), roll.between(1, side)];
  const cell = () => ({ x: roll.below(width), y: roll.below(height) });
  const cells = (most) => Array.from({ length: roll.below(most + 1) }, cell);
  const cost = roll.pick([() => 1, () => roll.pick([1, 3]), () => 0.1 + roll.fraction() * 9, () => Infinity]);
  const grid = gridFromRows(Array(height).fill(Array(width).fill(0)), {
    cost: () => (roll.chance(0.1) ? Infinity : cost()),
    moves: roll.pick([4, 8]),
    ...roll.pick([{}, {}, { unitSize: 2 }, { clearance: 0.8 }]),
  });
  for (const from of cells(3)) {
    const to = cell();
    if (to.x !== from.x || to.y !== from.y) grid.addPortal(from, to, 1);
    if (from.x + 1 < width) grid.blockEdge(from, { x: from.x + 1, y: from.y });
    if (from.y > 0 && from.x > 0) grid.blockEdge(from, { x: from.x - roll.below(2), y: from.y - 1 });
  }
  const [from, to] = [cell(), cell()];
  const way = (detail) => findPath(grid, { from, to }, { closest: true, detail }).path;
  return {
    grid,
    from,
    to: [to, ...cells(2)],
    title: roll.pick([undefined, 'A title '.repeat(roll.below(30)), ...HOSTILE]),
    path: way(roll.pick(['cells', 'turns'])),
    before: roll.chance(0.3) ? way('cells') : undefined,
    smoothed: cells(3),
    stops: cells(roll.pick([0, 3, 120])).map((stop) => ({ ...stop, name: roll.pick([undefined, ...HOSTILE]) })),
    blocks: cells(3),
    marks: cells(7).map(() => ({ label: roll.pick(HOSTILE), cells: cells(4) })),
    heat: roll.pick([
      () => undefined,
      () => distanceField(grid, { to }),
      () => reachable(grid, { from, budget: 9 }),
      () => cells(5).map((place) => ({ cell: place, cost: roll.pick([null, 2, 7]) })),
    ])(),
    labels: { path: roll.pick(HOSTILE), heat: roll.pick(HOSTILE) },
    legend: roll.chance(0.9),
  };
}

export function noise(roll, width, height, cost = () => 1) {
  return gridFromRows(Array(height).fill(Array(width).fill(0)), { cost: () => (roll.chance(0.5) ? Infinity : cost()) });
}
