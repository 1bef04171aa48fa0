export { type GridData, gridFromData, gridToData } from './data.js';
export { prepare, prepareJob } from './prepare.js';
