// findPath without preparation, beside the npm pathfinders.
import { type Cell, findPath, type Grid, gridFromRows } from 'gridroute';
import type { BenchMap, Query } from '../lib/generated-maps.ts';
import { type Contender, type Ground, PATH_PEERS, stepCost } from '../lib/path-peers.ts';
import { figure, geometricMean, printTable, printTarget } from '../lib/report.ts';
import { spaced, speedSet, weightedCosts } from '../lib/speed-set.ts';
import { median, timeOnce } from '../lib/timing.ts';

/** The peers take tens of milliseconds a query, so all are compared on this many evenly spaced scenarios. */
const SAMPLE = 20;

interface Mode {
  title: string;
  moves: 4 | 8;
  weighted: boolean;
  target: number;
}

const MODES: readonly Mode[] = [
  { title: '8 moves', moves: 8, weighted: false, target: 80 },
  { title: '4 moves', moves: 4, weighted: false, target: 20 },
  { title: 'Weighted, 4 moves', moves: 4, weighted: true, target: 8 },
];

/** The cost of a path by the benchmark's own reading of the rules; Infinity if it is no path for this query. */
function price(ground: Ground, { from, to }: Query, path: Cell[]): number {
  const isAt = (cell: Cell | undefined, place: Cell): boolean => cell?.x === place.x && cell.y === place.y;
  if (!isAt(path[0], from) || !isAt(path.at(-1), to)) return Infinity;
  return path.slice(1).reduce((sum, cell, i) => sum + stepCost(ground, path[i], cell), 0);
}

/** Our mean µs on the sample. Other scenarios run in between, so that the caches do not simply learn the sample. */
function ourMicros(grid: Grid, all: Query[], sample: Query[]): number {
  const others = spaced(all, 4 * sample.length);
  const pass = (): number =>
    sample.reduce((sum, query, i) => {
      for (let other = i; other < others.length; other += sample.length) findPath(grid, others[other]);
      return sum + timeOnce(() => findPath(grid, query));
    }, 0);
  return (1000 * median(Array.from({ length: 9 }, pass).slice(4))) / sample.length;
}

async function runPeer(
  contender: Contender,
  ground: Ground,
  sample: Query[],
  costs: number[],
): Promise<[number, number]> {
  for (const query of spaced(sample, 3)) {
    contender.reset?.();
    await contender.find(query);
  }
  let [milliseconds, differences] = [0, 0];
  for (const [i, query] of sample.entries()) {
    contender.reset?.();
    const start = performance.now();
    const path = await contender.find(query);
    milliseconds += performance.now() - start;
    const cost = price(ground, query, path);
    if (cost < costs[i] - 1e-6) throw new Error(`a peer found a cheaper path for ${JSON.stringify(query)}`);
    if (cost > costs[i] + 1e-6) differences++;
  }
  return [(1000 * milliseconds) / sample.length, differences];
}

/** One peer logs as it loads, which would land among the tables. */
async function quietly<Result>(action: () => Promise<Result>): Promise<Result> {
  const { log } = console;
  console.log = () => {};
  try {
    return await action();
  } finally {
    console.log = log;
  }
}

async function compare(maps: BenchMap[], { title, moves, weighted, target }: Mode): Promise<void> {
  const peers = PATH_PEERS.filter(({ takesWeights }) => takesWeights || !weighted);
  const rows: (string | number)[][] = [];
  const ratios: number[] = [];
  for (const map of maps) {
    const costs = weighted ? weightedCosts(map) : map.rows.map((row) => row.map((wall) => (wall ? Infinity : 1)));
    const ground = { costs, moves };
    const grid = gridFromRows(costs, { cost: (cost) => cost, moves });
    const sample = spaced(map.queries, SAMPLE);
    const answers = sample.map((query) => {
      const answer = findPath(grid, query);
      if (answer.status === 'found' && Math.abs(price(ground, query, answer.path) - answer.cost) < 1e-6)
        return answer.cost;
      throw new Error(`findPath is wrong on ${map.name} for ${JSON.stringify(query)}`);
    });
    const ours = ourMicros(grid, map.queries, sample);
    const results: [number, number][] = [];
    for (const { setUp } of peers) {
      globalThis.gc?.();
      results.push(await quietly(() => runPeer(setUp(ground), ground, sample, answers)));
    }
    ratios.push(Math.min(...results.map(([micros, differences]) => (differences > 0 ? Infinity : micros))) / ours);
    const times = results.map(([micros, differences]) => figure(micros) + (differences > 0 ? ` (${differences})` : ''));
    rows.push([map.name, ours, ...times, `${figure(ratios[ratios.length - 1])}×`]);
  }
  printTable(
    `${title}: mean µs a query, with full paths; in brackets, how many answers cost more or broke the rules`,
    ['map', 'gridroute', ...peers.map(({ name }) => name), 'lead'],
    rows,
  );
  printTarget('lead over the fastest correct peer, geometric mean', geometricMean(ratios), 'at least', target);
  if (moves === 8) printTarget('least lead on a map', Math.min(...ratios), 'at least', 4);
}

const maps: BenchMap[] = speedSet();
for (const mode of MODES) await compare(maps, mode);
