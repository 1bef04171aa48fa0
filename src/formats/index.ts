export { ChoiceError } from './common/choose.js';
export { cellToMetres, metresToCell, type Point } from './frame.js';
export { type Matrix, readMatrix } from './lists/matrix.js';
export { readScenarios, type Scenario } from './lists/scenarios.js';
export { type NamedStop, readStops } from './lists/stops.js';
export { readMap } from './read-map.js';
export type * from './types.js';
