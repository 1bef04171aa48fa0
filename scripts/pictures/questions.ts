import { chooseGroup, detours, distanceField, gridFromText, planTour, worstBlocks } from 'gridroute';
import { costText, endsOf, type Figure, found, pathScene } from './figure.ts';

const VALLEY = `
.......#........,,,~~~,,.....
.S.....#.......,,,~~~,,,..#..
.......#..###..,,~~~,,,...#..
..###..#....#..,,~~~,,....#..
....#.......#...,~~~,..####..
....#.......#...,,~~,........
....#####...#....,~~,,.......
............######..,,..###..
..,,,,.............,~~,.#....
.,,,,,,,...........,~~~,#..G.
,,,,,,,,,.....#...,,~~~,#....`;

const WAREHOUSE = `
.............................
..###o########..###########..
..###########o..########o##..
.............................
..############..####o######..
..o###########..###########..
.............................
..############..##########o..
..######o#####..###o#######..
S............................`;

const TOWN = `
.....a.......#.......b.......
..####..###..#..###..####..c.
..####..###..a..###..####....
..####..###.....###..........
S.......###..#..###..a..###..
....b........#..........###.G
..####..###..#..######..###..
.c####..###.....######.......
..####.......#c.........b....`;

const FORT = `
...#.....#......
S..#.....#..##..
.........#...#..
...#..#......#..
...#..#..#...#..
.###..#..###.#..
......#..#......
...#..####..##..
...#.........#.G`;

const VALLEY_COSTS: Record<string, number> = { ',': 2, '~': 5 };

function path(): Figure {
  return {
    panels: [
      pathScene(gridFromText(VALLEY, { costs: VALLEY_COSTS, moves: 8 }), 'findPath', { prefer: 'fewest-turns' }),
    ],
    cellSize: 24,
  };
}

function field(): Figure {
  const grid = gridFromText(VALLEY, { costs: VALLEY_COSTS, moves: 8 });
  const scene = pathScene(grid, 'distanceField', { prefer: 'fewest-turns' });
  const heat = distanceField(grid, { to: endsOf(grid).to });
  const title = 'distanceField: the cost to the goal from every cell';
  return { panels: [{ ...scene, title, heat, labels: { heat: 'cost to the goal' } }], cellSize: 24 };
}

function tour(): Figure {
  const grid = gridFromText(WAREHOUSE, { walls: '#o' });
  const [start] = grid.markers('S');
  const picks = grid.markers('o');
  const { path, order, cost } = found(planTour(grid, { start, stops: picks, end: 'start', adjacent: true }));
  const stops = order.map((stop) => picks[stop]);
  return { panels: [{ grid, from: start, path, stops, title: `planTour → ${costText(cost)}` }], cellSize: 24 };
}

function group(): Figure {
  const grid = gridFromText(TOWN);
  const { from, to } = endsOf(grid);
  const names = ['a', 'b', 'c'];
  const groups = names.map((name) => grid.markers(name));
  const best = found(chooseGroup(grid, { start: from, groups, end: to }));
  const [winner, ...others] = best.ranking.map(({ group, cost }) => ({
    label: `group ${names[group]}, ${costText(cost as number)}`,
    cells: groups[group],
  }));
  const stops = best.order.map((stop) => winner.cells[stop]);
  const title = `chooseGroup → ${winner.label}`;
  return { panels: [{ grid, from, to, path: best.path, stops, marks: others, title }], cellSize: 24 };
}

function block(): Figure {
  const grid = gridFromText(FORT);
  const ends = endsOf(grid);
  const plain = pathScene(grid, 'detours', { prefer: 'fewest-turns' });
  const heat = found(detours(grid, ends)).cells;
  const { blocks, path, cost, baseCost } = found(worstBlocks(grid, { ...ends, count: 2 }));
  return {
    panels: [
      { ...plain, heat, title: 'detours: the cost with one wall more' },
      {
        grid,
        ...ends,
        before: plain.path,
        path,
        blocks,
        title: `worstBlocks → ${costText(cost)}, up from ${baseCost}`,
      },
    ],
    cellSize: 26,
  };
}

/** A picture for each of the four questions, and for distance fields. */
export const QUESTION_FIGURES: Record<string, () => Figure> = { path, tour, group, block, field };
