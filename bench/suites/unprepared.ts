// findPath without preparation on weighted and nearly flat maps, beside another built checkout:
// GRIDROUTE_BASELINE=FOLDER npm run bench -- unprepared. The suite `native` has the flat maps.
import type { Cell, Grid } from 'gridroute';
import * as current from 'gridroute';
import { loadBaseline } from '../lib/baseline.ts';
import { type BenchMap, type Query, seeded } from '../lib/generated-maps.ts';
import { geometricMean, printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { spaced, speedSet } from '../lib/speed-set.ts';
import { terrainSet } from '../lib/terrain-set.ts';
import { busyMs, median } from '../lib/timing.ts';
import type { Engine } from '../lib/workloads.ts';

const QUERIES = 50;
const ROUNDS: number = settings.quick ? 1 : 3;

interface Case {
  name: string;
  queries: Query[];
  build(engine: Engine): Grid;
}

function openCells({ rows }: BenchMap, count: number): Cell[] {
  const random = seeded(13);
  const open = rows.flatMap((row, y) => row.flatMap((wall, x) => (wall ? [] : [{ x, y }])));
  return Array.from({ length: count }, () => open[random(open.length)]);
}

/** Five 8×8 patches of cost 3, each round a random open cell. */
function withMud(map: BenchMap): Case {
  const centres = openCells(map, 5);
  const isMud = (x: number, y: number): boolean =>
    centres.some((centre) => Math.abs(x - centre.x + 0.5) < 4 && Math.abs(y - centre.y + 0.5) < 4);
  const cost = (wall: number, x: number, y: number): number => (wall ? Infinity : isMud(x, y) ? 3 : 1);
  return { ...map, build: (engine) => engine.gridFromRows(map.rows, { moves: 8, cost }) };
}

/** Two portals of cost 1, each both ways between two random open cells. */
function withPortals(map: BenchMap): Case {
  const ends = openCells(map, 4);
  const build = (engine: Engine): Grid => {
    const grid = engine.gridFromRows(map.rows, { moves: 8 });
    for (let i = 0; i < ends.length; i++) grid.addPortal(ends[i], ends[i ^ 1], 1);
    return grid;
  };
  return { ...map, build };
}

/** The mean µs a query of each engine, and their ratio. They take turns, and must agree on every cost. */
function compare({ name, queries, build }: Case, baseline: Engine): [string, number, number, number] {
  const sample = spaced(queries, QUERIES);
  const passes = [baseline, current].map((engine) => {
    const grid = build(engine);
    return (): number[] =>
      sample.map((query) => {
        const answer = engine.findPath(grid, query);
        return answer.status === 'found' ? answer.cost : -1;
      });
  });
  const [expected, costs] = passes.map((pass) => pass());
  const wrong = costs.findIndex((cost, i) => !(Math.abs(cost - expected[i]) <= 1e-9 * Math.abs(cost)));
  if (wrong >= 0) throw new Error(`${name}: a path costs ${costs[wrong]}, but ${expected[wrong]} in the baseline`);
  const rounds = Array.from({ length: ROUNDS }, () => passes.map((pass) => busyMs(pass)));
  const [before, after] = [0, 1].map((side) => (1000 * median(rounds.map((round) => round[side]))) / sample.length);
  return [name, before, after, before / after];
}

function report(title: string, cases: Case[], target: number, baseline: Engine): void {
  const rows = cases.map((item) => compare(item, baseline));
  printTable(`${title}, 8 moves: mean µs a query`, ['map', 'baseline', 'gridroute', 'gain'], rows);
  printTarget(`${title}: gain, geometric mean`, geometricMean(rows.map((row) => row[3])), 'at least', target);
}

const baseline: Engine | null = await loadBaseline();
if (baseline) {
  const weighted = terrainSet().map(({ name, queries, costs }): Case => {
    return { name, queries, build: (engine) => engine.gridFromRows(costs, { moves: 8, cost: (cost) => cost }) };
  });
  const flat = speedSet();
  report('Weighted', weighted, 2, baseline);
  report('Five patches of mud', flat.map(withMud), 10, baseline);
  report('Two portals', flat.map(withPortals), 5, baseline);
}
