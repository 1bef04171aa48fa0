// All that only large problems need. A bundle that never sees more than twelve stops may leave this module out.
export { nearCosts } from '../costs/lazy-costs.js';
export { searchTour } from './search-tour.js';
