/*
 * The dual simplex method (Lemke, 1954), with the steepest-edge rule (Forrest and Goldfarb, 1992) and Harris's ratio
 * test (1973). It works on costs that are slightly perturbed, since grids tie everywhere and ties make it stall.
 * Nothing that it computes is trusted: `bound` checks the multipliers against the true costs.
 */
import type { Task } from '../../../core/job.js';
import { Random } from '../../../core/random.js';
import { Basis } from './basis.js';
import { Inverse } from './inverse.js';
import { addMultiple, dualBound } from './program.js';

const FEASIBLE = 1e-7;
const SMALLEST_PIVOT = 1e-7;
const PIVOTS_BETWEEN_REFRESHES = 1500;
const PAUSE_WORK = 32768;

/** A column held at 0 or 1, written `2 × column + value`. */
export type Fixing = number;

type Pivot = 'moved' | 'solved' | 'blocked';

function perturbed(costs: Float64Array, perturbation: number): Float64Array {
  const random = new Random(1);
  return costs.map((cost) => cost + perturbation * random.fraction());
}

export class Simplex extends Basis {
  /** By column: the reduced costs that go with the last `bound`. */
  readonly margins: Float64Array;
  private readonly trueCosts: Float64Array;
  private readonly spare: Inverse = new Inverse();
  /** By variable: the pivot row. */
  private slopes: Float64Array = new Float64Array(0);
  private column: Float64Array = new Float64Array(0);
  private candidates: Int32Array = new Int32Array(0);
  /** How much the objective has risen since this was cleared. */
  private rise = 0;
  private pivots = 0;

  /** The tolerances suit costs of about 1. */
  constructor(costs: Float64Array, perturbation: number) {
    super(perturbed(costs, perturbation));
    this.trueCosts = costs;
    this.margins = costs.slice();
  }

  /** Solves the program and returns a true bound on it: Infinity if it has no solution. NaN if the method fails. */
  *solve(): Task<number> {
    for (let left = 50 * this.rows.length, retries = 1; left > 0; left--) {
      if (this.pivots > PIVOTS_BETWEEN_REFRESHES) yield* this.startAfresh();
      const outcome = this.pivot();
      if (outcome === 'solved') return this.bound();
      if (outcome === 'blocked') {
        if (this.isInfeasible()) return Infinity;
        if (retries-- === 0) break;
        yield* this.startAfresh();
      }
      if (this.work > PAUSE_WORK) yield this.takeWork();
    }
    return Number.NaN;
  }

  /** Estimates, for each list of fixings, how much it would raise the objective. It leaves everything as it was. */
  *probe(trials: readonly Fixing[][], pivots: number, enough: number): Task<number[]> {
    const lists = [this.x, this.lower, this.upper, this.reduced, this.position];
    const copies = lists.map((list) => list.slice());
    const basic = this.basic.slice();
    const before = this.pivots;
    const rises: number[] = [];
    this.spare.copy(this.inverse);
    for (const fixings of trials) {
      for (const fixing of fixings) this.setBounds(fixing >> 1, fixing & 1, fixing & 1);
      let outcome: Pivot = 'moved';
      this.rise = 0;
      for (let left = pivots; left > 0 && outcome === 'moved' && this.rise < enough; left--) {
        outcome = this.pivot();
        if (this.work > PAUSE_WORK) yield this.takeWork();
      }
      rises.push(outcome === 'blocked' ? enough : Math.min(enough, this.rise));
      for (const [i, list] of lists.entries()) list.set(copies[i]);
      for (let r = 0; r < basic.length; r++) this.basic[r] = basic[r];
      this.inverse.copy(this.spare);
      this.work += (basic.length ** 2) >> 1;
      yield this.takeWork();
    }
    this.pivots = before;
    return rises;
  }

  private *startAfresh(): Task<void> {
    yield* this.refresh();
    this.pivots = 0;
  }

  private bound(): number {
    this.margins.set(this.trueCosts);
    for (const row of this.rows) this.work += row.columns.length;
    return dualBound(this.rows, this.multipliers(this.trueCosts), this.margins, this);
  }

  /** Whether the row that no pivot could repair proves that there is no solution (Farkas's lemma). */
  private isInfeasible(): boolean {
    const { entries, stride, size } = this.inverse;
    const row = this.worstRow();
    const sign = this.x[this.basic[row]] < this.lower[this.basic[row]] ? -1 : 1;
    const ray = entries.slice(row * stride, row * stride + size).map((entry) => sign * entry);
    return dualBound(this.rows, ray, new Float64Array(this.width), this) > 1e-9;
  }

  /** The row whose variable is furthest out of bounds for its length, or -1. */
  private worstRow(): number {
    const { basic, x, lower, upper } = this;
    const { norms } = this.inverse;
    let worst = -1;
    let most = 0;
    for (let r = 0; r < basic.length; r++) {
      const variable = basic[r];
      const excess = x[variable] < lower[variable] ? lower[variable] - x[variable] : x[variable] - upper[variable];
      if (excess <= FEASIBLE || excess * excess <= most * norms[r]) continue;
      most = (excess * excess) / norms[r];
      worst = r;
    }
    return worst;
  }

  private fillSlopes(row: number): void {
    const { entries, stride, size } = this.inverse;
    if (this.slopes.length < this.x.length) {
      this.slopes = new Float64Array(this.x.length);
      this.column = new Float64Array(this.x.length);
      this.candidates = new Int32Array(this.x.length);
    }
    const { slopes, rows, width } = this;
    slopes.fill(0, 0, width + size);
    for (let i = 0; i < size; i++) {
      const entry = entries[row * stride + i];
      if (Math.abs(entry) <= 1e-12) continue;
      slopes[width + i] = -entry;
      addMultiple(rows[i], entry, slopes);
      this.work += rows[i].columns.length;
    }
  }

  /** The variable to bring in so that the leaving one can move in direction `sign`, or -1. */
  private chooseEntering(sign: number): number {
    const { slopes, reduced, position, x, lower, upper, candidates } = this;
    const total = this.width + this.rows.length;
    let count = 0;
    let reach = Infinity;
    for (let variable = 0; variable < total; variable++) {
      if (slopes[variable] === 0 || position[variable] >= 0 || lower[variable] === upper[variable]) continue;
      const side = x[variable] > 0.5 ? -1 : 1;
      const slope = -sign * side * slopes[variable];
      const room = Math.max(0, side * reduced[variable]);
      if (slope < SMALLEST_PIVOT || room > reach * slope) continue;
      reach = Math.min(reach, (room + 1e-12) / slope);
      candidates[count++] = variable;
    }
    let entering = -1;
    let steepest = 0;
    for (let k = 0; k < count; k++) {
      const variable = candidates[k];
      const slope = Math.abs(slopes[variable]);
      if (slope <= steepest || (x[variable] > 0.5 ? -reduced[variable] : reduced[variable]) > reach * slope) continue;
      steepest = slope;
      entering = variable;
    }
    return entering;
  }

  private pivot(): Pivot {
    if (this.stale) this.settle();
    const row = this.worstRow();
    if (row < 0) return 'solved';
    this.fillSlopes(row);
    const { basic, x, reduced, slopes, column, position } = this;
    const leaving = basic[row];
    const target = x[leaving] < this.lower[leaving] ? this.lower[leaving] : this.upper[leaving];
    const entering = this.chooseEntering(Math.sign(target - x[leaving]));
    if (entering < 0) return 'blocked';
    this.transform(entering, column);
    const ratio = reduced[entering] / slopes[entering];
    const total = this.width + basic.length;
    for (let variable = 0; variable < total; variable++) reduced[variable] -= ratio * slopes[variable];
    reduced[entering] = 0;
    reduced[leaving] = -ratio;
    this.rise += Math.abs(ratio * (x[leaving] - target));
    const shift = (x[leaving] - target) / column[row];
    for (let r = 0; r < basic.length; r++) x[basic[r]] -= shift * column[r];
    x[entering] += shift;
    x[leaving] = target;
    this.work += 2 * this.inverse.pivot(row, column) + 4 * total + 8 * basic.length;
    basic[row] = entering;
    position[entering] = row;
    position[leaving] = -1;
    this.pivots++;
    return 'moved';
  }
}
