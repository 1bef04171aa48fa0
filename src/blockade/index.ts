export { detours } from './detours.js';
export { minimumCut } from './minimum-cut.js';
export { sealingCells, wouldSeal } from './sealing.js';
export type * from './types.js';
export { worstBlocks, worstBlocksJob } from './worst-blocks.js';
