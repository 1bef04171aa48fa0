export { type DistanceField, distanceField, type FieldQuery } from './distance-field.js';
export { type ReachedCell, type ReachQuery, reachable } from './reachable.js';
