// What pausing costs. A plain call runs the same code as its job, so a job that is stopped at every pause bounds it.
import {
  findPath,
  findPathJob,
  gridFromRows,
  type Job,
  planTour,
  planTourJob,
  prepare,
  prepareJob,
  withRules,
  worstBlocks,
  worstBlocksJob,
} from 'gridroute';
import { rooms, seeded, withQueries } from '../lib/generated-maps.ts';
import { printTable } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { median, timeOnce } from '../lib/timing.ts';

const { rows, queries } = withQueries('rooms', rooms(256, 16, seeded(1)), 200, seeded(1));
const grid = gridFromRows(rows, { moves: 8 });
const tour = { start: queries[0].from, stops: queries.slice(0, 12).map(({ to }) => to) };
const walls = queries[queries.length - 1];

function stepThrough(job: Job<unknown>): void {
  while (!job.step(1));
}

const calls: [name: string, plain: () => unknown, stepped: () => unknown][] = [
  [
    'findPath, 200 queries',
    () => queries.map((query) => findPath(grid, query)),
    () => queries.map((query) => stepThrough(findPathJob(grid, query))),
  ],
  ['planTour, 12 stops', () => planTour(grid, tour), () => stepThrough(planTourJob(grid, tour))],
  ['worstBlocks, one wall', () => worstBlocks(grid, walls), () => stepThrough(worstBlocksJob(grid, walls))],
  ['prepare', () => prepare(withRules(grid, {})), () => stepThrough(prepareJob(withRules(grid, {})))],
];

printTable(
  'Plain calls, and jobs stopped at every pause, on 256² rooms: median ms, taken in turns',
  ['call', 'plain', 'job', 'job over plain'],
  calls.map(([name, plain, stepped]) => {
    const rounds = Array.from({ length: settings.quick ? 4 : 60 }, () => [timeOnce(plain), timeOnce(stepped)]);
    const [one, other] = [0, 1].map((side) => median(rounds.slice(rounds.length / 4).map((round) => round[side])));
    return [name, one, other, other / one];
  }),
);
