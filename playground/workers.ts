// The workers' code is built into the page's script, so a cancelled worker can be replaced without the network.
import type { TaskReply, Tasks } from './files/export-tasks.js';

declare const SOLVER_SOURCE: string;
declare const TASK_SOURCE: string;

function spawnerOf(source: string): () => Worker {
  let url: string | undefined;
  return () => {
    url ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    return new Worker(url);
  };
}

export const spawnSolver = spawnerOf(SOLVER_SOURCE);
const spawnTaskWorker = spawnerOf(TASK_SOURCE);

/** Runs a task in a fresh worker. An abort ends the worker, and rejects with the signal's reason. */
export function runInWorker<Name extends keyof Tasks>(
  signal: AbortSignal,
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const worker = spawnTaskWorker();
  return new Promise<Awaited<ReturnType<Tasks[Name]>>>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = ({ message }): void => reject(new Error(message));
    worker.onmessage = ({ data }: MessageEvent<TaskReply>): void => {
      if ('error' in data) reject(new Error(data.error));
      else resolve(data.value as Awaited<ReturnType<Tasks[Name]>>);
    };
    worker.postMessage({ name, args });
  }).finally(() => worker.terminate());
}
