// The worker that answers questions. Between turns it reads its messages, so a new request replaces a running one.
import type { Grid } from 'gridroute';
import { sentenceOf } from '../errors.js';
import { CrowdRun } from './crowd.js';
import { IndexedCopy, type IndexState } from './indexed-copy.js';
import type { Report, Request } from './messages.js';
import { applyUpdate } from './mirror.js';
import { pathQuery, usesIndex } from './queries.js';
import { reportsOn } from './reports.js';
import { warmTime, worthRetiming } from './timing.js';

/** A pause this long means that no drag is in progress. */
const IDLE_MS = 100;

let mirror: Grid | undefined;
let indexed: IndexedCopy | undefined;
let newest = 0;
let crowd: { run: CrowdRun; epoch: number } | undefined;

const sleep = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));

/** Lets waiting messages in, without the 4 ms that a timer would cost. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}

/** Posts the reports on a request, until they end or a newer request comes. */
async function post(
  reports: Generator<Report | undefined>,
  id: number,
  index?: IndexState,
): Promise<Report | undefined> {
  let last: Report | undefined;
  for (const report of reports) {
    if (report) self.postMessage({ ...report, index });
    last = report ?? last;
    await breathe();
    if (id !== newest) return undefined;
  }
  return last;
}

function* retimed(grid: Grid, request: Request, report: Report): Generator<Report | undefined> {
  yield { ...report, ...(yield* warmTime(grid, request.question)) };
}

/** Posts the crowd as it stands, and then each of its ticks, until a newer request comes. */
async function runCrowd(grid: Grid, { id, question, paused, epoch }: Request): Promise<void> {
  const last = crowd?.epoch === epoch ? crowd.run : undefined;
  // Other rules or links make another grid, on which the units keep their cells.
  const run = last?.grid === grid && last.cells.length > 0 ? last : new CrowdRun(grid, question, last?.cells);
  crowd = { run, epoch };
  run.follow(question);
  while (id === newest) {
    // A request may bring the tick that is due, so that a stream of edits does not hold the crowd up.
    if (!paused && run.wait === 0) run.step();
    self.postMessage({ id, status: 'done', answer: run.answer, samples: [], ...run.timing } satisfies Report);
    if (paused) return;
    await sleep(run.wait + 1);
  }
}

/** Posts the answer. Once the edits pause, it brings the index up to date, or else times the question again. */
async function answer(source: Grid, request: Request, copy: IndexedCopy | undefined): Promise<void> {
  const { id, question } = request;
  const [state, grid] = [copy?.state, copy?.quickest() ?? source];
  const final = await post(reportsOn(grid, request), id, state);
  await sleep(IDLE_MS);
  if (!final || id !== newest) return;
  if (copy && state !== 'ready') {
    await post(copy.catchUp(pathQuery(question)), id);
    if (id === newest) await answer(source, request, copy);
  } else if (worthRetiming(question, final.ms)) await post(retimed(grid, request, final), id, state);
}

self.onmessage = async ({ data: request }: MessageEvent<Request>): Promise<void> => {
  const { id, update, question } = request;
  newest = id;
  try {
    mirror = applyUpdate(mirror, update);
    if (indexed?.source !== mirror || !question.index.prepared) indexed = undefined;
    indexed?.follow(update);
    if (usesIndex(question, mirror)) indexed ??= new IndexedCopy(mirror);
    if (question.mode === 'crowd') await runCrowd(mirror, request);
    else await answer(mirror, request, usesIndex(question, mirror) ? indexed : undefined);
  } catch (error) {
    self.postMessage({ id, status: 'failed', error: sentenceOf(error), ms: 0, runs: 0, samples: [] } satisfies Report);
  }
};
