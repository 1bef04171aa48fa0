import { hasLineOfSight, reachable, smoothPath } from 'gridroute';
import type { Scene } from 'gridroute/render';
import { cellsOf, endsOf, type Figure, map, pathScene, row } from './figure.ts';

function avoid(): Figure {
  const grid = map(`
    ......#.....
    ......#.....
    .S....u...G.
    ....u.#.....
    ......#.u...
    ............
    ......#.....`);
  const cells = grid.markers('u');
  return row(pathScene(grid, 'Plain'), {
    ...pathScene(grid, 'avoid: units', { avoid: cells }),
    marks: [{ label: 'avoided', cells }],
  });
}

function closest(): Figure {
  const grid = map(`
    ............
    ......######
    ...#..#....#
    .S.#..#.G..#
    ...#..#....#
    ...#..######
    ............`);
  return row(pathScene(grid, 'Plain'), pathScene(grid, 'closest: true', { closest: true }));
}

function within(): Figure {
  const grid = map(`
    ............
    ............
    ...#........
    S..#.....G..
    ...#........
    ...#........
    ............`);
  const { to } = endsOf(grid);
  const cells = cellsOf(grid).filter(({ x, y }) => Math.hypot(x - to.x, y - to.y) <= 2.5);
  return row(pathScene(grid, 'Plain'), {
    ...pathScene(grid, 'within: 2.5', { within: 2.5 }),
    marks: [{ label: 'near enough', cells }],
  });
}

function maxCost(): Figure {
  const grid = map(`
    ....#.......
    ....#.......
    .S..#...G...
    ....#.......
    ....#.......
    ....#.......
    ............`);
  const { from } = endsOf(grid);
  const limited = (budget: number): Scene => ({
    ...pathScene(grid, `maxCost: ${budget}`, { maxCost: budget }),
    heat: reachable(grid, { from, budget }),
  });
  return row(limited(10), limited(15));
}

function turnCost(): Figure {
  const grid = map(`
    ............
    .##########.
    .##########.
    .##...#...#.
    S...#...#..G
    ############`);
  return row(pathScene(grid, 'Plain'), pathScene(grid, 'turnCost: 2', { turnCost: 2 }));
}

function heading(): Figure {
  const grid = map(`
    ............
    .S..........
    ............
    ....####....
    ............
    ..........G.
    ............`);
  const facing = (x: number, y: number): Scene =>
    pathScene(grid, `heading: { x: ${x}, y: ${y} }`, { turnCost: 1, heading: { x, y } });
  return row(facing(1, 0), facing(0, 1));
}

function prefer(): Figure {
  const grid = map(`
    S...........
    ............
    ............
    ............
    ............
    ............
    ...........G`);
  return row(
    ...(['fewest-turns', 'straight-line'] as const).map((choice) =>
      pathScene(grid, `prefer: '${choice}'`, { prefer: choice }),
    ),
  );
}

function lineOfSight(): Figure {
  const grid = map(
    `
    ........................
    ..............#.........
    .......##.....#.........
    .......##.....#.........
    ........................
    ...S..................G.
    ...........#............
    ........................
    .....#..........###.....
    .....#..................
    ........................`,
    { moves: 8 },
  );
  const { from } = endsOf(grid);
  const cells = cellsOf(grid).filter((to) => grid.canStand(to) && !hasLineOfSight(grid, { from, to }));
  const title = 'hasLineOfSight from the viewer to each cell';
  return {
    panels: [{ grid, from, title, marks: [{ label: 'out of sight', cells }], labels: { from: 'viewer' } }],
    cellSize: 26,
  };
}

function smooth(): Figure {
  const grid = map(
    `
    ................
    ................
    ..........#.....
    ..........#...G.
    ######....#.....
    ..........#.....
    ..........######
    S...............`,
    { moves: 8 },
  );
  const scene = pathScene(grid, 'findPath');
  const { path = [], ...rest } = scene;
  return row(scene, {
    ...rest,
    before: path,
    smoothed: smoothPath(grid, path),
    title: 'smoothPath',
    labels: { before: 'route' },
  });
}

/** A picture for each option of findPath, and for sight and smoothing. */
export const OPTION_FIGURES: Record<string, () => Figure> = {
  avoid,
  closest,
  within,
  'max-cost': maxCost,
  'turn-cost': turnCost,
  heading,
  prefer,
  'line-of-sight': lineOfSight,
  smooth,
};
