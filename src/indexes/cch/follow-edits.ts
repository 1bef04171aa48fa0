import { finish } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';
import { Customization } from './customize.js';
import type { CchLimits } from './dissect.js';
import { type FrontTables, rootsOf } from './fronts.js';
import type { Neighbours } from './neighbours.js';
import { Repair } from './repair.js';
import { Reshaper, SUMS_PER_CELL } from './reshape.js';

/** Carries a burst of edits into the tables: first the shape of the tree, then the weights. */
export class EditFollower {
  /** The work of all bursts so far, in sums. */
  work = 0;
  private readonly tables: FrontTables;
  private readonly movement: Movement;
  private readonly neighbours: Neighbours;
  private readonly repair: Repair;
  private readonly reshaper: Reshaper;

  /** `neighbours` has the moves that the tables were built for. */
  constructor(tables: FrontTables, movement: Movement, neighbours: Neighbours, limits: CchLimits) {
    this.tables = tables;
    this.movement = movement;
    this.neighbours = neighbours;
    this.repair = new Repair(tables, movement);
    this.reshaper = new Reshaper(tables, movement, neighbours, this.repair, limits);
  }

  /**
   * Follows edits that affected these nodes. If they were made `whileBuilding`, a weight may stand for a move that came
   * and went. False if the tables must be built anew, because that is quicker or a limit is passed.
   */
  follow(nodes: readonly number[], whileBuilding: boolean): boolean {
    const { tables, neighbours, repair, reshaper } = this;
    const fullWork = tables.sumCount + 300 * tables.rowCount;
    const piecemeal = nodes.length < 200 + tables.rowCount / 8;
    for (const node of piecemeal ? nodes : []) {
      if (whileBuilding) repair.queueRow(node);
      else reshaper.queueMoves(node);
    }
    const gained = nodes.filter((node) => neighbours.refresh(node));
    const budget = 1e6 + (fullWork + SUMS_PER_CELL * tables.rowCount) / 2;
    reshaper.work = 0;
    for (const node of gained) if (!reshaper.admit(node) || reshaper.work > budget) return false;
    for (const node of piecemeal ? gained : []) reshaper.queueMoves(node);
    const repaired = repair.run(piecemeal ? 1e6 + fullWork : -1);
    if (!repaired) finish(new Customization(tables, this.movement, reshaper.columns).run(rootsOf(tables)));
    this.work += reshaper.work + repair.work + (repaired ? 0 : fullWork);
    return true;
  }
}
