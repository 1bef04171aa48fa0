import { Worker } from 'node:worker_threads';
import { gridFromData } from '../../indexes/index.js';
import type { PathQuery } from '../../search/path-types.js';
import { answerRequest, type Outcome, packQueries, type Reply, type Request, type Setup } from './messages.js';

/** A chunk is sized to take about this long: far more than a message costs, and too little to keep a thread waiting. */
const CHUNK_MS = 10;
const FIRST_CHUNK = 16;
const LARGEST_CHUNK = 1024;
/** Chunks queued for each thread, so that it has work while the caller waits for a slower thread. */
const CHUNKS_PER_THREAD = 4;

/** Something that answers requests in the order they come. */
interface Thread {
  /** The callbacks of the requests that it has yet to answer. */
  waiting: ((reply: Reply) => void)[];
  post(request: Request): void;
  close(): unknown;
}

/** Threads that start as they are needed, each given a chunk when it has the least to do. */
export class Pool {
  /** How many chunks may be queued at once. */
  readonly capacity: number;
  /** How many queries the next chunk should hold. */
  chunkSize: number = FIRST_CHUNK;
  /** Why a thread stopped, if one has. */
  failure: unknown;
  private readonly threads: Thread[] = [];

  constructor(
    private readonly size: number,
    private readonly startThread: (onFailure: (error: unknown) => void) => Thread,
    private readonly onChange: () => void,
  ) {
    this.capacity = size === 1 ? 1 : size * CHUNKS_PER_THREAD;
  }

  submit(queries: readonly PathQuery[], onDone: (outcomes: Outcome[]) => void): void {
    const thread = this.leastBusy();
    thread.waiting.push(({ outcomes, milliseconds }) => {
      const fitting = Math.ceil((CHUNK_MS * outcomes.length) / (milliseconds + 0.01));
      if (fitting > 0) this.chunkSize = Math.min(fitting, 2 * this.chunkSize, LARGEST_CHUNK);
      onDone(outcomes);
      this.onChange();
    });
    thread.post(packQueries(queries));
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private leastBusy(): Thread {
    const { threads } = this;
    if (threads.length < this.size && threads.every(({ waiting }) => waiting.length > 0)) {
      threads.push(
        this.startThread((error) => {
          this.failure ??= error;
          this.onChange();
        }),
      );
    }
    return threads.reduce((best, next) => (next.waiting.length < best.waiting.length ? next : best));
  }
}

/** A pool of `size` workers, or of the calling thread alone. `onChange` is called after each reply and on a failure. */
export function openPool(setup: Setup, size: number, onChange: () => void): Pool {
  if (size === 1) return new Pool(size, (onFailure) => thisThread(setup, onFailure), onChange);
  // Workers inherit no Node flags: some, such as --input-type, would stop a worker from starting.
  const start = (): Worker => new Worker(new URL('./worker.js', import.meta.url), { workerData: setup, execArgv: [] });
  return new Pool(size, (onFailure) => workerThread(start(), onFailure), onChange);
}

function thisThread(setup: Setup, onFailure: (error: unknown) => void): Thread {
  const grid = gridFromData(setup.grid);
  const waiting: Thread['waiting'] = [];
  const answer = (request: Request): void => {
    try {
      waiting.shift()?.(answerRequest(grid, setup.options, request));
    } catch (error) {
      onFailure(error);
    }
  };
  return { waiting, post: (request) => setImmediate(answer, request), close: () => waiting.splice(0) };
}

/** An idle worker does not keep the process alive, in case the caller drops the stream without closing it. */
function workerThread(worker: Worker, onFailure: (error: unknown) => void): Thread {
  const waiting: Thread['waiting'] = [];
  worker.on('error', onFailure);
  worker.on('message', (reply: Reply) => {
    if (waiting.length === 1) worker.unref();
    waiting.shift()?.(reply);
  });
  return {
    waiting,
    post(request: Request): void {
      worker.ref();
      worker.postMessage(request);
    },
    close(): Promise<number> {
      waiting.length = 0;
      return worker.terminate();
    },
  };
}
