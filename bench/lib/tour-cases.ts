import { readFileSync } from 'node:fs';
import { type Cell, type Grid, gridFromRows, type TourQuery } from 'gridroute';
import { readMatrix } from 'gridroute/formats';
import { caves, type Draw, maze, noise, rooms, seeded, withQueries } from './generated-maps.ts';
import { sharedFolder } from './settings.ts';
import type { Instance } from './tour-peers.ts';

export interface Case extends Instance {
  asymmetric: boolean;
  /** The published optimum. A generated case has none, and is measured against our own bound. */
  optimum?: number;
}

function shuffled<Item>(items: readonly Item[], random: Draw): Item[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = random(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

/** Cells that all reach each other, in a random order. */
export function scatter(rows: number[][], count: number, random: Draw): Cell[] {
  return shuffled(withQueries('', rows, count, random).queries, random).map(({ from }) => from);
}

/** 200×100 cells: double racks between aisles two wide, with a cross aisle every 25 rows. */
export function warehouse(): number[][] {
  const isRack = (x: number, y: number): boolean => x % 4 > 1 && x < 198 && y % 25 > 1 && y < 98;
  return Array.from({ length: 100 }, (_, y) => Array.from({ length: 200 }, (_, x) => +isRack(x, y)));
}

/** A closed or open tour of scattered stops on one of four kinds of map, with 4 moves or 8, by turns. */
export function gridCase(index: number, side: number, count: number): { name: string; grid: Grid; query: TourQuery } {
  const random = seeded(100 + index);
  const [name, draw] = Object.entries({
    noise: () => noise(side, 20, random),
    caves: () => caves(side, 24, 0.58, random),
    rooms: () => rooms(side, 16, random),
    maze: () => maze(side, 2, random),
  })[index % 4];
  const rows = draw();
  const moves = (index + (index >> 2)) % 2 ? 8 : 4;
  const [start, ...stops] = scatter(rows, count + 1, random);
  const query: TourQuery = { start, stops, end: index % 3 === 2 ? 'anywhere' : 'start' };
  return { name: `${name}, ${moves} moves`, grid: gridFromRows(rows, { moves }), query };
}

async function readCase(folder: string, name: string, optimum: number): Promise<Case> {
  const asymmetric = /^(ftv|kro124)/.test(name);
  const text = readFileSync(`${folder}/${name}.${asymmetric ? 'atsp' : 'tsp'}`, 'utf8');
  const { costs } = await readMatrix(text);
  const order = shuffled([...costs.keys()], seeded(costs.length));
  const lines = text.split('NODE_COORD_SECTION')[1]?.trim().split('\n');
  const pointOf = (city: number): Cell => {
    const [, x, y] = lines[city].trim().split(/\s+/).map(Number);
    return { x, y };
  };
  const points = lines && order.map(pointOf);
  return { name, asymmetric, optimum, points, costs: order.map((from) => order.map((to) => costs[from][to])) };
}

function generateCase(size: number, asymmetric: boolean): Case {
  const random = seeded(size);
  const points = Array.from({ length: size }, () => ({ x: random(10000), y: random(10000) }));
  const cost = (a: Cell, b: Cell): number =>
    Math.round(Math.hypot(a.x - b.x, a.y - b.y)) + (asymmetric ? random(1000) : 0);
  const costs = points.map((a) => points.map((b) => cost(a, b)));
  return { name: `random${size}`, asymmetric, costs, points: asymmetric ? undefined : points };
}

/** The TSPLIB instances of up to `most` cities, shuffled; or generated ones of like sizes. One at a time. */
export async function* matrixCases(most: number): AsyncGenerator<Case> {
  const folder = sharedFolder('tsplib');
  if (!folder) {
    for (const size of [51, 70, 100, 200, 442, 1002, 2392]) if (size <= most) yield generateCase(size, false);
    for (const size of [34, 71]) yield generateCase(size, true);
    return;
  }
  const optima: Record<string, number> = JSON.parse(readFileSync(`${folder}/optima.json`, 'utf8'));
  for (const [name, optimum] of Object.entries(optima)) {
    if (Number(/\d+/.exec(name)) <= most) yield readCase(folder, name, optimum);
  }
}
