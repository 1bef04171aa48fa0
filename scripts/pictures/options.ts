import {
  findPath,
  type Grid,
  gridFromText,
  hasLineOfSight,
  type Rules,
  reachable,
  smoothPath,
  withRules,
} from 'gridroute';
import type { Scene } from 'gridroute/render';
import { cellsOf, endsOf, type Figure, found, routeScene } from './figure.ts';

/** A map whose rows are separated by any white space. */
function map(rows: string, rules: Rules = {}): Grid {
  return gridFromText(rows.trim().split(/\s+/).join('\n'), rules);
}

function row(...panels: Scene[]): Figure {
  return { panels, cellSize: Math.floor(348 / panels[0].grid.width) };
}

function portal(): Figure {
  const grid = map(`
    ......#.....
    .S....#.....
    ......#...G.
    ...a..#.b...
    ......#.....
    ......#.....
    ............`);
  const without = routeScene(withRules(grid, {}), 'No portal');
  grid.addPortal(grid.markers('a')[0], grid.markers('b')[0], 1);
  return row(without, routeScene(grid, 'addPortal(a, b, 1)'));
}

function thinWall(): Figure {
  const grid = map(`
    ............
    ............
    .S........G.
    ............
    ............
    ............`);
  const ledge = withRules(grid, {});
  for (let y = 0; y < 5; y++) {
    const [left, right] = [
      { x: 5, y },
      { x: 6, y },
    ];
    grid.blockEdge(left, right);
    grid.blockEdge(right, left);
    ledge.blockEdge(right, left);
  }
  const { from, to } = endsOf(ledge);
  const before = found(findPath(ledge, { from: to, to: from })).path;
  return row(routeScene(grid, 'Blocked both ways'), {
    ...routeScene(ledge, 'Blocked one way'),
    before,
    labels: { before: 'way back' },
  });
}

function unitSize(): Figure {
  const grid = map(`
    ......#.....
    .S........G.
    ......#.....
    ......#.....
    ......#.....
    ............
    ............
    ......#.....`);
  return row(routeScene(grid, 'unitSize: 1'), routeScene(withRules(grid, { unitSize: 2 }), 'unitSize: 2'));
}

function clearance(): Figure {
  const grid = map(
    `
    ..................
    ..................
    ..................
    ..................
    ......######......
    ......######......
    ......######......
    ......######......
    ......######......
    ..S...######...G..
    ......######......
    ......######......`,
    { moves: 8 },
  );
  return row(routeScene(grid, 'clearance: 0'), routeScene(withRules(grid, { clearance: 1.5 }), 'clearance: 1.5'));
}

function diagonalCost(): Figure {
  const grid = map(
    `
    ............
    ............
    .....##.....
    ....####....
    ...######...
    S.########.G
    ............`,
    { moves: 8, cornerCutting: 'always' },
  );
  grid.setCost({ x: 5, y: 6 }, 3);
  grid.setCost({ x: 6, y: 6 }, 3);
  return row(...[1, 2].map((cost) => routeScene(withRules(grid, { diagonalCost: cost }), `diagonalCost: ${cost}`)));
}

function cornerCutting(): Figure {
  const grid = map(
    `
    ......#...
    .S...#....
    ....#.....
    ...#....G.
    ..#.......
    ..........
    ..........`,
    { moves: 8 },
  );
  const rules = ['never', 'one-wall', 'always'] as const;
  return {
    panels: rules.map((rule) => routeScene(withRules(grid, { cornerCutting: rule }), `cornerCutting: '${rule}'`)),
    cellSize: 30,
  };
}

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
  return row(routeScene(grid, 'Plain'), {
    ...routeScene(grid, 'avoid: units', { avoid: cells }),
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
  return row(routeScene(grid, 'Plain'), routeScene(grid, 'closest: true', { closest: true }));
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
  return row(routeScene(grid, 'Plain'), {
    ...routeScene(grid, 'within: 2.5', { within: 2.5 }),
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
    ...routeScene(grid, `maxCost: ${budget}`, { maxCost: budget }),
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
  return row(routeScene(grid, 'Plain'), routeScene(grid, 'turnCost: 2', { turnCost: 2 }));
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
    routeScene(grid, `heading: { x: ${x}, y: ${y} }`, { turnCost: 1, heading: { x, y } });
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
      routeScene(grid, `prefer: '${choice}'`, { prefer: choice }),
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
  const scene = routeScene(grid, 'findPath');
  const { path = [], ...rest } = scene;
  return row(scene, {
    ...rest,
    before: path,
    smoothed: smoothPath(grid, path),
    title: 'smoothPath',
    labels: { before: 'route' },
  });
}

/** A picture for each rule and option of movement. */
export const OPTION_FIGURES: Record<string, () => Figure> = {
  portal,
  'thin-wall': thinWall,
  'unit-size': unitSize,
  clearance,
  'diagonal-cost': diagonalCost,
  'corner-cutting': cornerCutting,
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
