export { orderFleet, orderFleetJob } from './order-fleet.js';
export { planFleet, planFleetJob } from './plan-fleet.js';
export type * from './types.js';
