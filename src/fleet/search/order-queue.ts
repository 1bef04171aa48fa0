import { IntList } from '../../core/arrays.js';
import type { Random } from '../../core/random.js';
import type { Problem } from '../problem.js';

/** The most orders that one iteration takes from those left out, to try them again. */
const MOST_RETRIED = 4;

export function shuffleInto({ items }: IntList, index: number, random: Random): number {
  const other = random.below(index + 1);
  const item = items[other];
  items[other] = items[index];
  items[index] = item;
  return item;
}

/** The orders that the routes leave out. */
export class Waiting {
  readonly orders: IntList = new IntList();
  /** How many of them, at the end of the list, this iteration tries again; and the orders that it could not place. */
  retried = 0;
  readonly failed: IntList = new IntList();
  /** By order: how often it was tried again, a measure of how hard it is to place. */
  private readonly absences: Float64Array;

  constructor(orderCount: number) {
    this.absences = new Float64Array(orderCount);
  }

  /** Takes in some orders when none waits, and forgets the absences. */
  start({ items, length }: IntList): void {
    this.absences.fill(0);
    for (let i = 0; i < length; i++) this.orders.push(items[i]);
  }

  /** Starts an iteration, with a few orders drawn at random. */
  draw(random: Random): void {
    const { orders } = this;
    this.retried = Math.min(orders.length, MOST_RETRIED);
    this.failed.length = 0;
    for (let i = 1; i <= this.retried; i++) this.absences[shuffleInto(orders, orders.length - i, random)]++;
  }

  drawn(index: number): number {
    return this.orders.items[this.orders.length - 1 - index];
  }

  /** Positive if the orders that failed are easier to place than those that were drawn. */
  get relief(): number {
    let relief = 0;
    for (let i = 0; i < this.retried; i++) relief += this.absences[this.drawn(i)];
    for (let i = 0; i < this.failed.length; i++) relief -= this.absences[this.failed.items[i]];
    return relief;
  }

  /** Ends an iteration that was accepted. */
  keep(): void {
    const { orders, failed } = this;
    orders.length -= this.retried;
    for (let i = 0; i < failed.length; i++) orders.push(failed.items[i]);
  }
}

/** Sorts orders for their insertion, by a rule that is drawn at random. */
export class OrderSorter {
  /** By rule and order: the key. The first rule, chance, gets new keys each time. */
  private readonly keys: Float64Array[];
  /** Indexes into `keys`, each as often as its rule should come up. The last two serve only while orders wait. */
  private readonly draws: number[];

  constructor({ orders, hasDeadlines }: Problem, roundTrip: Float64Array) {
    const heaviest = Float64Array.from(orders, ({ load }) => -load);
    const rules: [weight: number, key: Float64Array][] = [
      [4, new Float64Array(orders.length)],
      [4, heaviest],
      [2, roundTrip.map((cost) => -cost)],
      [1, roundTrip],
      [hasDeadlines ? 2 : 0, Float64Array.from(orders, ({ opens, closes }) => closes - opens)],
      [hasDeadlines ? 2 : 0, Float64Array.from(orders, ({ closes, due }) => Math.min(closes, due))],
      [2, heaviest.map((load) => -load)],
    ];
    this.keys = rules.map(([, key]) => key);
    this.draws = ([] as number[]).concat(...rules.map(([weight], rule) => new Array(weight).fill(rule)));
  }

  sort({ items, length }: IntList, someWait: boolean, random: Random): void {
    const rule = this.draws[random.below(this.draws.length - (someWait ? 0 : 2))];
    const key = this.keys[rule];
    for (let i = 0; i < length; i++) {
      const order = items[i];
      if (rule === 0) key[order] = random.fraction();
      let at = i;
      for (; at > 0 && key[items[at - 1]] > key[order]; at--) items[at] = items[at - 1];
      items[at] = order;
    }
  }
}
