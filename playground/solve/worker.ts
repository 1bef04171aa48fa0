// The worker that answers questions. Between turns it reads its messages, so a new request replaces a running one.
import type { Grid } from 'gridroute';
import { sentenceOf } from '../errors.js';
import type { Report, Request } from './messages.js';
import { applyUpdate } from './mirror.js';
import { reportsOn } from './reports.js';
import { warmTime, worthRetiming } from './timing.js';

/** A pause this long means that no drag is in progress. */
const IDLE_MS = 100;

let mirror: Grid | undefined;
let newest = 0;

/** Lets waiting messages in, without the 4 ms that a timer would cost. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}

/** Posts the reports on a request, until they end or a newer request comes. */
async function post(reports: Generator<Report | undefined>, id: number): Promise<Report | undefined> {
  let last: Report | undefined;
  for (const report of reports) {
    if (report) self.postMessage(report);
    last = report ?? last;
    await breathe();
    if (id !== newest) return undefined;
  }
  return last;
}

function* retimed(grid: Grid, request: Request, report: Report): Generator<Report | undefined> {
  yield { ...report, ...(yield* warmTime(grid, request.question)) };
}

self.onmessage = async ({ data: request }: MessageEvent<Request>): Promise<void> => {
  const { id } = request;
  newest = id;
  try {
    mirror = applyUpdate(mirror, request.update);
    const final = await post(reportsOn(mirror, request), id);
    if (!final || !worthRetiming(request.question, final.ms)) return;
    await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    if (id === newest) await post(retimed(mirror, request, final), id);
  } catch (error) {
    self.postMessage({ id, status: 'failed', error: sentenceOf(error), ms: 0, runs: 0, samples: [] } satisfies Report);
  }
};
