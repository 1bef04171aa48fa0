export { type GridData, type GridDataOptions, gridFromData, gridToData } from './data.js';
export { type PrepareOptions, prepare, prepareJob } from './prepare.js';
