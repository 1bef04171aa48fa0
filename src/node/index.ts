export type { Frame, LoadedMap, MapFormat, MapOptions } from '../formats/types.js';
export * from './batch.js';
export { readInput, streamInput } from './files.js';
export { loadMap } from './load-map.js';
export { checkOutput, type OutputOptions, writeOutput } from './write-output.js';
