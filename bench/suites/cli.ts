// The built command, as a user runs it: the speed-up and memory of `batch`.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BenchMap, rooms, seeded, withQueries } from '../lib/generated-maps.ts';
import { geometricMean, printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { speedSet } from '../lib/speed-set.ts';

const BIN: string = fileURLToPath(new URL('../../dist/bin/gridroute.cjs', import.meta.url));
const folder: string = mkdtempSync(join(tmpdir(), 'gridroute-bench-'));

interface Run {
  milliseconds: number;
  stdout: Buffer;
  stderr: string;
}

/** Runs Node with an empty environment: a variable such as NODE_EXTRA_CA_CERTS would slow it and flatter every ratio. */
function node(args: readonly string[]): Run {
  const start = performance.now();
  const run = spawnSync(process.execPath, args, { cwd: folder, env: {}, maxBuffer: 2 ** 30 });
  if (run.status !== 0) throw new Error(`${args.join(' ')} failed: ${run.stderr}`);
  return { milliseconds: performance.now() - start, stdout: run.stdout, stderr: String(run.stderr) };
}

function write(name: string, text: string): void {
  writeFileSync(join(folder, name), text);
}

/** Writes map.txt, and queries.csv with the map's queries, shuffled and repeated to `count`. */
function writeBatch({ rows, queries }: BenchMap, count: number): void {
  write('map.txt', rows.map((row) => row.map((wall) => '.#'[wall]).join('')).join('\n'));
  const random = seeded(count);
  const lines = queries.map(({ from, to }) => `${from.x},${from.y},${to.x},${to.y}\n`);
  write(
    'queries.csv',
    `from_x,from_y,to_x,to_y\n${Array.from({ length: count }, () => lines[random(lines.length)]).join('')}`,
  );
}

const BATCH: readonly string[] = [BIN, 'batch', 'map.txt', 'queries.csv', '--moves', '8'];

/** Whole runs with one thread and with two, on as many queries as one thread answers in about ten seconds. */
function speedUpOn(map: BenchMap, flags: readonly string[]): [string, number, number, number, number] {
  const run = (workers: number): Run => node([...BATCH, ...flags, '--workers', String(workers)]);
  const timeOf = (count: number): number => {
    writeBatch(map, count);
    return run(1).milliseconds;
  };
  let count = 200;
  if (!settings.quick) {
    const idle = timeOf(1);
    let trial = timeOf(count);
    while (trial - idle < 1000) {
      count *= 4;
      trial = timeOf(count);
    }
    count = Number(((count * 10000) / (trial - idle)).toPrecision(2));
  }
  writeBatch(map, count);
  const [one, two] = [run(1), run(2)];
  if (!one.stdout.equals(two.stdout)) throw new Error(`${map.name}: the answers of one thread and of two differ`);
  const seconds = [one, two].map(({ milliseconds }) => milliseconds / 1000);
  return [[map.name, ...flags].join(' '), count, seconds[0], seconds[1], seconds[0] / seconds[1]];
}

function speedUp(): void {
  if (availableParallelism() < 2) {
    console.log('\nThe speed-up of batch needs two cores.');
    return;
  }
  // A game level, a maze and noise, which cover the range of times that a query takes.
  const maps = speedSet().filter((_, i, all) => all.length < 6 || [0, 3, 4].includes(i));
  const rows = maps.slice(0, settings.quick ? 1 : undefined).map((map) => speedUpOn(map, []));
  const header = ['map', 'queries', 's, 1 thread', 's, 2 threads', 'speed-up'];
  printTable('batch: whole runs, 8 moves', header, [...rows, speedUpOn(maps[0], ['--prepare'])]);
  printTarget('speed-up on two cores, unprepared', geometricMean(rows.map((row) => row[4])), 'at least', 1.6);
}

function memory(): void {
  const map = withQueries('rooms', rooms(64, 8, seeded(2)), 1000, seeded(2));
  // Linux hands a parent's peak on to its child, so the peak is sampled instead of read from resourceUsage().
  write(
    'peak.cjs',
    `let peak = 0;
    setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20).unref();
    process.on('exit', () => console.error(Math.max(peak, process.memoryUsage.rss())));`,
  );
  const rows = (settings.quick ? [2e3, 2e4] : [2.5e5, 1e6, 2e6]).map((count) => {
    writeBatch(map, count);
    const { stderr, milliseconds } = node(['--require', './peak.cjs', ...BATCH, '--workers', '2']);
    if (!stderr.includes(`${count} found`)) throw new Error(`not every query was answered: ${stderr}`);
    return [count, milliseconds / 1000, Number(stderr.trim().split('\n').at(-1)) / 2 ** 20];
  });
  printTable('batch: peak memory on a 64² map, two threads', ['queries', 's', 'MB'], rows);
}

try {
  speedUp();
  memory();
} finally {
  rmSync(folder, { recursive: true });
}
