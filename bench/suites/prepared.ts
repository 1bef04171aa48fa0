// findPath on prepared grids, beside the unprepared search, Warthog's jps+ and l1-path-finder; and what preparing takes.
import { findPath, type Grid, gridFromRows, prepare, withRules } from 'gridroute';
import { type BenchMap, caves, noise, type Query, seeded, withQueries } from '../lib/generated-maps.ts';
import { peer } from '../lib/peers.ts';
import { figure, geometricMean, printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { spaced, speedSet, weightedGrid } from '../lib/speed-set.ts';
import { retainedBytes, timeOnce, timeWarm } from '../lib/timing.ts';
import { warthogMicros } from '../lib/warthog.ts';

interface Planner {
  search(x: number, y: number, toX: number, toY: number, path: number[]): number;
}

/** One map under one set of rules. Queries are in mean µs. */
interface Trial {
  name: string;
  queries: Query[];
  costs: number[];
  unprepared: number;
  prepared: number;
  prepareMs: number;
  megabytes: number;
}

const isNoise = ({ name }: Trial): boolean => name === 'random512-20-0' || name === 'noise';

function costsOf(grid: Grid, queries: Query[]): number[] {
  return queries.map((query) => {
    const answer = findPath(grid, query, { detail: 'turns' });
    return answer.status === 'found' ? answer.cost : Infinity;
  });
}

function checkCosts(what: string, costs: number[], expected: number[]): void {
  const wrong = costs.filter((cost, i) => !(Math.abs(cost - expected[i]) <= 1e-9 * cost)).length;
  if (wrong > 0) throw new Error(`${what} differs from the unprepared search in ${wrong} costs`);
}

function microsOf(queries: Query[], ask: (query: Query) => unknown): number {
  const pass = (): void => {
    for (const query of queries) ask(query);
  };
  return (1000 * timeWarm(pass)) / queries.length;
}

function runTrial(name: string, plain: Grid, queries: Query[]): Trial {
  const costs = costsOf(plain, queries);
  const grid = withRules(plain);
  const { bytes, value: prepareMs } = retainedBytes(() => timeOnce(() => prepare(grid)));
  checkCosts(`${name}, prepared,`, costsOf(grid, queries), costs);
  const [unprepared, prepared] = [plain, grid].map((each) =>
    microsOf(queries, (query) => findPath(each, query, { detail: 'turns' })),
  );
  return { name, queries, costs, unprepared, prepared, prepareMs, megabytes: bytes / 1e6 };
}

/** The mean µs of l1-path-finder, and the ms of its set-up. */
function timeL1({ name, rows }: BenchMap, { queries, costs }: Trial): { micros: number; setUpMs: number } {
  const ndarray = peer<(data: Uint8Array, shape: number[], stride: number[]) => unknown>('ndarray');
  const createPlanner = peer<(cells: unknown) => Planner>('l1-path-finder');
  const width = rows[0].length;
  const cells = ndarray(Uint8Array.from(rows.flat()), [width, rows.length], [1, width]);
  const start = performance.now();
  const planner = createPlanner(cells);
  const setUpMs = performance.now() - start;
  const ask = ({ from, to }: Query): number => planner.search(from.x, from.y, to.x, to.y, []);
  checkCosts(`l1-path-finder on ${name}`, queries.map(ask), costs);
  return { micros: microsOf(queries, ask), setUpMs };
}

const gainOf = ({ unprepared, prepared }: Trial): number => unprepared / prepared;

const COLUMNS: string[] = ['map', 'prepared µs', 'unprepared µs', 'gain', 'prepare ms', 'MB', 'pays off after'];

function rowOf(trial: Trial): (string | number)[] {
  const { name, prepared, unprepared, prepareMs, megabytes } = trial;
  const payOff = unprepared > prepared ? Math.ceil((1000 * prepareMs) / (unprepared - prepared)) : 'never';
  return [name, prepared, unprepared, gainOf(trial), prepareMs, megabytes, payOff];
}

function eightMoves(maps: BenchMap[]): Trial[] {
  const trials = maps.map((map) => runTrial(map.name, gridFromRows(map.rows, { moves: 8 }), spaced(map.queries, 300)));
  const native = trials.map(({ queries }, i) => warthogMicros(maps[i], queries, 'jps+'));
  const leads = native.flatMap((micros, i) => (micros === null ? [] : [micros / trials[i].prepared]));
  const rows = trials.map((trial, i) => [...rowOf(trial), native[i] ?? '', leads[i] ?? '']);
  printTable('Prepared, 8 moves, turning points', [...COLUMNS, 'Warthog jps+ µs', 'lead'], rows);
  if (leads.length > 0) printTarget("lead over Warthog's jps+, geometric mean", geometricMean(leads), 'at least', 2);
  else console.log('Pass --warthog PATH to compare with Warthog.');
  for (const trial of trials.filter(isNoise)) printTarget(`gain on ${trial.name}`, gainOf(trial), 'at least', 10);
  return trials;
}

function fourMoves(maps: BenchMap[]): Trial[] {
  const trials = maps.map((map) => runTrial(map.name, gridFromRows(map.rows), spaced(map.queries, 300)));
  const peers = trials.map((trial, i) => timeL1(maps[i], trial));
  const leads = peers.map(({ micros }, i) => micros / trials[i].prepared);
  const rows = trials.map((trial, i) => [...rowOf(trial), peers[i].micros, peers[i].setUpMs, leads[i]]);
  printTable('Prepared, 4 moves, turning points', [...COLUMNS, 'l1-path-finder µs', 'its set-up ms', 'lead'], rows);
  printTarget('lead over l1-path-finder, geometric mean', geometricMean(leads), 'at least', 2);
  printTarget('least lead over l1-path-finder', Math.min(...leads), 'at least', 1);
  return trials;
}

function weighted(maps: BenchMap[], moves: 4 | 8): Trial[] {
  const trials = maps.map((map) => runTrial(map.name, weightedGrid(map, { moves }), spaced(map.queries, 160 / moves)));
  printTable(`Prepared, weighted, ${moves} moves, turning points`, COLUMNS, trials.map(rowOf));
  const gain = geometricMean(trials.map(gainOf));
  if (moves === 4) printTarget('gain, geometric mean', gain, 'at least', 4);
  else console.log(`- gain, geometric mean: ${figure(gain)}`);
  return trials;
}

function printPreparation(trials: Trial[]): void {
  const games = trials.filter((trial) => !isNoise(trial));
  const slowest = (some: Trial[]): number => Math.max(...some.map(({ prepareMs }) => prepareMs / 1000));
  console.log('\n### Preparing: the worst of the tables above\n');
  if (games.length > 0) {
    printTarget('seconds for a game map', slowest(games), 'at most', 1);
    printTarget('MB for a game map', Math.max(...games.map(({ megabytes }) => megabytes)), 'at most', 20);
  }
  if (games.length < trials.length) printTarget('seconds for noise', slowest(trials.filter(isNoise)), 'at most', 10);
}

/** Noise starts smaller, to keep the run short. */
function growth(): void {
  const kinds: [string, number, (side: number) => number[][]][] = [
    ['caves', 512, (side) => caves(side, 32, 0.64, seeded(5))],
    ['noise', 256, (side) => noise(side, 20, seeded(5))],
  ];
  const rows = kinds.flatMap(([kind, base, draw]) => {
    const [small, large] = [1, 10].map((times) => {
      const side = Math.round((settings.quick ? base / 4 : base) * Math.sqrt(times));
      const map = withQueries(`${kind} ${side}²`, draw(side), 40, seeded(6));
      return runTrial(map.name, gridFromRows(map.rows, { moves: 8 }), map.queries);
    });
    return [
      [...rowOf(small), '', ''],
      [...rowOf(large), large.prepareMs / small.prepareMs, large.megabytes / small.megabytes],
    ];
  });
  printTable('Prepared, 8 moves, at ten times the cells', [...COLUMNS, 'time ×', 'memory ×'], rows);
}

const maps: BenchMap[] = speedSet().slice(0, settings.quick ? 2 : undefined);
printPreparation([...eightMoves(maps), ...fourMoves(maps), ...weighted(maps, 4)]);
// Most of these get the customizable hierarchy, whose time and memory the suite `terrain` checks.
weighted(maps, 8);
growth();
