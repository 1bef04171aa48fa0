export { chooseGroup, chooseGroupJob } from './choose-group.js';
export { distanceTable } from './distance-table.js';
export { orderStops, orderStopsJob } from './order-stops.js';
export { planTour, planTourJob } from './plan-tour.js';
export { smoothTour } from './smooth-tour.js';
export type * from './types.js';
