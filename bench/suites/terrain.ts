// `prepare(grid, { changing: true })` on weighted maps: queries, edits, digging, tables and preparing.
// GRIDROUTE_BASELINE=FOLDER npm run bench -- terrain --routingkit PROGRAM
// `--maps growth` runs only the table of larger maps.
// Gains are over the baseline's unprepared search, or without a baseline over this checkout's. Both must give the same costs.
import type { Cell, Grid } from 'gridroute';
import * as current from 'gridroute';
import { loadBaseline } from '../lib/baseline.ts';
import { caves, type Query, seeded, withQueries } from '../lib/generated-maps.ts';
import { figure, geometricMean, printTable, printTarget } from '../lib/report.ts';
import { routingKitMicros } from '../lib/routingkit.ts';
import { settings } from '../lib/settings.ts';
import { spaced } from '../lib/speed-set.ts';
import { type Edit, type TerrainMap, terrainSet, withTerrain } from '../lib/terrain-set.ts';
import { busyMs, median, retainedBytes } from '../lib/timing.ts';
import type { Engine } from '../lib/workloads.ts';

const before: Engine = (await loadBaseline()) ?? current;

const EDITS: number = settings.quick ? 8 : 100;
const DIGS: number = settings.quick ? 10 : 100;

/** The unprepared search takes so long that it answers after only this many of the edits. */
const CHECKED_EDITS = 4;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

const gridOf = (engine: Engine, { costs }: TerrainMap): Grid =>
  engine.gridFromRows(costs, { cost: (cost) => cost, moves: 8 });

function costsOf(engine: Engine, grid: Grid, queries: Query[], avoid?: Cell[][]): number[] {
  return queries.map((query, i) => {
    const answer = engine.findPath(grid, query, avoid && { avoid: avoid[i] });
    return answer.status === 'found' ? answer.cost : Infinity;
  });
}

/** Times one call, and keeps what it returns. */
function timed<Value>(action: () => Value): { ms: number; value: Value } {
  const values: Value[] = [];
  return { ms: busyMs(() => values.push(action())), value: values[0] };
}

function checkCosts(what: string, costs: number[], expected: number[]): void {
  const wrong = costs.filter((cost, i) => cost !== expected[i] && !(Math.abs(cost / expected[i] - 1) <= 1e-9)).length;
  if (wrong > 0) throw new Error(`${what}: ${wrong} costs differ from those of the unprepared search`);
}

const medianMs = (runs: number, action: () => unknown): number =>
  median(Array.from({ length: settings.quick ? 1 : runs }, () => busyMs(action)));

/** A map twice: with the index, and unprepared in the baseline. */
interface Pair {
  map: TerrainMap;
  queries: Query[];
  grid: Grid;
  plain: Grid;
  seconds: number;
  megabytes: number;
}

function pairOf(map: TerrainMap, queryCount: number): Pair {
  const grid = gridOf(current, map);
  const { bytes, value: ms } = retainedBytes(() => busyMs(() => current.prepare(grid, { changing: true })));
  const queries = spaced(map.queries, queryCount);
  return { map, queries, grid, plain: gridOf(before, map), seconds: ms / 1000, megabytes: bytes / 1e6 };
}

/** The mean µs of a query with its full path. */
function timeQueries({ map, queries, grid, plain }: Pair): { micros: number; plainMicros: number; costs: number[] } {
  costsOf(before, plain, spaced(queries, 10));
  const { ms, value: costs } = timed(() => costsOf(before, plain, queries));
  checkCosts(map.name, costsOf(current, grid, queries), costs);
  const micros = (1000 * medianMs(25, () => costsOf(current, grid, queries))) / queries.length;
  return { micros, plainMicros: (1000 * ms) / queries.length, costs };
}

/** The gain on queries that must avoid the middle cell of their cheapest path, and the next two. */
function avoidGain({ map, queries: all, grid, plain }: Pair): number {
  const queries = spaced(all, 20);
  const avoid = queries.map((query) => {
    const answer = current.findPath(grid, query);
    const inner = answer.status === 'found' ? answer.path.slice(1, -1) : [];
    return inner.slice(inner.length >> 1).slice(0, 3);
  });
  const { ms, value } = timed(() => costsOf(before, plain, queries, avoid));
  checkCosts(`${map.name} with cells to avoid`, costsOf(current, grid, queries, avoid), value);
  return ms / medianMs(3, () => costsOf(current, grid, queries, avoid));
}

/** The ms of all costs among 100 stops. Here the baseline is prepared too. */
function timeTable({ map, grid, plain }: Pair): { ms: number; plainMs: number } {
  const stops = spaced(map.queries, 100).map(({ to }) => to);
  const prepared = before.withRules(plain, {});
  before.prepare(prepared);
  const { ms: plainMs, value } = timed(() => before.distanceTable(prepared, stops));
  checkCosts(`the table of ${map.name}`, current.distanceTable(grid, stops).flat(), value.flat());
  return { ms: medianMs(5, () => current.distanceTable(grid, stops)), plainMs };
}

function apply(grid: Grid, edit: Edit): void {
  for (const { cell, cost } of edit) grid.setCost(cell, cost);
}

/** The ms of an edit and the repair, which a query of no length sets off. */
function repairMs({ grid, queries: [{ from }] }: Pair, edit: Edit): number {
  return busyMs(() => {
    apply(grid, edit);
    current.findPath(grid, { from, to: from });
  });
}

/** The ms of each repair, and the mean ms of an edit with the 25 queries after it. */
function timeEdits(pair: Pair): { repairs: number[]; ms: number; plainMs: number } {
  const { map, queries, grid, plain } = pair;
  const [repairs, rounds, plainRounds]: number[][] = [[], [], []];
  for (const [i, edit] of map.edits(EDITS).entries()) {
    const asked = queries.filter((_, at) => at % 4 === i % 4);
    repairs.push(repairMs(pair, edit));
    const { ms, value } = timed(() => costsOf(current, grid, asked));
    rounds.push(repairs[i] + ms);
    const editMs = busyMs(() => apply(plain, edit));
    if (i < EDITS - CHECKED_EDITS) continue;
    const expected = timed(() => costsOf(before, plain, asked));
    checkCosts(`${map.name} after edits`, value, expected.value);
    plainRounds.push(editMs + expected.ms);
  }
  return { repairs, ms: mean(rounds), plainMs: mean(plainRounds) };
}

/** The ms of each dig, repair included. Tunnels of up to ten cells go straight into random walls. */
function timeDigs(pair: Pair): number[] {
  const { map, queries, grid, plain } = pair;
  const random = seeded(7);
  const isWall = (cell: Cell): boolean => grid.contains(cell) && grid.costAt(cell) === Infinity;
  const times: number[] = [];
  while (times.length < DIGS) {
    const start = { x: random(grid.width), y: random(grid.height) };
    const [dx, dy] = random(2) ? [2 * random(2) - 1, 0] : [0, 2 * random(2) - 1];
    for (let step = 1; step <= 10 && !isWall(start); step++) {
      const cell = { x: start.x + step * dx, y: start.y + step * dy };
      if (!isWall(cell)) break;
      times.push(repairMs(pair, [{ cell, cost: 1 }]));
      plain.setCost(cell, 1);
    }
  }
  const asked = spaced(queries, 10);
  checkCosts(`${map.name} after digging`, costsOf(current, grid, asked), costsOf(before, plain, asked));
  return times;
}

/** Figures by the names of their columns. */
type Trial = { map: string; figures: Record<string, number> };

function runTrial(map: TerrainMap): Trial {
  const pair = pairOf(map, 100);
  const { micros, plainMicros, costs } = timeQueries(pair);
  const native = routingKitMicros(map.costs, pair.queries, costs);
  const [avoiding, table, edits, digs] = [avoidGain(pair), timeTable(pair), timeEdits(pair), timeDigs(pair)];
  const figures = {
    µs: micros,
    'unprepared µs': plainMicros,
    gain: plainMicros / micros,
    ...(native !== null && { 'RoutingKit µs': native, lead: native / micros }),
    'gain with avoid': avoiding,
    'repair ms': mean(edits.repairs),
    'worst repair ms': Math.max(...edits.repairs),
    'edit and 25 queries, ms': edits.ms,
    'gain with edits': edits.plainMs / edits.ms,
    'dig ms': mean(digs),
    'worst dig ms': Math.max(...digs),
    'prepare s': pair.seconds,
    MB: pair.megabytes,
    '100 stops, ms': table.ms,
    'baseline ms': table.plainMs,
    'gain on 100 stops': table.plainMs / table.ms,
  };
  return { map: map.name, figures };
}

function report(trials: Trial[]): void {
  const names = Object.keys(trials[0].figures);
  const all = (name: string): number[] => trials.map(({ figures }) => figures[name]);
  const table = (title: string, first: string, last: string): void => {
    const columns = names.slice(names.indexOf(first), names.indexOf(last) + 1);
    const rows = trials.map(({ map, figures }) => [map, ...columns.map((name) => figures[name])]);
    const means = ['geometric mean', ...columns.map((name) => geometricMean(all(name)))];
    printTable(title, ['map', ...columns], [...rows, means]);
  };
  const target = (name: string, side: 'at least' | 'at most', value: number): void =>
    printTarget(`${name}, geometric mean`, geometricMean(all(name)), side, value);

  table('Changing index: a query with its full path', 'µs', 'gain with avoid');
  target('gain', 'at least', 50);
  printTarget('least gain', Math.min(...all('gain')), 'at least', 20);
  if (names.includes('lead')) target('lead', 'at least', 1);
  else console.log("Pass --routingkit PATH to compare with RoutingKit's CCH.");
  table('Changing index: edits and digging', 'repair ms', 'worst dig ms');
  target('gain with edits', 'at least', 30);
  target('repair ms', 'at most', 5);
  target('dig ms', 'at most', 20);
  table('Changing index: preparing, and the costs among 100 stops', 'prepare s', 'gain on 100 stops');
  target('prepare s', 'at most', 3);
  target('MB', 'at most', 100);
  console.log(`- the most: ${figure(Math.max(...all('prepare s')))} s and ${figure(Math.max(...all('MB')))} MB`);
  target('gain on 100 stops', 'at least', 20);
}

/** Caves at two sizes, and ground without any wall, which is the index's worst case. */
function growth(): void {
  const side = settings.quick ? 128 : 512;
  const large = Math.round(side * Math.sqrt(10));
  const drawn: [string, number[][]][] = [
    ['caves', caves(side, 32, 0.64, seeded(5))],
    ['caves', caves(large, 32, 0.64, seeded(5))],
    ['no walls', Array.from({ length: side }, () => Array(side).fill(0))],
  ];
  const rows = drawn.map(([kind, walls]) => {
    const [map] = withTerrain(withQueries(`${kind} ${walls.length}²`, walls, 20, seeded(6)));
    const pair = pairOf(map, 20);
    const { micros, plainMicros } = timeQueries(pair);
    const repairs = map.edits(EDITS / 4).map((edit) => repairMs(pair, edit));
    return [map.name, pair.seconds, pair.megabytes, micros, plainMicros / micros, mean(repairs)];
  });
  const header = ['map', 'prepare s', 'MB', 'µs', 'gain', 'repair ms'];
  printTable('Changing index: at ten times the cells, and without walls', header, rows);
}

const maps: TerrainMap[] = terrainSet().slice(0, settings.quick ? 2 : undefined);
if (maps.length > 0) report(maps.map(runTrial));
if (settings.maps?.includes('growth') ?? true) growth();
