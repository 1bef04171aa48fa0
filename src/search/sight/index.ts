export { fieldOfView, type ViewOptions, type ViewQuery } from './field-of-view.js';
export { hasLineOfSight, type SightOptions, type SightQuery } from './line-of-sight.js';
export { type SmoothOptions, smoothPath } from './smooth-path.js';
