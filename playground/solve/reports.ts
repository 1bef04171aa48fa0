import type { Grid } from 'gridroute';
import { type Answer, illustrate, solve } from './answer.js';
import type { Report, Request, Sample } from './messages.js';
import { batchTime, MEASURABLE_MS } from './timing.js';

/** The worker looks at its messages this often. */
const TURN_MS = 12;
const REPORT_MS = 80;

/** A job that ends sooner shows only its final answer, so that a drag does not flicker through rough ones. */
const FIRST_REPORT_MS = 40;

const MAX_SAMPLES = 400;

/** Notes a change of cost or bound. Past the limit every second sample is dropped. */
function record(samples: Sample[], sample: Sample): Sample[] {
  const last = samples.at(-1);
  if (sample.cost === last?.cost && sample.bound === last?.bound) return samples;
  return [...(samples.length < MAX_SAMPLES ? samples : samples.filter((_, i) => i % 2 === 0)), sample];
}

function lastSample(answer: Answer, ms: number): Sample {
  if (answer.mode !== 'tour' || answer.result.status !== 'found') return { ms };
  return { ms, cost: answer.result.cost, bound: answer.result.lowerBound };
}

/** Works on a request and times it. It yields after each turn: a report if one is due. The last report is final. */
export function* reportsOn(grid: Grid, { id, question, trace }: Request): Generator<Report | undefined> {
  let samples: Sample[] = [];
  let ms = 0;
  let turnEnds = TURN_MS;
  let reportDue = FIRST_REPORT_MS;
  let resumed = performance.now();
  const work = solve(grid, question);
  let step = work.next();
  for (; !step.done; step = work.next()) {
    const { progress, best } = step.value;
    ms += performance.now() - resumed;
    samples = record(samples, { ms, cost: progress.cost, bound: progress.bound });
    if (ms >= turnEnds) {
      turnEnds = ms + TURN_MS;
      const report: Report | undefined =
        ms >= reportDue ? { id, status: 'running', answer: best(), progress, ms, runs: 1, samples } : undefined;
      if (report?.answer) reportDue = ms + REPORT_MS;
      yield report;
    }
    resumed = performance.now();
  }
  ms += performance.now() - resumed;
  samples = record(samples, lastSample(step.value, ms));
  const time = ms < MEASURABLE_MS ? batchTime(grid, question) : { ms, runs: 1 };
  yield { id, status: 'done', answer: illustrate(grid, question, step.value, trace), samples, ...time };
}
