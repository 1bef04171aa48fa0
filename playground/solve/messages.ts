import type { Progress } from 'gridroute';
import type { Answer } from './answer.js';
import type { IndexState } from './indexed-copy.js';
import type { MapUpdate } from './mirror.js';
import type { Question } from './queries.js';
import type { Timing } from './timing.js';

/** To the worker. Each request ends the one before it. */
export interface Request {
  id: number;
  update: MapUpdate;
  question: Question;
  /** Whether a path's answer should list the cells that the search visited. */
  trace: boolean;
  /** Whether a crowd should stand still. */
  paused: boolean;
  /** A crowd keeps its places from one request to the next, until this changes. */
  epoch: number;
}

/** The best cost and the proved bound at one moment of a job. */
export interface Sample {
  ms: number;
  cost?: number;
  bound?: number;
}

/**
 * From the worker: several while it runs, one at the end, and for a quick question one more with a better timing.
 * A crowd has no end: each of its ticks is a report that is done.
 */
export interface Report extends Timing {
  id: number;
  status: 'running' | 'done' | 'failed';
  /** The best so far. */
  answer?: Answer;
  /** Why it failed. */
  error?: string;
  progress?: Progress;
  /** Only where a path is asked of a prepared map. The answer came from the index if that is ready. */
  index?: IndexState;
  samples: Sample[];
}
