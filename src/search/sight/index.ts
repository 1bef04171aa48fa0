export { hasLineOfSight, type SightQuery } from './line-of-sight.js';
export { smoothPath } from './smooth-path.js';
