export { type Crowd, createCrowd } from './live/crowd.js';
export { planCrowd, planCrowdJob } from './plan-crowd.js';
export type * from './types.js';
