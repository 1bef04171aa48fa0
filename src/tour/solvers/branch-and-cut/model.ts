import type { Prices } from '../../problem/prices.js';
import type { Problem } from '../../problem/problem.js';
import type { Step } from '../lower-bound/ascent.js';
import { type Row, rowOf } from './program.js';

/**
 * A tour as an integer program (Dantzig, Fulkerson and Johnson, 1954): a column for each useful step, which is 1 if the
 * tour takes it. The tour is a cycle: either its end is merged with its start, or column 0 joins them and is always 1.
 */
export class Model {
  readonly problem: Problem;
  /** Whether a column is a directed step, rather than a link in either direction. */
  readonly directed: boolean;
  readonly merged: boolean;
  /** The number of stops in the cycle. */
  readonly count: number;
  readonly steps: Step[] = [];
  /** By column. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly costs: Float64Array;

  constructor(prices: Prices, steps: readonly Step[]) {
    const { problem } = prices;
    const { size } = problem.costs;
    this.problem = problem;
    this.directed = !prices.symmetric || problem.ordered;
    this.merged = prices.mirrored && !this.directed;
    this.count = problem.count - +this.merged;
    const seen = new Set<number>();
    const add = (from: number, to: number): void => {
      if (seen.has(from * size + to) || !this.allows(from, to) || problem.costs.at(from, to) === Infinity) return;
      seen.add(from * size + to);
      this.steps.push({ from, to });
    };
    for (const { from, to } of steps) {
      if (this.merged && to === size - 1) add(0, from);
      else if (!this.directed) add(Math.min(from, to), Math.max(from, to));
      else add(from, to);
      if (this.directed && prices.symmetric && from !== 0 && to !== size - 1) add(to, from);
    }
    const columns = this.merged ? this.steps : [{ from: size - 1, to: 0 }, ...this.steps];
    const { halfPotential } = prices;
    this.from = Int32Array.from(columns, ({ from }) => from);
    this.to = Int32Array.from(columns, ({ to }) => to);
    this.costs = Float64Array.from(columns, ({ from, to }) =>
      to === 0 ? 0 : problem.costs.at(from, to) + (halfPotential[from] - halfPotential[to]),
    );
  }

  /** Each stop is entered once and left once, and from the site that it was entered by. */
  *degreeRows(): Generator<Row> {
    const { from, to } = this;
    const { stopOf, firstSite } = this.problem;
    const dense = new Int32Array(from.length);
    const row = (least: number, weigh: (column: number) => number): Row => {
      for (let column = 0; column < dense.length; column++) dense[column] = weigh(column);
      return rowOf(dense, least, true);
    };
    for (let stop = 0; stop < this.count; stop++) {
      if (!this.directed) {
        yield row(2, (column) => +(stopOf[from[column]] === stop || stopOf[to[column]] === stop));
        continue;
      }
      for (const ends of [from, to]) yield row(1, (column) => +(stopOf[ends[column]] === stop));
      for (let site = firstSite[stop] + 1; site < firstSite[stop + 1]; site++) {
        yield row(0, (column) => +(from[column] === site) - +(to[column] === site));
      }
    }
  }

  /** The tour of a solution in whole numbers that breaks no cut. */
  readTour(x: Float64Array): number[] {
    const { from, to } = this;
    const end = this.problem.costs.size - 1;
    const onward = Array.from({ length: end + 1 }, (): number[] => []);
    for (let column = 0; column < from.length; column++) {
      if (x[column] < 0.5 || to[column] === 0) continue;
      onward[from[column]].push(to[column]);
      if (!this.directed) onward[to[column]].push(from[column]);
    }
    const tour = [0];
    while (tour.length < this.problem.count - 1) {
      tour.push(onward[tour[tour.length - 1]].find((site) => site !== tour[tour.length - 2]) as number);
    }
    return [...tour, end];
  }

  /** Whether the order rules let one site come straight after another. */
  private allows(from: number, to: number): boolean {
    const { stopOf, earlier, later, costs } = this.problem;
    if (from === 0) return earlier[stopOf[to]].length === 0;
    return to === costs.size - 1 ? later[stopOf[from]].length === 0 : !earlier[stopOf[from]].includes(stopOf[to]);
  }
}
