/*
 * Branch and cut (Padberg and Rinaldi, 1991) over the steps that the 1-tree bound could not rule out. With its flow cuts
 * alone, the linear program is the best bound that any penalties give, reached exactly; parity cuts go beyond it.
 * The search dives into the likelier side of each split, and then takes up the open branch with the least bound.
 */
import { Heap } from '../../../core/heap.js';
import type { Task } from '../../../core/job.js';
import { type Incumbent, TOLERANCE, tieLimit } from '../../problem/incumbent.js';
import type { Prices } from '../../problem/prices.js';
import { runUntil } from '../../problem/run.js';
import type { Step } from '../lower-bound/ascent.js';
import { chooseSplit, type Split } from './branching.js';
import { costGranularity } from './cost-granularity.js';
import { findCuts } from './cuts.js';
import { Model } from './model.js';
import { findParityCuts } from './parity-cuts.js';
import type { Row } from './program.js';
import { type Fixing, Simplex } from './simplex.js';

/** Cutting goes on while this many rounds together close this share of the gap. */
const ROOT_ROUNDS = 8;
const BRANCH_ROUNDS = 2;
const WORTHWHILE = 0.05;
/** A row is dropped once it has had slack in this many solutions. */
const IDLE_PATIENCE = 6;
/** How much the costs are perturbed, as shares of a mean step. The second takes over after a few near ties. */
const PERTURBATION = 2e-7;
const FINE_PERTURBATION = 1e-11;

interface Branch {
  readonly parent: Branch | null;
  readonly fixings: Fixing[];
  bound: number;
}

class Prover {
  /** How often the perturbed costs have picked a tour that the true costs do not prove to be the best of its branch. */
  nearTies = 0;
  /** The steps for a new program, if the root ruled out most columns or the best tour fell far below `scale`. */
  rest: Step[] | null = null;
  private readonly best: Incumbent;
  private readonly model: Model;
  private readonly simplex: Simplex;
  /** What a cost of 1 in the program stands for. */
  private readonly scale: number;
  private readonly granularity: number;
  private readonly branches: Branch[] = [];
  private readonly open: Heap = new Heap();
  /** The least bound of the branches that were given up unsolved. */
  private abandoned = Infinity;
  /** The bound of the last solution. */
  private solved = 0;

  constructor(model: Model, best: Incumbent, perturbation: number) {
    const mean = model.costs.reduce((sum, cost) => sum + Math.abs(cost), 0) / model.costs.length;
    this.best = best;
    this.model = model;
    this.scale = (best.cost < Infinity ? best.cost / model.count : mean) || 1;
    this.granularity = costGranularity(model);
    this.simplex = new Simplex(
      model.costs.map((cost) => cost / this.scale),
      perturbation,
    );
  }

  /** Searches to the end, or until it has set `rest`. */
  *run(): Task<void> {
    const { open, branches, best } = this;
    let branch: Branch | undefined = { parent: null, fixings: [], bound: best.bound };
    yield 8 * this.simplex.width;
    yield* this.addRows(this.model.degreeRows());
    while (branch) {
      const solved: boolean = !this.isBeaten(branch.bound) && (yield* this.cut(branch));
      if (solved && !branch.parent) this.rest = this.stepsLeft();
      if (best.cost < (this.scale * this.model.count) / 100) this.rest = this.model.steps;
      if (this.rest) return;
      const split: Split | null = solved ? yield* this.split(branch) : null;
      if (split) open.push(branch.bound, branches.push({ parent: branch, fixings: split[1], bound: branch.bound }) - 1);
      this.report(Infinity);
      if (split) branch = { parent: branch, fixings: split[0], bound: branch.bound };
      else branch = open.size > 0 ? branches[open.pop()] : undefined;
    }
  }

  /** The bound from which a branch holds no better tour. */
  private get cutoff(): number {
    const { cost, problem } = this.best;
    return Math.min((cost + tieLimit(cost, problem.unit)) / 2, cost * (1 + TOLERANCE) - this.granularity * (1 - 1e-6));
  }

  private isBeaten(bound: number): boolean {
    return bound >= this.cutoff;
  }

  /** Raises the bound of the whole problem, given that of the branch in hand. */
  private report(inHand: number): void {
    const { best, granularity, open } = this;
    const bound = Math.min(inHand, this.abandoned, open.size > 0 ? open.leastKey : Infinity);
    if (this.isBeaten(bound)) best.raise(Infinity);
    else if (granularity === 0 || best.cost === Infinity) best.raise(bound);
    else
      best.raise(
        Math.max(
          bound,
          best.cost - granularity * Math.floor((best.cost * (1 + TOLERANCE) - bound) / granularity + 1e-6),
        ),
      );
  }

  private *addRows(rows: Iterable<Row>): Task<void> {
    for (const row of rows) {
      this.simplex.addRow(row);
      yield this.simplex.takeWork() + (this.simplex.width >> 3);
    }
  }

  private enter(branch: Branch): void {
    const { simplex, model } = this;
    const { lower, upper } = simplex;
    const values = new Int8Array(simplex.width).fill(-1);
    if (!model.merged) values[0] = 1;
    for (let at: Branch | null = branch; at; at = at.parent)
      for (const fixing of at.fixings) values[fixing >> 1] = fixing & 1;
    for (let column = 0; column < values.length; column++) {
      const low = values[column] === 1 ? 1 : 0;
      const high = values[column] === 0 ? 0 : 1;
      if (low !== lower[column] || high !== upper[column] || low !== high) simplex.setBounds(column, low, high);
    }
  }

  /** Solves a branch and adds cuts while they pay. False if it needs no split. */
  private *cut(branch: Branch): Task<boolean> {
    const { simplex, model } = this;
    const rounds = branch.parent ? BRANCH_ROUNDS : ROOT_ROUNDS;
    this.enter(branch);
    for (const history: number[] = []; ; ) {
      const bound = (yield* simplex.solve()) * this.scale;
      if (Number.isNaN(bound)) return this.abandon(branch);
      branch.bound = Math.max(branch.bound, bound);
      this.solved = bound;
      this.report(branch.bound);
      if (this.isBeaten(branch.bound)) return false;
      history.push(bound);
      const gain = history.length > rounds ? bound - history[history.length - 1 - rounds] : Infinity;
      const stalled = gain < WORTHWHILE * Math.min(this.cutoff - bound, Math.abs(bound) / 10 + this.scale);
      let rows = yield* findCuts(model, simplex.x);
      if (rows.length === 0 && !stalled) rows = yield* findParityCuts(simplex.rows, simplex.x, simplex.width);
      if (rows.length === 0) return true;
      // Dropping rows while the bound stands still could go round in circles.
      if (!stalled) simplex.dropIdleRows(IDLE_PATIENCE);
      yield* this.addRows(rows);
    }
  }

  /** The columns that the last solution's reduced costs hold at their bounds in every better tour. */
  private settledColumns(): Fixing[] {
    const { margins, lower, upper } = this.simplex;
    const gap = (this.cutoff - this.solved) / this.scale + 1e-9;
    const fixings: Fixing[] = [];
    for (let column = 0; column < margins.length; column++) {
      if (lower[column] < upper[column] && Math.abs(margins[column]) > gap)
        fixings.push(2 * column + +(margins[column] < 0));
    }
    return fixings;
  }

  private stepsLeft(): Step[] | null {
    const { model, best } = this;
    const ruledOut = new Set(this.settledColumns().filter((fixing) => !(fixing & 1)));
    if (2 * ruledOut.size < model.steps.length || model.steps.length < 8 * model.count) return null;
    const shift = model.merged ? 0 : 1;
    return [...model.steps.filter((_, i) => !ruledOut.has(2 * (i + shift))), ...stepsOf(best.tour)];
  }

  private *split(branch: Branch): Task<Split | null> {
    const { simplex, model, best } = this;
    const gap = Math.min(model.count, (this.cutoff - this.solved) / this.scale);
    const split = yield* chooseSplit(model, simplex, gap);
    if (split) return split;
    best.offer(model.readTour(simplex.x));
    if (this.isBeaten(branch.bound)) return null;
    // Another tour may be cheaper by less than the perturbation. Splitting on any free step of this one finds it.
    this.nearTies++;
    const column = simplex.x.findIndex((value, at) => at < simplex.width && value > 0.5 && simplex.lower[at] === 0);
    return column < 0 ? null : [[2 * column], [2 * column + 1]];
  }

  private abandon(branch: Branch): false {
    this.abandoned = Math.min(this.abandoned, branch.bound);
    return false;
  }
}

function stepsOf(tour: Int32Array): Step[] {
  return Array.from(tour.subarray(1), (to, i) => ({ from: tour[i], to }));
}

/** Improves the best tour and its bound until they meet. `steps` must hold every step of every cheaper tour. */
export function* prove(prices: Prices, best: Incumbent, steps: Step[]): Task<void> {
  const { costs } = best.problem;
  for (const { from, to } of costs.matrix ? [] : steps) {
    costs.at(from, to);
    yield costs.takeWork();
  }
  // The best tour's own steps are kept so that the granularity covers its cost too.
  let left: Step[] | null = [...steps, ...stepsOf(best.tour)];
  for (let perturbation = PERTURBATION; left && !best.proved; ) {
    const affordable: Step[] = left.filter(({ from, to }) => costs.at(from, to) <= best.cost);
    const prover = new Prover(new Model(prices, affordable), best, perturbation);
    const tooCoarse = (): boolean => perturbation === PERTURBATION && prover.nearTies > 2;
    const ended: boolean = yield* runUntil(prover.run(), tooCoarse);
    if (ended) left = prover.rest;
    else perturbation = FINE_PERTURBATION;
  }
}
