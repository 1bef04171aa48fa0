import type { SingleBar } from 'cli-progress';
import type { Option } from 'commander';
import { type Effort, type Job, type Progress, runAsync } from '../index.js';
import { INTERRUPTED } from './command.js';
import { numberFlag, section } from './flags.js';
import { errorsGoToTerminal, note } from './terminal.js';

/** Work that is over sooner than this shows no progress. */
const QUIET_MS = 250;

/** A job that ends within this much work, a few milliseconds, needs no progress line or Ctrl-C handler. */
const SMALL_JOB = 20000;

/** A line of progress on standard error, if that is a terminal. */
export class ProgressLine {
  private bar: SingleBar | undefined;
  private state: 'waiting' | 'loading' | 'shown' | 'off' = errorsGoToTerminal() ? 'waiting' : 'off';
  private readonly startedAt: number = Date.now();

  /** `fraction` is from 0 to 1, or undefined where the end is not known. */
  update(fraction: number | undefined, text: string): void {
    if (this.state === 'waiting' && Date.now() - this.startedAt > QUIET_MS) void this.show();
    this.bar?.update(fraction ?? 0, { text, known: fraction !== undefined });
  }

  /** Takes the line away, so that something else can be printed. The next update brings it back. */
  clear(): void {
    this.bar?.stop();
    this.bar = undefined;
    if (this.state !== 'off') this.state = 'waiting';
  }

  private async show(): Promise<void> {
    this.state = 'loading';
    const { SingleBar, Format } = (await import('cli-progress')).default;
    if (this.state !== 'loading') return;
    this.state = 'shown';
    this.bar = new SingleBar({
      stream: process.stderr,
      barsize: 16,
      barCompleteChar: '█',
      barIncompleteChar: '░',
      clearOnComplete: true,
      // Leave the terminal's own wrapping as it is, and cut the line to the window instead.
      linewrap: true,
      format: (options, { progress }, { text, known }) => {
        const seconds = `${Math.round((Date.now() - this.startedAt) / 1000)} s`;
        return `${known ? `${Format.BarFormat(progress, options)} ` : ''}${seconds}  ${text}`;
      },
    });
    this.bar.start(1, 0, { text: '', known: false });
  }
}

export function effortFlags(): Option[] {
  return section('Effort (Ctrl-C prints the best so far)', [
    numberFlag('--time-limit-ms <ms>', 'stop after this long'),
    numberFlag('--max-work <n>', 'stop after this much work, with the same answer on every machine'),
    numberFlag('--seed <n>', 'seed of the random choices (default 1)'),
  ]);
}

export function effortOf({ timeLimitMs, maxWork, seed }: Effort): Effort {
  return { timeLimitMs, maxWork, seed };
}

/** Runs a job with its progress on show. After Ctrl-C it returns the best answer so far, or exits if there is none. */
export async function runJob<Result>(job: Job<Result>, showCost: (cost: number) => string): Promise<Result> {
  if (job.step(SMALL_JOB)) return job.result as Result;
  const line = new ProgressLine();
  const signal = { aborted: false, reason: 'interrupted' };
  const interrupt = (): void => {
    signal.aborted = true;
  };
  const onProgress = ({ phase, fraction, cost, bound }: Progress): void => {
    const best = cost === undefined ? '' : `, best ${showCost(cost)}`;
    line.update(fraction, `${phase}${best}${bound === undefined ? '' : `, bound ${showCost(bound)}`}`);
  };
  // The handler runs only once, so that a second Ctrl-C ends the process at once.
  process.once('SIGINT', interrupt);
  try {
    return await runAsync(job, { signal, onProgress });
  } catch (error) {
    if (error !== signal.reason) throw error;
  } finally {
    process.off('SIGINT', interrupt);
    line.clear();
  }
  const { best } = job;
  note(best === undefined ? 'Interrupted before there was an answer.' : 'Interrupted: this is the best so far.');
  return best ?? process.exit(INTERRUPTED);
}
