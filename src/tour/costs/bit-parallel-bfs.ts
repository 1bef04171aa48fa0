/*
 * Costs from one node on a regular grid of uniform cost with four moves, 32 cells at a time, by detour numbers (Hadlock,
 * 1977). A path takes as many steps as the Manhattan distance, and two more for each step back towards its source. So
 * cells are found in rounds: all that steps away from the source lead to, and in the next round those one step back.
 */
import { SLICE, type Task } from '../../core/job.js';
import type { Movement } from '../../movement/movement.js';

/** Visiting a word takes about as long as a flood takes for this many nodes. */
const WORD_WORK = 3;
const MIN_NODES = 8;
const MAX_GRAPH_SIZE = 2 ** 21;

/** The seeds, and the open bits that an unbroken run joins to a higher seed. */
function fillDown(seeds: number, open: number): number {
  let filled = seeds;
  for (let shift = 1, run = open; shift < 32; run &= run >>> shift, shift <<= 1) filled |= run & (filled >>> shift);
  return filled;
}

/** The words that one round has yet to visit, and by word the cells that it enters. */
interface Round {
  readonly words: number[];
  readonly seeds: Int32Array;
}

export class BitParallelBfs {
  /** False for good once a search takes longer than a flood, as in a maze, where a round finds few cells in a word. */
  beatsFlood = true;
  private readonly movement: Movement;
  /** Words in a row. Each row ends in a wall bit. */
  private readonly span: number;
  private readonly stand: Int32Array;
  private readonly standCount: number;
  /** The cells that this search has yet to reach. */
  private readonly open: Int32Array;
  private now: Round;
  private next: Round;

  constructor(movement: Movement) {
    const { stand, stride, size } = movement;
    const span = (stride >> 5) + 1;
    const words = new Int32Array(span * Math.ceil(size / stride));
    let count = 0;
    for (let node = 0, row = 0; node < size; row += span) {
      for (let x = 0; x < stride; x++, node++) {
        words[row + (x >> 5)] |= stand[node] << x;
        count += stand[node];
      }
    }
    this.movement = movement;
    this.span = span;
    this.stand = words;
    this.standCount = count;
    this.open = words.slice();
    this.now = { words: [], seeds: new Int32Array(words.length) };
    this.next = { words: [], seeds: new Int32Array(words.length) };
  }

  /** The costs between one node and several, in either direction; or null if it gives up. None is in a wall. */
  *measure(source: number, targets: readonly number[]): Task<number[] | null> {
    const { stride, minCost } = this.movement;
    const { open, span } = this;
    const rowOf = (node: number): number => Math.floor(node / stride);
    const words = targets.map((node) => rowOf(node) * span + ((node % stride) >> 5));
    const bits = targets.map((node) => 1 << (node % stride));
    const [x, y] = [source % stride, rowOf(source)];
    const costs = targets.map(() => Infinity);
    open.set(this.stand);
    this.enter(this.now, y * span + (x >> 5), 1 << x);
    const left = targets.map((_, i) => i);
    let [work, reported] = [0, 0];
    for (let detour = 0; left.length > 0 && this.now.words.length > 0; detour += 2) {
      this.beatsFlood = work < this.standCount;
      if (!this.beatsFlood) return null;
      work += WORD_WORK * this.runRound(x, y) + (left.length >> 1);
      for (let k = left.length - 1; k >= 0; k--) {
        const i = left[k];
        if (open[words[i]] & bits[i]) continue;
        costs[i] = (Math.abs((targets[i] % stride) - x) + Math.abs(rowOf(targets[i]) - y) + detour) * minCost;
        left[k] = left[left.length - 1];
        left.pop();
      }
      if (work - reported < SLICE) continue;
      yield work - reported;
      reported = work;
    }
    for (const word of this.now.words.splice(0)) this.now.seeds[word] = 0;
    yield work - reported + targets.length;
    return costs;
  }

  private enter({ words, seeds }: Round, word: number, cells: number): void {
    const fresh = cells & this.open[word];
    if (fresh === 0) return;
    if (seeds[word] === 0) words.push(word);
    seeds[word] |= fresh;
  }

  /** Runs one round of a search from (x, y), and returns how many words it visited. */
  private runRound(x: number, y: number): number {
    const { now, next, open, span } = this;
    const { words, seeds } = now;
    const home = x >> 5;
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      const free = open[word];
      const entered = seeds[word] & free;
      seeds[word] = 0;
      if (entered === 0) continue;
      const column = word % span;
      const east = column === home ? entered & (-1 << x) : column > home ? entered : 0;
      const west = column === home ? entered & ~(-2 << x) : entered ^ east;
      // A carry runs along the open bits above a seed.
      const cells = (((free + east) ^ free) & free) | east | (west && fillDown(west, free));
      open[word] = free ^ cells;
      this.enter(next, word, (cells << 1) | (cells >>> 1));
      this.enter(column >= home ? now : next, word + 1, cells >>> 31);
      this.enter(column <= home ? now : next, word - 1, cells << 31);
      this.enter(word >= y * span ? now : next, word + span, cells);
      this.enter(word < (y + 1) * span ? now : next, word - span, cells);
    }
    this.now = next;
    this.next = now;
    const visited = words.length;
    words.length = 0;
    return visited;
  }
}

/** This search cannot stop near its source as a flood can, so it suits nodes that are spread over much of the map. */
export function bitParallelBfsFor(movement: Movement, nodes: readonly number[]): BitParallelBfs | null {
  const { uniform, regular, rules, index, size, stride } = movement;
  if (!uniform || !regular || rules.moves !== 4 || index?.instant) return null;
  if (nodes.length < MIN_NODES || size > MAX_GRAPH_SIZE) return null;
  const extent = (values: readonly number[]): number =>
    values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b));
  const area = (extent(nodes.map((node) => node % stride)) * extent(nodes)) / stride;
  return 8 * area >= size ? new BitParallelBfs(movement) : null;
}
