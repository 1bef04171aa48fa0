// The workers' code is built into the page's script, so a cancelled worker can be replaced without the network.
import type { ChoreReply, Chores } from './files/chores.js';

declare const SOLVER_SOURCE: string;
declare const CHORE_SOURCE: string;

function spawnerOf(source: string): () => Worker {
  let url: string | undefined;
  return () => {
    url ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    return new Worker(url);
  };
}

export const spawnSolver = spawnerOf(SOLVER_SOURCE);
const spawnChore = spawnerOf(CHORE_SOURCE);

/** Does a chore in a fresh worker. An abort ends the worker, and rejects with the signal's reason. */
export function runChore<Name extends keyof Chores>(
  signal: AbortSignal,
  name: Name,
  ...args: Parameters<Chores[Name]>
): Promise<Awaited<ReturnType<Chores[Name]>>> {
  const worker = spawnChore();
  return new Promise<Awaited<ReturnType<Chores[Name]>>>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = ({ message }): void => reject(new Error(message));
    worker.onmessage = ({ data }: MessageEvent<ChoreReply>): void => {
      if ('error' in data) reject(new Error(data.error));
      else resolve(data.value as Awaited<ReturnType<Chores[Name]>>);
    };
    worker.postMessage({ name, args });
  }).finally(() => worker.terminate());
}
