// Crowds, on the Moving AI multi-agent maps with 4 moves, and the units that ../shared/mapf/scenario.mjs draws.
// - 10,000 units: one cold planCrowd with the default effort. It runs first, so the process's peak memory is its own.
// - First plan: from planCrowdJob to a whole answer in `best`, as a warm median and as this map's first call. Beside it
//   is LaCAM3's plain search if `--lacam PATH` names its program, and otherwise the time in lacam3.tsv.
// - Cost: one run with timeLimitMs 10,000 on one thread, over what LaCAM3 reached in 10 s on two cores (lacam3.tsv).
// - Live: 1,000 units on a 256² map for 1,000 ticks. A unit that arrives gets a new goal, and every 20th tick 50 more
//   do. A tick is timed with its setGoal and status calls. The worst tick leaves out the first 20, which search for
//   every unit. The first row includes compiling, and the others are the quickest of three runs. The last also
//   builds or removes a wall before every tick.
// `--maps a,b` keeps to those maps. All of it takes about two minutes.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type CrowdFound, type CrowdResult, createCrowd, gridFromRows, planCrowd, planCrowdJob } from 'gridroute';
import { type BenchMap, caves, type Query, seeded, withQueries } from '../lib/generated-maps.ts';
import { lacamFirstMs } from '../lib/lacam.ts';
import { geometricMean, printTable, printTarget } from '../lib/report.ts';
import { settings, sharedFolder } from '../lib/settings.ts';
import { timeOnce, timeWarm } from '../lib/timing.ts';

interface Instance extends BenchMap {
  lowerBound: number;
  firstMs: number;
  costIn10s: number;
}

const LARGE = 'warehouse-20-40-10-2-2';
const LIVE = 'Paris_1_256';

const chosen = (name: string): boolean => settings.maps?.includes(name) ?? true;
const whole = (value: number): string => value.toLocaleString('en');

function planOf(result: CrowdResult | undefined): CrowdFound {
  if (result?.status !== 'found') throw new Error(`no plan: ${result?.reason}`);
  return result;
}

function large({ name, rows, queries }: BenchMap): void {
  const grid = gridFromRows(rows);
  const start = performance.now();
  const { cost, lowerBound } = planOf(planCrowd(grid, { units: queries }));
  const seconds = (performance.now() - start) / 1000;
  const megabytes = process.resourceUsage().maxRSS / 1000;
  const row = [name, whole(cost), whole(lowerBound), seconds, megabytes];
  printTable(`${whole(queries.length)} units`, ['map', 'cost', 'lower bound', 's', 'peak MB'], [row]);
  printTarget('seconds to a plan', seconds, 'at most', 15);
  printTarget('peak memory, MB', megabytes, 'at most', 1000);
}

function firstPlans(instances: readonly Instance[]): void {
  const ratios: number[] = [];
  const rows = instances.map((instance) => {
    const { name, queries: units, lowerBound } = instance;
    const grid = gridFromRows(instance.rows);
    const first = (): CrowdFound => {
      const job = planCrowdJob(grid, { units });
      while (!job.done && job.progress.cost === undefined) job.step(1);
      return planOf(job.best);
    };
    const [cold, ours] = [timeOnce(first), timeWarm(first)];
    const plan = first();
    if (plan.lowerBound !== lowerBound) throw new Error(`the lower bound on ${name} is not that of lacam3.tsv`);
    const theirs = lacamFirstMs(instance, lowerBound) ?? instance.firstMs;
    if (units.length >= 300) ratios.push(ours / theirs);
    return [name, whole(units.length), whole(plan.cost), cold, ours, theirs, ours / theirs];
  });
  const peer = settings.lacam ? 'LaCAM3, ms' : 'lacam3.tsv, ms';
  printTable('The first plan', ['map', 'units', 'cost', 'first call, ms', 'ms', peer, 'time ratio'], rows);
  if (ratios.length > 0) printTarget('the highest time ratio from 300 units up', Math.max(...ratios), 'at most', 1);
  if (!settings.lacam) console.log('Pass --lacam PATH to time LaCAM3 on this machine.');
}

function costs(instances: readonly Instance[]): void {
  const timeLimitMs = settings.quick ? 1500 : 10000;
  const ratios: number[] = [];
  const rows = instances.map(({ name, rows, queries: units, lowerBound, costIn10s }) => {
    const { cost } = planOf(planCrowd(gridFromRows(rows), { units }, { timeLimitMs }));
    ratios.push(cost / costIn10s);
    return [name, ...[units.length, lowerBound, cost, costIn10s].map(whole), cost / costIn10s];
  });
  printTable(`Cost after ${timeLimitMs / 1000} s`, ['map', 'units', 'lower bound', 'cost', 'LaCAM3', 'ratio'], rows);
  printTarget("cost over LaCAM3's, geometric mean", geometricMean(ratios), 'at most', 1);
  printTarget('the highest ratio', Math.max(...ratios), 'at most', 1.05);
}

/** The mean and the worst tick in ms, and the trips that were finished. */
function liveRun({ rows, queries }: BenchMap, building: boolean): [mean: number, worst: number, trips: string] {
  const grid = gridFromRows(rows);
  const crowd = createCrowd(grid);
  const random = seeded(1);
  const starts = new Map(queries.map(({ from }) => [`${from.x},${from.y}`, from]));
  const ids = [...starts.values()].map((from, unit) => crowd.add({ from, to: queries[unit].to }));
  const anywhere = (): Query['to'] => queries[random(queries.length)][random(2) === 0 ? 'from' : 'to'];
  let wall = anywhere();
  let trips = 0;
  const times = Array.from({ length: settings.quick ? 100 : 1000 }, (_, tick) =>
    timeOnce(() => {
      if (building && tick % 2 === 0) wall = crowd.at(ids[random(ids.length)]);
      if (building) grid.setCost(wall, tick % 2 === 0 ? Infinity : 1);
      for (let left = tick % 20 === 19 ? 50 : 0; left > 0; left--) crowd.setGoal(ids[random(ids.length)], anywhere());
      crowd.step();
      for (const id of ids) {
        if (crowd.status(id) !== 'arrived') continue;
        trips++;
        crowd.setGoal(id, anywhere());
      }
    }),
  );
  return [times.reduce((sum, time) => sum + time) / times.length, Math.max(...times.slice(20)), whole(trips)];
}

function live(map: BenchMap): void {
  const quickest = (building: boolean): ReturnType<typeof liveRun> =>
    Array.from({ length: 3 }, () => liveRun(map, building)).sort((a, b) => a[0] - b[0])[0];
  const [cold, plain, edited] = [liveRun(map, false), quickest(false), quickest(true)];
  const rows = [
    ['new goals, first run of a process', ...cold],
    ['new goals', ...plain],
    ['new goals, and an edit each tick', ...edited],
  ];
  printTable(`A live crowd on ${map.name}`, ['ticks with', 'mean, ms', 'worst, ms', 'trips'], rows);
  printTarget('mean tick, ms', plain[0], 'at most', 1);
  printTarget('worst tick, ms', plain[1], 'at most', 16);
}

const folder: string | null = sharedFolder('mapf');
if (folder) {
  const { mapRows, randomUnits } = await import(pathToFileURL(`${folder}/scenario.mjs`).href);
  const load = (name: string, count: number): BenchMap => {
    const rows: number[][] = mapRows(readFileSync(`${folder}/${name}.map`, 'utf8'));
    // The file of the large warehouse ends in the middle of a row. In lacam3.tsv, what is missing is wall.
    return { name, rows: rows.map((row) => rows[0].map((_, x) => row[x] ?? 1)), queries: randomUnits(rows, count) };
  };
  const [, ...lines] = readFileSync(`${folder}/lacam3.tsv`, 'utf8').trim().split('\n');
  const instances = lines
    .map((line) => line.split('\t'))
    .filter(([name]) => chosen(name))
    .map(([name, ...figures]): Instance => {
      const [units, lowerBound, firstMs, , costIn10s] = figures.map(Number);
      return { ...load(name, units), lowerBound, firstMs, costIn10s };
    });
  if (chosen(LARGE)) large(load(LARGE, settings.quick ? 2000 : 10000));
  if (chosen(LIVE)) live(load(LIVE, 1000));
  if (instances.length > 0) firstPlans(instances);
  if (instances.length > 0) costs(instances);
} else live(withQueries('caves', caves(256, 12, 0.6, seeded(1)), 1000, seeded(2)));
