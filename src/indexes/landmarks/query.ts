import type { Movement } from '../../movement/movement.js';
import { potential } from '../../movement/movement.js';
import type { SteeringIndex } from '../../search/finder.js';
import type { Search, Workspace } from '../../search/search.js';
import { SteeredAStar } from '../steered-a-star.js';
import { type LandmarkTables, MAX_UNITS } from './build.js';

/**
 * Lower bounds from the triangle inequality. For a landmark L, a path from A to B costs at least
 * cost(L, B) - cost(L, A), and at least cost(A, L) - cost(B, L).
 */
export class LandmarkIndex implements SteeringIndex {
  readonly instant = false;
  readonly tables: LandmarkTables;
  /** It starts at 0.5 to keep V8's double representation (see OpenList). */
  bound = 0.5;
  private readonly movement: Movement;

  constructor(movement: Movement, tables: LandmarkTables) {
    this.movement = movement;
    this.tables = tables;
  }

  searchIn(space: Workspace): Search {
    return new SteeredAStar(space, this);
  }

  separates(from: number, to: number): boolean {
    this.measure(from, to);
    return this.bound === Infinity || this.tables.componentOf[from] !== this.tables.componentOf[to];
  }

  measure(from: number, to: number): void {
    const { table, columns, reversible, unit, slack } = this.tables;
    let fromLandmark = 0;
    let toLandmark = 0;
    for (let a = from * columns, b = to * columns, stop = a + columns; a < stop; ) {
      const first = table[b++] - table[a++];
      const second = table[a++] - table[b++];
      fromLandmark = Math.max(fromLandmark, first, reversible ? -second | 0 : 0);
      toLandmark = Math.max(toLandmark, second, reversible ? -first | 0 : 0);
    }
    const shift = reversible ? potential(this.movement, to) - potential(this.movement, from) : 0;
    this.bound = Math.max((fromLandmark - slack) * unit, (toLandmark - slack) * unit + shift);
    // Only an entry of UNREACHED makes so large a difference.
    if (fromLandmark > MAX_UNITS || toLandmark > MAX_UNITS) this.bound = Infinity;
  }
}
