import { doubled } from './arrays.js';
import { Heap } from './heap.js';
import { ROUNDING } from './tolerance.js';

const RING = 256;

/**
 * The queue of an A* search, whose keys never fall below the last one taken. Items come out in exact order of key,
 * and ties newest first, so the search follows one path to its end. Most items never meet the heap:
 *
 *     key = the last one taken    a stack
 *     a little above it           a ring of buckets; a bucket whose keys are all equal becomes the stack whole
 *     anything else               the heap
 *
 * The stack and the buckets are linked lists in one pool: entry e has `keys[e]`, and its item and link in `entries`.
 *
 * Fields that will hold fractions start at 0.5, here and in other hot classes. V8 lays an object out for the first
 * value that it sees, and would throw away the compiled search when a field changed from a small integer to a double.
 */
export class OpenList {
  /** The key for the next `push`. A field, because a number passed to a call that is not inlined is allocated. */
  key = 0.5;
  /** The last key taken, plus rounding. */
  level = 0.5;
  private widestTie = 0.5;
  private bucketsPerKey = 0.5;
  private firstKey = 0.5;
  /** The number of the bucket that is being emptied. */
  private current = 0.5;
  private inRing = 0;
  private ties = 0;
  private unused = 0;
  /** The most entries that the pool has held since the last reset. */
  used = 0;
  private keys: Float64Array = new Float64Array(64);
  private entries: Int32Array = new Int32Array(128);
  /** By bucket: its first entry, negated if its keys differ. Entry 0 ends a list. */
  private readonly heads: Int32Array = new Int32Array(RING);
  private readonly heap: Heap = new Heap();

  /**
   * Empties the queue. `span` is how far above the last key most new keys lie; it affects speed only.
   * Keys that differ by more than `widestTie` always come out in order.
   */
  reset(span: number, widestTie: number): void {
    this.widestTie = widestTie;
    if (this.inRing > 0) this.heads.fill(0);
    this.bucketsPerKey = Math.min(RING / span, 1e300);
    this.level = -1;
    this.firstKey = this.current = this.inRing = this.ties = this.unused = this.used = this.heap.size = 0;
  }

  push(item: number): void {
    const { key } = this;
    if (key <= this.level) {
      this.ties = this.link(item, this.ties);
      return;
    }
    const ahead = Math.floor((key - this.firstKey) * this.bucketsPerKey) - this.current;
    if (!(ahead > 0 && ahead < RING)) {
      this.heap.push(key, item);
      return;
    }
    const bucket = (this.current + ahead) & (RING - 1);
    const head = this.heads[bucket];
    const entry = this.link(item, Math.abs(head));
    this.keys[entry] = key;
    this.heads[bucket] = head === 0 || (head > 0 && this.keys[head] === key) ? entry : -entry;
    if (head === 0) this.inRing++;
  }

  /** Removes and returns an item with the least key, or -1 if there is none. */
  pop(): number {
    const entry = this.ties;
    if (entry === 0) return this.advance();
    const { entries } = this;
    this.ties = entries[(entry << 1) | 1];
    entries[(entry << 1) | 1] = this.unused;
    this.unused = entry;
    return entries[entry << 1];
  }

  private link(item: number, next: number): number {
    let entry = this.unused;
    if (entry !== 0) this.unused = this.entries[(entry << 1) | 1];
    else {
      entry = ++this.used;
      if (entry === this.keys.length) this.grow();
    }
    this.entries[entry << 1] = item;
    this.entries[(entry << 1) | 1] = next;
    return entry;
  }

  private grow(): void {
    this.keys = doubled(this.keys);
    this.entries = doubled(this.entries);
  }

  /** Takes the next item when the stack is empty. */
  private advance(): number {
    const { heap, heads } = this;
    if (this.inRing > 0) {
      const heapBucket = heap.size > 0 ? (heap.leastKey - this.firstKey) * this.bucketsPerKey : Infinity;
      let current = this.current;
      let head = 0;
      while (head === 0 && current + 1 <= heapBucket) head = heads[++current & (RING - 1)];
      this.current = current;
      if (head !== 0) {
        heads[current & (RING - 1)] = 0;
        this.inRing--;
        if (head > 0 && (heap.size === 0 || this.keys[head] <= heap.leastKey)) {
          this.level = this.keys[head] + Math.min(this.keys[head] * ROUNDING, this.widestTie);
          this.ties = head;
          return this.pop();
        }
        for (this.ties = Math.abs(head); this.ties !== 0; ) heap.push(this.keys[this.ties], this.pop());
      }
    } else if (heap.size > 0) {
      this.firstKey = heap.leastKey;
      this.current = 0;
    } else return -1;
    this.level = heap.leastKey + Math.min(heap.leastKey * ROUNDING, this.widestTie);
    return heap.pop();
  }
}
