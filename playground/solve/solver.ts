import type { Scene, SceneMap } from '../scene/scene.js';
import { sameSize } from '../scene/terrain.js';
import { Signal } from '../signal.js';
import type { Answer } from './answer.js';
import type { Report, Request } from './messages.js';
import { updateBetween } from './mirror.js';

/** The worker's latest report on a scene. */
export interface Outcome extends Omit<Report, 'id' | 'status'> {
  status: Report['status'] | 'cancelled';
  /** The scene that `answer` is about. During a drag it may be a moment older than the one shown. */
  scene: Scene;
}

interface Asked {
  scene: Scene;
  trace: boolean;
  paused: boolean;
}

/** How long a newer scene waits for a first answer about the one before. */
const PATIENCE_MS = 500;

const NO_WORK = { ms: 0, runs: 0, samples: [] };

/** Whether a report's answer is worse than an earlier one to the same question. Walls are better the more they cost. */
function isBehind(report: Omit<Report, 'id'>, best: Outcome): boolean {
  const costOf = ({ answer }: Pick<Report, 'answer'>): number | undefined =>
    answer?.result && 'cost' in answer.result ? (answer.result.cost ?? undefined) : undefined;
  // A fleet's cost is not all that it is judged by, so only a finished run replaces its plan.
  if (best.scene.mode === 'fleet') return report.status === 'running';
  const [now, before] = [costOf(report), costOf(best)];
  if (report.status === 'failed' || before === undefined) return false;
  return now === undefined ? report.status === 'running' : best.scene.mode === 'block' ? now < before : now > before;
}

/**
 * The page's end of the worker. While a piece is dragged, each request may show one answer before the next is sent:
 * otherwise a question slower than the pointer would show none at all.
 */
export class Solver {
  readonly outcome = new Signal<Outcome | undefined>(undefined);
  /** True until the newest scene has its final answer. */
  readonly busy = new Signal(false);
  private readonly spawn: () => Worker;
  private worker?: Worker;
  /** The map that the worker's grid equals. */
  private mirrored?: SceneMap;
  private wanted?: Asked;
  private sent?: Asked;
  /** The answer from before "Run again", which stays on show until the new run passes it. */
  private best?: Outcome;
  private id = 0;
  private epoch = 0;
  /** What the worker has sent so far about the last request. */
  private heard: 'nothing' | 'progress' | 'answer' = 'answer';
  private timer?: ReturnType<typeof setTimeout>;

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  ask(scene: Scene, trace: boolean, paused = false): void {
    if (this.wanted?.scene === scene && this.wanted.trace === trace && this.wanted.paused === paused) return;
    this.wanted = { scene, trace, paused };
    this.busy.set(true);
    if (this.heard === 'answer') this.send();
    else this.timer ??= setTimeout(() => this.send(), PATIENCE_MS);
  }

  /** Ends the work at once. The best answer so far stays, if it is about the newest scene. */
  cancel(): void {
    if (!this.busy.value || !this.wanted) return;
    const { scene } = this.wanted;
    const kept = this.outcome.value?.scene === scene ? this.outcome.value : { scene, ...NO_WORK };
    this.halt();
    this.outcome.set({ ...kept, status: 'cancelled' });
    this.busy.set(false);
  }

  /** Asks the last question again, as after a cancel. */
  retry(): void {
    this.best = this.outcome.value?.answer && this.outcome.value;
    this.busy.set(true);
    this.send();
  }

  /** Drops the answer and the work on it, before an unrelated scene is shown. */
  forget(): void {
    if (this.heard === 'nothing') this.halt();
    this.id++;
    this.epoch++;
    this.heard = 'answer';
    this.outcome.set(undefined);
  }

  /** The answer to draw over `scene`: the latest, if it is of the same mode and size. */
  answerFor(scene: Scene): Answer | undefined {
    const outcome = this.outcome.value;
    const fits = outcome?.scene.mode === scene.mode && sameSize(outcome.scene.map.terrain, scene.map.terrain);
    return fits ? outcome.answer : undefined;
  }

  private send(): void {
    // A worker that has not replied is inside a call that does not pause, and would read no message until that ends.
    if (this.heard === 'nothing') this.halt();
    this.stopWaiting();
    if (!this.wanted) return;
    this.sent = this.wanted;
    this.heard = 'nothing';
    const { map, ...question } = this.sent.scene;
    const update = updateBetween(this.mirrored, map);
    this.mirrored = map;
    this.worker ??= this.start();
    const { trace, paused } = this.sent;
    this.worker.postMessage({ id: ++this.id, update, question, trace, paused, epoch: this.epoch } satisfies Request);
  }

  private start(): Worker {
    const worker = this.spawn();
    worker.onmessage = ({ data }: MessageEvent<Report>): void => this.receive(data);
    worker.onerror = ({ message = 'the worker could not start' }): void => {
      if (worker !== this.worker) return;
      this.worker = this.mirrored = undefined;
      worker.terminate();
      this.receive({ id: this.id, status: 'failed', error: message, ...NO_WORK });
    };
    return worker;
  }

  private receive({ id, ...report }: Report): void {
    if (id !== this.id || !this.sent) return;
    const finished = report.status !== 'running';
    this.heard = finished || report.answer ? 'answer' : 'progress';
    if (report.status === 'failed') this.mirrored = undefined;
    const shown = this.outcome.value;
    // A report without an answer keeps the last answer on show, so that the path does not flicker during a drag.
    if (this.heard === 'progress' && shown) this.outcome.set({ ...shown, progress: report.progress });
    else if (this.best?.scene === this.sent.scene && isBehind(report, this.best)) {
      this.outcome.set({ ...this.best, status: report.status, progress: report.progress });
    } else this.outcome.set({ ...report, scene: this.sent.scene });
    if (this.sent === this.wanted) this.busy.set(!finished);
    else if (this.heard === 'answer') this.send();
  }

  private halt(): void {
    this.stopWaiting();
    this.worker?.terminate();
    this.worker = this.mirrored = undefined;
    this.id++;
    this.heard = 'answer';
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
