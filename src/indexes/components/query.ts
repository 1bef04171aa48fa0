import type { SearchIndex } from '../../movement/path-index.js';
import type { ComponentTables } from './build.js';

/** Spares the search for a goal in another component, which would visit all that the start can reach. */
export class ComponentIndex implements SearchIndex {
  readonly instant = false;
  readonly tables: ComponentTables;

  constructor(tables: ComponentTables) {
    this.tables = tables;
  }

  separates(from: number, to: number): boolean {
    return this.tables.componentOf[from] !== this.tables.componentOf[to];
  }
}
