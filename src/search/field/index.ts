export {
  type DistanceField,
  distanceField,
  type FieldChanges,
  type FieldOptions,
  type FieldQuery,
} from './distance-field.js';
export type { Field } from './field.js';
export { type FleeChanges, type FleeField, type FleeQuery, fleeField } from './flee-field.js';
export { type ReachedCell, type ReachOptions, type ReachQuery, reachable } from './reachable.js';
