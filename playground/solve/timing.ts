// Times a quick question fairly: a browser's clock is coarse, and a first run pays for compiling the code.
import type { Grid } from 'gridroute';
import { solve } from './answer.js';
import type { Question } from './queries.js';

export interface Timing {
  /** The time of one run in the library's calls. */
  ms: number;
  /** How many runs it was taken from. */
  runs: number;
}

/** A browser's clock ticks every 0.1 to 1 ms, so anything shorter than this is repeated and averaged. */
export const MEASURABLE_MS = 3;

/** How long a question is repeated for. */
const WARM_MS = 150;

/** Whether a first run was quick enough to repeat. A path's first run is nearly all compiling and setting up. */
export function worthRetiming({ mode }: Question, ms: number): boolean {
  return ms < (mode === 'path' ? 1000 : WARM_MS);
}

/** The mean of as many runs as the clock needs. */
export function batchTime(grid: Grid, question: Question): Timing {
  const began = performance.now();
  let runs = 0;
  do {
    Array.from(solve(grid, question));
    runs++;
  } while (performance.now() - began < MEASURABLE_MS);
  return { ms: (performance.now() - began) / runs, runs };
}

/** The median of several batches. It yields between them. */
export function* warmTime(grid: Grid, question: Question): Generator<undefined, Timing> {
  const batches: Timing[] = [];
  for (const began = performance.now(); batches.length < 3 || performance.now() - began < WARM_MS; yield) {
    batches.push(batchTime(grid, question));
  }
  batches.sort((a, b) => a.ms - b.ms);
  return { ms: batches[batches.length >> 1].ms, runs: batches.reduce((sum, { runs }) => sum + runs, 0) };
}
