// A worker thread of findPaths: it holds its own copy of the grid, and answers each request that it is sent.
import { parentPort, workerData } from 'node:worker_threads';
import { gridFromData } from '../../indexes/index.js';
import { answerRequest, packOutcome, type Reply, type Request, type Setup } from './messages.js';

const setup: Setup = workerData;
const grid = gridFromData(setup.grid);

parentPort?.on('message', (request: Request) => {
  const { outcomes, milliseconds } = answerRequest(grid, setup.options, request);
  parentPort?.postMessage({ outcomes: outcomes.map(packOutcome), milliseconds } satisfies Reply);
});
