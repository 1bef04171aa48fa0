// All that only large problems need. A bundle that never sees more than twelve stops may leave this module out.
export { nearCosts } from './near-costs.js';
export { searchTour } from './search-tour.js';
