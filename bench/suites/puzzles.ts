// Runs each submission on the largest cases, and sets its time and peak memory against its judge's limits.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type PuzzleName, puzzleNames, solvePuzzle } from 'gridroute/puzzles';
import { printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { median } from '../lib/timing.ts';
import { largestCase } from '../puzzles/cases.ts';
import { commandOf, copySubmission, RUNTIMES, submissionPath } from '../puzzles/runtimes.ts';

const JUDGES: Record<PuzzleName, { judge: string; runtime: string; ms: number; megabytes: number }> = {
  'cookie-crew': { judge: 'Baekjoon', runtime: 'Node 16', ms: 1000, megabytes: 512 },
  'hide-n-seek': { judge: 'DMOJ', runtime: 'QuickJS', ms: 2500, megabytes: 32 },
  rook: { judge: 'SPOJ', runtime: 'Node 11', ms: 1000, megabytes: 1536 },
};

/** GNU time reports a process's processor time, which judges limit, and its peak memory. Without it, the clock serves. */
const GNU_TIME = '/usr/bin/time';
const hasGnuTime: boolean = existsSync(GNU_TIME) && spawnSync(GNU_TIME, ['-f', '%M', 'true']).status === 0;

interface Run {
  ms: number;
  megabytes: number;
}

/** One whole process, from its start to its exit. */
function run(command: readonly string[], input: string, expected: string, folder: string): Run {
  const report = join(folder, 'memory');
  const [program, ...rest] = hasGnuTime ? [GNU_TIME, '-f', '%U %S %M', '-o', report, ...command] : command;
  const start = performance.now();
  const { stdout, stderr, error } = spawnSync(program, rest, { input, encoding: 'utf8' });
  const ms = performance.now() - start;
  if (stdout !== expected)
    throw new Error(`${command.join(' ')} printed ${stdout}, not ${expected}: ${error ?? stderr}`);
  if (!hasGnuTime) return { ms, megabytes: NaN };
  const [user, system, kilobytes] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { ms: (user + system) * 1000, megabytes: kilobytes / 1024 };
}

function measure(folder: string): void {
  const count = settings.quick ? 1 : 10;
  const empty = join(folder, 'empty.js');
  writeFileSync(empty, '');
  const runtimes = RUNTIMES.map((runtime) => ({ runtime: runtime.name, command: commandOf(runtime) }));
  runtimes.push({ runtime: `Node ${process.versions.node}`, command: [process.execPath] });
  const rows: (string | number)[][] = [];
  const targets: (() => void)[] = [];
  for (const name of puzzleNames) {
    const script = copySubmission(name, folder);
    const inputs = Array.from({ length: count }, (_, seed) => largestCase(name, seed + 1));
    const limits = JUDGES[name];
    targets.push(() => printTarget(`${name}, bytes`, statSync(submissionPath(name)).size, 'at most', 49999));
    for (const { runtime, command } of runtimes) {
      if (!command) continue;
      const runs = inputs.map((input) => run([...command, script], input, `${solvePuzzle(name, input)}\n`, folder));
      const idle = median(inputs.slice(0, 3).map(() => run([...command, empty], '', '', folder).ms));
      const slowest = Math.max(...runs.map(({ ms }) => ms));
      const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
      rows.push([name, runtime, idle, median(runs.map(({ ms }) => ms)), slowest, hasGnuTime ? peak : '']);
      if (runtime !== limits.runtime) continue;
      const where = `${name} on ${runtime}, for ${limits.judge}`;
      targets.push(() => printTarget(`${where}, ms`, slowest, 'at most', limits.ms));
      if (hasGnuTime) targets.push(() => printTarget(`${where}, MB`, peak, 'at most', limits.megabytes));
    }
  }
  const header = ['puzzle', 'runtime', 'empty script ms', 'median ms', 'slowest ms', 'peak MB'];
  printTable(
    `Submissions: ${hasGnuTime ? 'processor' : 'clock'} time of whole processes, on ${count} of the largest cases`,
    header,
    rows,
  );
  for (const print of targets) print();
}

const scratch: string = mkdtempSync(join(tmpdir(), 'gridroute-'));
try {
  measure(scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
