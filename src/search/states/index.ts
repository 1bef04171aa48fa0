export { searchStates, searchStatesJob } from './search-states.js';
export type * from './types.js';
