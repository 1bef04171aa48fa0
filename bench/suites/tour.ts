// Tours: thousands of stops, a warehouse beside the npm packages, proofs, TSPLIB, and keeping to a time limit.
import { type Cell, gridFromRows, orderStops, planTour, type TourResult } from 'gridroute';
import { seeded } from '../lib/generated-maps.ts';
import { printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { median } from '../lib/timing.ts';
import { type Case, gridCase, matrixCases, scatter, warehouse } from '../lib/tour-cases.ts';
import { closedCost, peerTable, type TourPeer, tourPeers } from '../lib/tour-peers.ts';

type Line = (string | number)[];
type Timed<Answer> = Extract<Answer, { status: 'found' }> & { ms: number };

const { quick } = settings;
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const above = (cost: number, base: number): number => 100 * (cost / base - 1);
const column = (lines: Line[], index: number): number[] => lines.map((line) => Number(line[index]));

function timed<Answer extends { status: string }>(solve: () => Answer): Timed<Answer> {
  const start = performance.now();
  const answer = solve();
  if (answer.status !== 'found') throw new Error('a case has no tour');
  return { ...answer, ms: performance.now() - start } as Timed<Answer>;
}

/** This runs first, so that the process's peak memory is its own. */
function thousands(): void {
  const [side, count] = quick ? [128, 300] : [512, 2000];
  const lines = (quick ? [0] : [0, 1]).map((index) => {
    const { name, grid, query } = gridCase(index, side, count);
    const { ms, cost, lowerBound } = timed(() => planTour(grid, query, quick ? { maxWork: 6e6 } : {}));
    return [name, ms / 1000, above(cost, lowerBound)];
  });
  printTable(`${count} stops on ${side}²`, ['map', 's', '% above the bound'], lines);
  printTarget('seconds', Math.max(...column(lines, 1)), 'at most', 10);
  printTarget('% above the bound', Math.max(...column(lines, 2)), 'at most', 5);
  printTarget('peak MB of the process', process.resourceUsage().maxRSS / 1024, 'at most', 500);
}

/** One list of picks, by each peer and by us. Each side's time is the least of its runs, which take turns. */
async function pickingLines(rows: number[][], points: Cell[], peers: Map<string, TourPeer>): Promise<Line[]> {
  const grid = gridFromRows(rows);
  const runs: Line[] = [];
  for (let round = 0; round < (quick ? 1 : 3); round++) {
    const ours = timed(() => planTour(grid, { start: points[0], stops: points.slice(1), end: 'start' }));
    const { costs, ms, copyMs } = peerTable(rows, points);
    if (closedCost(costs, [0, ...ours.order.map((stop) => stop + 1)]) !== ours.cost)
      throw new Error('the tables differ');
    for (const [name, solve] of peers) {
      const start = performance.now();
      const cost = closedCost(costs, (await solve({ name, costs, points })) ?? []);
      runs.push([name, ms + performance.now() - start, copyMs, ours.ms, above(cost, ours.cost)]);
    }
  }
  return [...peers.keys()].map((name) => {
    const own = runs.filter((run) => run[0] === name);
    const [theirs, copies, ours, longer] = [1, 2, 3, 4].map((index) => Math.min(...column(own, index)));
    return [`pathfinding + ${name}`, theirs, ours, theirs / ours, (theirs + copies) / ours, longer];
  });
}

async function picking(peers: Map<string, TourPeer>): Promise<void> {
  const rows = warehouse();
  const grid = gridFromRows(rows);
  const lists = Array.from({ length: quick ? 3 : 30 }, (_, seed) => scatter(rows, 31, seeded(seed + 1)));
  const tours = lists.map(([start, ...stops]) => timed(() => planTour(grid, { start, stops, end: 'start' })));
  const lines: Line[] = [];
  for (const points of lists.slice(0, quick ? 1 : 3)) lines.push(...(await pickingLines(rows, points, peers)));
  const header = ['peer', 'its ms', 'our ms', 'ratio', 'ratio with its grid copies', 'its route, % longer'];
  printTable('30 picks in a warehouse of 200×100 cells, both sides warm', header, lines);
  const times = tours.map(({ ms }) => ms);
  const proved = tours.filter(({ optimal }) => optimal).length;
  console.log(`- proved: ${proved} of ${tours.length} lists; the slowest took ${Math.max(...times).toFixed(1)} ms`);
  printTarget('median ms', median(times), 'at most', 50);
  printTarget('least speed ratio', Math.min(...column(lines, 3)), 'at least', 10);
  printTarget('least speed ratio, with the grid copies', Math.min(...column(lines, 4)), 'at least', 10);
  printTarget("least % by which a peer's route is longer", Math.min(...column(lines, 5)), 'at least', 0);
}

function proofLine(title: string, cases: number, prepare: (index: number) => () => TourResult): Line {
  const runs = Array.from({ length: quick ? 1 : cases }, (_, index) => timed(prepare(index)));
  const times = runs.map(({ ms }) => ms);
  return [title, runs.length, 100 * mean(runs.map(({ optimal }) => +optimal)), median(times), Math.max(...times)];
}

function proofs(): void {
  const plain = (count: number, timeLimitMs: number): Line =>
    proofLine(`${count} stops in ${timeLimitMs / 1000} s`, 20, (index) => {
      const { grid, query } = gridCase(index, 128, count);
      return () => planTour(grid, query, { timeLimitMs });
    });
  const sixteen = proofLine('16 stops of 4 cells', 8, (index) => {
    const { grid, query } = gridCase(index, 64, 64);
    const stops = Array.from({ length: 16 }, (_, stop): Cell[] => query.stops.slice(4 * stop, 4 * stop + 4).flat());
    const before = Array.from({ length: index % 4 }, (_, pair) => [2 * pair, 2 * pair + 1]);
    return () => planTour(grid, { ...query, stops, before });
  });
  const lines = [sixteen, plain(40, 1000), plain(80, quick ? 500 : 10000)];
  printTable('Proofs on grids', ['size', 'cases', '% proved', 'median ms', 'most ms'], lines);
  for (const [i, target] of [100, 90, 51].entries()) {
    printTarget(`% proved, ${lines[i][0]}`, column(lines, 2)[i], 'at least', target);
  }
}

/** The peers always use all their time, so they run on these sizes alone. */
const PEER_SIZES: readonly number[] = [71, 442, 1002];

interface MatrixRun {
  size: number;
  asymmetric: boolean;
  /** In per cent: how far the tour is above the optimum, and the bound below it. */
  gap: number;
  slack: number;
  optimal: boolean;
  line: Line;
}

async function solveCase(instance: Case, peers: Map<string, TourPeer>): Promise<MatrixRun> {
  const { name, costs, asymmetric } = instance;
  const size = costs.length;
  const timeLimitMs = quick ? 200 : size > 1400 ? 10000 : 3000;
  const { cost, order, lowerBound, optimal, ms } = timed(() => orderStops(costs, { end: 'start' }, { timeLimitMs }));
  const optimum = instance.optimum ?? lowerBound;
  if (closedCost(costs, order) !== cost || lowerBound > optimum || cost < optimum) throw new Error(`${name} is wrong`);
  const [gap, slack] = [above(cost, optimum), 100 * (1 - lowerBound / (instance.optimum ?? cost))];
  const line = [name, ms / 1000, optimal ? 'yes' : 'no', slack, gap];
  for (const solve of peers.values()) {
    const theirs = PEER_SIZES.includes(size) ? await solve(instance, timeLimitMs) : null;
    line.push(theirs ? above(closedCost(costs, theirs), optimum) : '');
  }
  return { size, asymmetric, gap, slack, optimal, line };
}

async function matrices(peers: Map<string, TourPeer>): Promise<void> {
  const runs: MatrixRun[] = [];
  for await (const instance of matrixCases(quick ? 150 : Infinity)) runs.push(await solveCase(instance, peers));
  const header = ['instance', 's', 'proved', 'bound, % below', 'gridroute', ...peers.keys()];
  printTable(
    'Matrices: % above the optimum in 3 s (10 s beyond 1,400 cities)',
    header,
    runs.map(({ line }) => line),
  );
  const gaps = (keep: (size: number) => boolean, asymmetric = false): number[] =>
    runs.filter((run) => keep(run.size) && run.asymmetric === asymmetric).map(({ gap }) => gap);
  const small = runs.filter(({ size, asymmetric }) => size <= 100 && !asymmetric);
  printTarget('% proved up to 100 cities', 100 * mean(small.map(({ optimal }) => +optimal)), 'at least', 100);
  printTarget('mean gap up to 1,400 cities', mean(gaps((size) => size <= 1400)), 'at most', 0.5);
  printTarget('worst gap up to 1,400 cities', Math.max(...gaps((size) => size <= 1400)), 'at most', 1.5);
  for (const gap of gaps((size) => size > 1400)) printTarget('gap at 2,392 cities', gap, 'at most', 2);
  printTarget('worst asymmetric gap', Math.max(...gaps(() => true, true)), 'at most', 1);
  const slacks = runs.filter(({ size }) => size >= 100).map(({ slack }) => slack);
  printTarget('mean % of the bound below the optimum, from 100 cities', mean(slacks), 'at most', 3);
}

function timeLimits(): void {
  const lines = (quick ? [400] : [200, 400, 1000, 2000]).map((count) => {
    const { grid, query } = gridCase(6, 128, count);
    // A limit holds once a first tour exists, so each is set beyond that.
    const first = timed(() => planTour(grid, query, { timeLimitMs: 0 })).ms;
    const timeLimitMs = Math.ceil(first + count / 4);
    const { ms } = timed(() => planTour(grid, query, { timeLimitMs }));
    return [`${count}`, timeLimitMs, ms, Math.max(0, ms - timeLimitMs) / Math.max(20, timeLimitMs / 10)];
  });
  printTable('Keeping to a time limit', ['stops', 'limit, ms', 'taken, ms', 'share of the allowed overrun'], lines);
  printTarget('worst share of the allowed overrun', Math.max(...column(lines, 3)), 'at most', 1);
}

thousands();
const peers: Map<string, TourPeer> = tourPeers();
await picking(peers);
proofs();
await matrices(peers);
timeLimits();
