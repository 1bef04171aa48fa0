// What a grid costs apart from long searches: memory, building, short and hopeless queries, and running as a job.
import { createGrid, findPath, findPathJob, type Grid, gridFromRows, type Rules } from 'gridroute';
import { noise, seeded } from '../lib/generated-maps.ts';
import type { Pathfinding } from '../lib/path-peers.ts';
import { peer } from '../lib/peers.ts';
import { printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { retainedBytes, timeWarm } from '../lib/timing.ts';

const LARGE: number = settings.quick ? 1024 : 4096;

/** A noisy grid after the searches that use most memory: across the map, and to a corner that is walled in. */
function usedGrid(side: number, weighted: boolean, rules: Rules): Grid {
  const random = seeded(side);
  const row = new Uint8Array(side);
  const cost = (_: number, x: number, y: number): number => {
    const corner = Math.min(Math.max(x, y), Math.max(side - 1 - x, side - 1 - y));
    if (x + y > side && corner === 1) return Infinity;
    return corner > 8 && random(8) === 0 ? Infinity : 1 + (weighted ? random(5) : 0);
  };
  const grid = gridFromRows(new Array<Uint8Array>(side).fill(row), { cost, ...rules });
  for (const end of [side - 3, side - 1]) findPath(grid, { from: { x: 0, y: 0 }, to: { x: end, y: end } });
  return grid;
}

function memory(): void {
  const kinds: [string, boolean, Rules][] = [
    ['uniform, 4 moves', false, {}],
    ['uniform, 8 moves', false, { moves: 8 }],
    ['weighted, 8 moves', true, { moves: 8 }],
  ];
  const perCell = kinds.map(([, weighted, rules]) =>
    [512, LARGE].map((side) => retainedBytes(() => usedGrid(side, weighted, rules)).bytes / side ** 2),
  );
  const rows = kinds.map(([name], i) => [name, ...perCell[i]]);
  printTable('Bytes a cell, working memory included', ['grid', '512²', `${LARGE}²`], rows);
  printTarget('most bytes a cell', Math.max(...perCell.flat()), 'at most', 32);
}

function building(): void {
  const rows = noise(512, 20, seeded(1));
  const theirs = new (peer<Pathfinding>('pathfinding').Grid)(rows);
  const ours = timeWarm(() => gridFromRows(rows, { moves: 8 }));
  const clone = timeWarm(() => theirs.clone());
  printTable(
    'Building a 512² grid',
    ['call', 'ms'],
    [
      ['gridFromRows', ours],
      ['clone() in pathfinding', clone],
    ],
  );
  printTarget('gridFromRows over clone()', ours / clone, 'at most', 1);
}

function shortQueries(): void {
  const micros = (action: () => unknown): number =>
    timeWarm(() => {
      for (let i = 0; i < 1000; i++) action();
    }, 100);
  const columns = [64, LARGE].map((side) => {
    const middle = side / 2;
    const query = { from: { x: middle - 4, y: middle }, to: { x: middle + 5, y: middle + 1 } };
    const hopeless = { from: query.from, to: { x: 0, y: 0 } };
    const avoid = Array.from({ length: 10 }, (_, i) => ({ x: middle + 2, y: middle - 5 + i }));
    const [four, eight, weighted] = [
      createGrid(side, side),
      createGrid(side, side, { moves: 8 }),
      createGrid(side, side),
    ];
    for (const grid of [four, eight, weighted]) {
      for (let y = -3; y <= 3; y++) grid.setCost({ x: middle, y: middle + y }, Infinity);
      for (const x of [0, 1]) grid.setCost({ x, y: 1 - x }, Infinity);
    }
    weighted.setCost({ x: 5, y: 5 }, 3);
    findPath(eight, hopeless);
    return [
      ...[four, eight, weighted].map((grid) => micros(() => findPath(grid, query))),
      micros(() => findPath(eight, query, { avoid })),
      micros(() => findPath(eight, hopeless)),
      micros(() => findPathJob(eight, query).step(Infinity)),
    ];
  });
  const names = [
    '4 moves',
    '8 moves',
    'weighted',
    'avoiding 10 cells',
    'unreachable, asked again',
    '8 moves, as a job',
  ];
  const rows = names.map((name, i) => [name, columns[0][i], columns[1][i]]);
  printTable('A short query round a wall on an open grid: µs', ['query', '64²', `${LARGE}²`], rows);
}

memory();
building();
shortQueries();
