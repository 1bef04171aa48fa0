/*
 * {0, ½}-cuts (Caprara and Fischetti, 1996), found by elimination modulo 2 (Koster, Zymolka and Kutschka, 2009). If some
 * rows add up to even weights and an odd right side, half their sum may be rounded up. A column with an odd weight is
 * made even by its nearer bound, at the price of its distance from that. Blossoms and combs are such cuts.
 */
import type { Task } from '../../../core/job.js';
import { addMultiple, type Row, rowOf, surplus } from './program.js';

const MAX_CUTS = 12;
/** A price of 1 gives a cut that the solution just meets. */
const MAX_PRICE = 0.8;
const MAX_WEIGHT = 6;

/** A sum of rows modulo 2. */
interface Sum {
  /** A bit for each fractional column, and from the next word on, one for each row in the sum. */
  bits: Int32Array;
  odd: number;
  /** About how many rows it holds. */
  terms: number;
}

function halve(rows: readonly Row[], x: Float64Array, width: number): Row | null {
  const dense = new Int32Array(width);
  let least = 0;
  for (const row of rows) {
    // An equality may be taken with either sign, and with this one it cancels against the sparse form of the other rows.
    const sign = row.equality ? -1 : 1;
    addMultiple(row, sign, dense);
    least += sign * row.least;
  }
  for (let column = 0; column < width; column++) {
    const high = dense[column] & 1 && x[column] > 0.5;
    dense[column] = (dense[column] + (high ? 0 : 1)) >> 1;
    if (high) least--;
    if (Math.abs(dense[column]) > MAX_WEIGHT) return null;
  }
  return rowOf(dense, (least + 1) >> 1);
}

function sumsOf(rows: readonly Row[], x: Float64Array, bitOf: Int32Array, words: number): Sum[] {
  return rows.map(({ columns, weights, least }, i) => {
    const bits = new Int32Array(words + (rows.length >> 5) + 1);
    let odd = least & 1;
    bits[words + (i >> 5)] = 1 << i;
    for (let k = 0; k < columns.length; k++) {
      if (!(weights[k] & 1)) continue;
      const bit = bitOf[columns[k]];
      if (bit >= 0) bits[bit >> 5] |= 1 << bit;
      if (x[columns[k]] > 0.5) odd ^= 1;
    }
    return { bits, odd, terms: 1 };
  });
}

function priceOf({ bits }: Sum, prices: readonly number[], words: number): number {
  let price = 0;
  for (let word = 0; word < words && price < MAX_PRICE; word++) {
    for (let left = bits[word]; left !== 0; left &= left - 1)
      price += prices[32 * word + 31 - Math.clz32(left & -left)];
  }
  return price;
}

/** Clears the columns of highest price first, and collects each sum that is cheap and odd on the way. */
function eliminate(sums: Sum[], prices: readonly number[], words: number): Sum[] {
  const found: (Sum & { price: number })[] = [];
  let open = sums;
  for (let bit = 0; bit < prices.length; bit++) {
    const holders = open.filter(({ bits }) => bits[bit >> 5] & (1 << bit));
    if (holders.length === 0) continue;
    const pivot = holders.reduce((a, b) => (b.terms < a.terms ? b : a));
    for (const sum of holders) {
      if (sum === pivot) continue;
      for (let word = 0; word < sum.bits.length; word++) sum.bits[word] ^= pivot.bits[word];
      sum.odd ^= pivot.odd;
      sum.terms += pivot.terms;
      const price = sum.odd ? priceOf(sum, prices, words) : 1;
      if (price < MAX_PRICE) found.push({ bits: sum.bits.slice(), odd: 1, terms: sum.terms, price });
    }
    open = open.filter((sum) => sum !== pivot);
  }
  return found
    .map((sum, i) => ({ sum, i, rank: Math.sqrt(sum.terms) / (1 - sum.price) }))
    .sort((a, b) => a.rank - b.rank || a.i - b.i)
    .map(({ sum }) => sum);
}

/** Rows that every solution in whole numbers meets, and `x` does not. Its entries after `width` are the slacks. */
export function* findParityCuts(rows: readonly Row[], x: Float64Array, width: number): Task<Row[]> {
  const price = (column: number): number => Math.min(x[column], 1 - x[column]);
  const fractional: number[] = [];
  for (let column = 0; column < width; column++) if (price(column) > 1e-6) fractional.push(column);
  fractional.sort((a, b) => price(b) - price(a) || a - b);
  const bitOf = new Int32Array(width).fill(-1);
  for (const [bit, column] of fractional.entries()) bitOf[column] = bit;
  const words = (fractional.length >> 5) + 1;
  const tight = rows.filter((_, i) => x[width + i] < 1e-6);
  const sums = eliminate(sumsOf(tight, x, bitOf, words), fractional.map(price), words).slice(0, MAX_CUTS);
  const cuts: Row[] = [];
  for (const { bits } of sums) {
    const cut = halve(
      tight.filter((_, i) => bits[words + (i >> 5)] & (1 << i)),
      x,
      width,
    );
    if (cut && surplus(cut, x) < -0.05) cuts.push(cut);
  }
  yield 2 * width * (1 + sums.length) + fractional.length * tight.length;
  return cuts;
}
