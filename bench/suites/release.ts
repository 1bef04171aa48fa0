// This checkout beside another built one, such as the last release: GRIDROUTE_BASELINE=FOLDER npm run bench -- release
// Both run the same workloads by turns in one process, and must give the same costs.
import * as current from 'gridroute';
import { loadBaseline } from '../lib/baseline.ts';
import { geometricMean, printTable, printTarget } from '../lib/report.ts';
import { settings } from '../lib/settings.ts';
import { busyMs } from '../lib/timing.ts';
import { type Engine, type Workload, workloads } from '../lib/workloads.ts';

/** Each workload gets about this much time on both sides together, but at least `LEAST_ROUNDS`. */
const BUDGET_MS: number = settings.quick ? 0 : 1600;
const LEAST_ROUNDS: number = settings.quick ? 2 : 10;

/** Disturbances only ever add time, so the faster half of the runs says most about the code. */
function meanOfFasterHalf(times: readonly number[]): number {
  const faster = [...times].sort((a, b) => a - b).slice(0, times.length >> 1);
  return faster.reduce((sum, ms) => sum + ms) / faster.length;
}

/** The time of each side, and their ratio. The sides take turns to go first. */
function compare({ name, setUp, heuristic }: Workload, baseline: Engine): [string, number, number, number] {
  const runs = [setUp(baseline), setUp(current)];
  const [before, after] = runs.map((run) => run());
  if (!heuristic && !(Math.abs(after - before) <= 1e-9 * before)) {
    throw new Error(`${name}: the answers add up to ${after}, but to ${before} in the baseline`);
  }
  for (const run of runs) run();
  globalThis.gc?.();
  const times: number[][] = [[], []];
  for (let round = 0, spent = 0; round < LEAST_ROUNDS || spent < BUDGET_MS; round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) {
      times[side].push(busyMs(runs[side]));
      spent += times[side][round];
    }
  }
  const label = heuristic && after !== before ? `${name} (cost ${after}, was ${before})` : name;
  const [baselineMs, ms] = times.map(meanOfFasterHalf);
  return [label, baselineMs, ms, ms / baselineMs];
}

const baseline: Engine | null = await loadBaseline();
if (baseline) {
  for (const [group, list] of Object.entries(workloads())) {
    const rows = list.map((workload) => compare(workload, baseline));
    printTable(`${group}, beside the baseline`, ['workload', 'baseline ms', 'ms', 'time ratio'], rows);
    printTarget(`${group}: time ratio, geometric mean`, geometricMean(rows.map((row) => row[3])), 'at most', 1.05);
  }
}
