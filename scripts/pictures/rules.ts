import { findPath, withRules } from 'gridroute';
import { endsOf, type Figure, found, map, pathScene, row } from './figure.ts';

function portal(): Figure {
  const grid = map(`
    ......#.....
    .S....#.....
    ......#...G.
    ...a..#.b...
    ......#.....
    ......#.....
    ............`);
  const without = pathScene(withRules(grid, {}), 'No portal');
  grid.addPortal(grid.markers('a')[0], grid.markers('b')[0], 1);
  return row(without, pathScene(grid, 'addPortal(a, b, 1)'));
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
  return row(pathScene(grid, 'Blocked both ways'), {
    ...pathScene(ledge, 'Blocked one way'),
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
  return row(pathScene(grid, 'unitSize: 1'), pathScene(withRules(grid, { unitSize: 2 }), 'unitSize: 2'));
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
  return row(pathScene(grid, 'clearance: 0'), pathScene(withRules(grid, { clearance: 1.5 }), 'clearance: 1.5'));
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
  return row(...[1, 2].map((cost) => pathScene(withRules(grid, { diagonalCost: cost }), `diagonalCost: ${cost}`)));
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
    panels: rules.map((rule) => pathScene(withRules(grid, { cornerCutting: rule }), `cornerCutting: '${rule}'`)),
    cellSize: 30,
  };
}

/** A picture for each rule of movement. */
export const RULE_FIGURES: Record<string, () => Figure> = {
  portal,
  'thin-wall': thinWall,
  'unit-size': unitSize,
  clearance,
  'diagonal-cost': diagonalCost,
  'corner-cutting': cornerCutting,
};
