import { checkKeys, checkNumber } from '../../core/check.js';
import { type Grid, movementOf } from '../../grid/grid.js';
import type { Movement } from '../../movement/movement.js';
import { type Cells, nodesOf } from '../../topology/cell.js';
import { floods } from '../flood/flood.js';
import type { FieldOptions } from './distance-field.js';
import { BaseField, type Field, readAvoid } from './field.js';
import { fillField } from './fill.js';

export interface FleeQuery {
  /** The pursuer, or several. */
  from: Cells;
  /** What distance from the pursuers is worth, against the cost of getting there: 1 to 1,000,000. Default 1.2. */
  factor?: number;
}

export interface FleeChanges extends Partial<FleeQuery>, FieldOptions {}

/** A field that leads away from pursuers. Its costs are 0 or less, and lower is safer. */
export interface FleeField extends Field {
  /** Catches up with the grid's edits, and takes whatever is given anew. It searches the whole map again. */
  update(changes?: FleeChanges): void;
}

const DEFAULT_FACTOR = 1.2;
const MAX_FACTOR = 1e6;

/**
 * Every cell is a goal, whose start cost is -factor times what a pursuer pays to reach it (Walker, "The incredible
 * power of Dijkstra maps", 2010). With a factor above 1, a far refuge outweighs a near corner.
 */
class Flight extends BaseField implements FleeField {
  private pursuers: readonly number[] = [];
  private factor: number = DEFAULT_FACTOR;
  /** By node: its start cost; Infinity where no pursuer can come. */
  private readonly startCosts: Float64Array;

  constructor(movement: Movement, changes: FleeChanges) {
    super(movement);
    this.startCosts = new Float64Array(movement.size);
    this.update(changes);
  }

  update(changes: FleeChanges = {}): void {
    checkKeys(changes, ['from', 'factor', 'avoid'], 'the changes of a flee field');
    const { from, factor = this.factor } = changes;
    const pursuers = from === undefined ? this.pursuers : nodesOf(this.source, from, 'from');
    const avoid = readAvoid(this.source, changes.avoid);
    const isSame = pursuers === this.pursuers && checkNumber(factor, 'factor', 1, MAX_FACTOR) === this.factor;
    this.factor = checkNumber(factor, 'factor', 1, MAX_FACTOR);
    this.pursuers = pursuers;
    if (this.catchUp(avoid)?.length !== 0 || !isSame) this.searchAll();
  }

  protected endsAt(node: number): boolean {
    return this.startCosts[node] <= this.dist[node];
  }

  private searchAll(): void {
    const { source, movement, startCosts, dist } = this;
    // Avoided cells stop the unit that flees, and not its pursuers, who may be standing on them.
    const flood = floods.take(source);
    flood.start(this.pursuers, 'forward');
    flood.run(Infinity);
    const nodes = new Int32Array(flood.count);
    const costs = new Float64Array(flood.count);
    let count = 0;
    startCosts.fill(Infinity);
    for (let i = flood.count - 1; i >= 0; i--) {
      const node = flood.order[i];
      if (!movement.stand[node]) continue;
      nodes[count] = node;
      costs[count++] = startCosts[node] = 0 - this.factor * flood.dist[node];
    }
    floods.give(source, flood);
    fillField(movement, { nodes: nodes.subarray(0, count), costs: costs.subarray(0, count) }, dist);
    // A unit that no pursuer can reach is safe, and must not be led down a one-way move into danger.
    for (let node = 0; node < dist.length; node++) if (startCosts[node] === Infinity) dist[node] = Infinity;
    this.arrows.fill(0);
  }
}

/** A field that leads any number of units away from their pursuers: past one, if need be, rather than into a corner. */
export function fleeField(grid: Grid, query: FleeQuery, options: FieldOptions = {}): FleeField {
  const movement = movementOf(grid);
  checkKeys(query, ['from', 'factor'], 'the query of fleeField');
  checkKeys(options, ['avoid'], 'the options of fleeField');
  nodesOf(movement, query.from, 'from');
  return new Flight(movement, { from: query.from, factor: query.factor, avoid: options.avoid });
}
