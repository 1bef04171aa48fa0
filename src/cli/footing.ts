// Places where the unit has to stand. With --snap they move to where it fits; without, a note says what is wrong.
import type { Waypoint } from '../formats/index.js';
import { type Cell, type Grid, snap, withRules } from '../index.js';
import type { Inputs } from './inputs.js';
import { note } from './terminal.js';
import { figure, type Units } from './units.js';

/** A file of queries could otherwise get a note for each line. */
const MOST_NOTES = 10;

export class Footing {
  private notes = 0;
  private wall = 'a wall';

  constructor(
    private grid: Grid,
    private readonly units: Units,
    private readonly inputs: Inputs,
    private readonly radius: number | undefined,
  ) {}

  /** From now on these cells count as walls, as they will in the search. */
  avoid(cells: readonly Cell[]): void {
    const { clearance, unitSize } = this.grid.rules;
    if (cells.length === 0 || (this.radius === undefined && clearance === 0 && unitSize === 1)) return;
    this.grid = withRules(this.grid, {});
    for (const cell of cells) this.grid.setCost(cell, Infinity);
    this.wall = 'a wall, an avoided cell';
  }

  /** Why the unit cannot stand on an open cell, if it cannot. */
  obstacle(cell: Cell): string | undefined {
    const { grid, units } = this;
    if (grid.canStand(cell) || grid.costAt(cell) === Infinity) return undefined;
    if (grid.rules.unitSize > 1) return `has no room for a unit of size ${grid.rules.unitSize}`;
    return `is nearer to ${this.wall} or the map's edge than the clearance of ${units.showLength(grid.rules.clearance, true)}`;
  }

  /** The end of a sentence on a blocked start or goal, if one of these cells is blocked by the unit's size alone. */
  cause(cells: readonly Cell[]): string {
    const cell = cells.find((candidate) => this.obstacle(candidate));
    return cell ? `, since ${this.units.showCell(cell)} ${this.obstacle(cell)}` : '';
  }

  one(cell: Waypoint, source: string): Waypoint {
    const { grid, units, radius } = this;
    if (!grid.contains(cell) || grid.canStand(cell)) return cell;
    const moved = radius === undefined ? null : snap(grid, cell, radius);
    const obstacle = this.obstacle(cell);
    if ((obstacle || radius !== undefined) && ++this.notes <= MOST_NOTES + 1) {
      const remedy = moved
        ? `moved it ${units.showLength(away(cell, moved), true)} to ${units.showCell(moved)}`
        : this.advice(cell);
      const text = `${source}: ${units.showCell(cell)} ${obstacle ?? 'is blocked'}; ${remedy}.`;
      const told = this.notes > MOST_NOTES ? 'Further places where the unit does not fit get no note.' : text;
      // Only a move changes the answer, and so belongs in its JSON.
      if (moved) this.inputs.note([told]);
      else note(`note: ${told}`);
    }
    return moved ? { ...cell, ...moved } : cell;
  }

  /** The cells of one place, of which any serves. They stay as they are if the unit fits on one. */
  any(cells: Waypoint[], source: string): Waypoint[] {
    if (cells.length === 1) return [this.one(cells[0], source)];
    const { grid, radius } = this;
    if (cells.some((cell) => grid.canStand(cell))) return cells;
    const movable = radius === undefined ? undefined : cells.find((cell) => snap(grid, cell, radius));
    return cells.map((cell) => (cell === (movable ?? cells[0]) ? this.one(cell, source) : cell));
  }

  /** The same for a stop. With `adjacent` it is served from beside it, so only --snap moves it, and not out of a wall. */
  stop(cells: Waypoint[], source: string, adjacent = false): Waypoint[] {
    const inWall = cells.every((cell) => this.grid.costAt(cell) === Infinity);
    return adjacent && (this.radius === undefined || inWall) ? cells : this.any(cells, source);
  }

  private advice(cell: Cell): string {
    const { grid, units, radius = 0 } = this;
    const reach = Math.max(2 * radius, 4 * Math.max(grid.rules.clearance, grid.rules.unitSize));
    const nearest = snap(grid, cell, reach);
    if (!nearest) return `the unit fits nowhere within ${units.showLength(reach, true)}`;
    const enough = Math.ceil(units.fromCells(away(cell, nearest)) * 100 - 1e-12) / 100;
    return `--snap ${figure(enough)} moves it to ${units.showCell(nearest)}`;
  }
}

const away = (a: Cell, b: Cell): number => Math.hypot(a.x - b.x, a.y - b.y);
