// A crowd that keeps walking while the map is edited.
import { type Cell, type Crowd, type CrowdUnit, createCrowd, type Grid, nearestOpen } from 'gridroute';
import { sampleLargestRegion } from '../scene/place-defaults.js';
import { seededRandom } from '../scene/random.js';
import { MAX_UNITS, sameCell } from '../scene/scene.js';
import type { Question } from './queries.js';

export interface CrowdAnswer {
  mode: 'crowd';
  result?: undefined;
  /** Each unit's last step. A unit is stuck if it has no path to its goal. */
  units: { from: Cell; to: Cell; goal: Cell; stuck: boolean }[];
  ticks: number;
  /** How many goals were reached so far, or where the units gather, how many have arrived. */
  arrivals: number;
  /** When the last tick was taken, by Date.now(), and how long a tick lasts. */
  steppedAt: number;
  tickMs: number;
}

/** A crowd fills at most half of its region, so that it has room to move. */
const CELLS_PER_UNIT = 2;

/** A unit without a path tries another random goal once in this many ticks. */
const PATIENCE_TICKS = 4;

/** The time of a tick is the mean of this many. */
const TIMED_TICKS = 30;

export class CrowdRun {
  readonly grid: Grid;
  private readonly crowd: Crowd;
  private readonly random = seededRandom(1);
  /** The cells on which units appear, and to which they are sent at random. */
  private readonly places: Cell[];
  private question: Question;
  /** A unit that is lifted out of a wall gets a new id, and keeps its place in this list. */
  private readonly units: { id: number; from: Cell }[] = [];
  private ticks = 0;
  private arrivals = 0;
  private steppedAt = 0;
  private times: number[] = [];

  /** The units start on `cells` where they can, and else on random cells. */
  constructor(grid: Grid, question: Question, cells: readonly Cell[] = []) {
    this.grid = grid;
    this.question = question;
    this.crowd = createCrowd(grid);
    this.places = sampleLargestRegion(grid, 4 * MAX_UNITS);
    this.resize([...cells.filter((cell) => grid.contains(cell)), ...this.places]);
  }

  get cells(): Cell[] {
    return this.units.map(({ id }) => this.crowd.at(id));
  }

  /** The mean time of the last ticks, and their number. */
  get timing(): { ms: number; runs: number } {
    return { ms: this.times.reduce((sum, ms) => sum + ms, 0) / (this.times.length || 1), runs: this.times.length };
  }

  /** The milliseconds until the next tick is due. */
  get wait(): number {
    return Math.max(0, this.steppedAt + this.tickMs - Date.now());
  }

  get answer(): CrowdAnswer {
    const { crowd, ticks, steppedAt, tickMs } = this;
    const statuses = this.units.map(({ id }) => crowd.status(id));
    const units = this.units.map(({ id, from }, i) => {
      const stuck = statuses[i] !== 'moving' && statuses[i] !== 'arrived';
      return { from, to: crowd.at(id), goal: crowd.goalOf(id), stuck };
    });
    const arrivals = this.gathers ? statuses.filter((status) => status === 'arrived').length : this.arrivals;
    return { mode: 'crowd', units, ticks, arrivals, steppedAt, tickMs };
  }

  /** Takes up a change of the settings or of the goal. The crowd itself follows the edits of the grid. */
  follow(question: Question): void {
    const before = this.question;
    this.question = question;
    if (before.crowd.to !== question.crowd.to || (this.gathers && !sameCell(before.goal, question.goal))) {
      for (const { id } of this.units) this.crowd.setGoal(id, this.nextGoal());
    }
    this.resize(this.places);
  }

  step(): void {
    const { crowd } = this;
    this.steppedAt = Date.now();
    this.ticks++;
    for (const unit of this.units) {
      if (crowd.status(unit.id) === 'built-over') unit.id = this.liftOutOfWall(unit.id);
      if (!this.gathers) this.sendOn(unit.id);
      unit.from = crowd.at(unit.id);
    }
    const began = performance.now();
    crowd.step();
    this.times = [...this.times.slice(1 - TIMED_TICKS), performance.now() - began];
  }

  private get gathers(): boolean {
    return this.question.crowd.to === 'goal';
  }

  private get tickMs(): number {
    return 1000 / this.question.crowd.rate;
  }

  private nextGoal(): Cell {
    return this.gathers ? this.question.goal : this.places[this.random(this.places.length)];
  }

  private sendOn(id: number): void {
    const status = this.crowd.status(id);
    if (status === 'arrived') this.arrivals++;
    const givesUp = status === 'no-way' && (id + this.ticks) % PATIENCE_TICKS === 0;
    if (status === 'arrived' || status === 'goal-blocked' || givesUp) this.crowd.setGoal(id, this.nextGoal());
  }

  /** Moves a unit to the nearest open cell as soon as that is free, and returns its id. */
  private liftOutOfWall(id: number): number {
    const { crowd } = this;
    const from = nearestOpen(this.grid, crowd.at(id));
    if (!from || crowd.unitAt(from) !== null) return id;
    const unit: CrowdUnit = { from, to: crowd.goalOf(id) };
    crowd.remove(id);
    return crowd.add(unit);
  }

  /** Removes units, or adds some on the first free `cells`, to match the count. */
  private resize(cells: readonly Cell[]): void {
    const { crowd, units } = this;
    const count = Math.min(this.question.crowd.count, Math.floor(this.places.length / CELLS_PER_UNIT));
    for (const { id } of units.splice(count)) crowd.remove(id);
    for (const from of cells) {
      if (units.length === count) return;
      if (this.grid.canStand(from) && crowd.unitAt(from) === null) {
        units.push({ id: crowd.add({ from, to: this.nextGoal() }), from });
      }
    }
  }
}
