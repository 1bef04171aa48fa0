import { badArgument } from '../../core/check.js';

/** 2³² over the golden ratio, which spreads nearby integers over a table (Knuth's multiplicative hashing). */
const SPREAD = 0x9e3779b1 | 0;

/** Numbers the keys of states from 0, as they are first met. 32-bit integers have a table that is quicker than a Map. */
export class StateNumbers {
  count = 0;
  private others: Map<unknown, number> = new Map();
  /** Open addressing, at most half full. Each slot is a key and then 1 + its number, or two zeros. */
  private slots: Int32Array = new Int32Array(16);
  /** 32 less the bits of a slot's index. */
  private shift = 29;
  private used = 0;

  /** The number of a key. A new key gets `count`, which then grows. */
  numberOf(key: unknown): number {
    if (typeof key !== 'number' || (key | 0) !== key) return this.numberOfOther(key);
    const { slots } = this;
    const at = this.find(key);
    if (slots[at + 1] !== 0) return slots[at + 1] - 1;
    slots[at] = key;
    slots[at + 1] = ++this.count;
    if (4 * ++this.used > slots.length) this.grow();
    return this.count - 1;
  }

  clear(): void {
    if (this.used > 0) this.slots.fill(0);
    if (this.used < this.count) this.others = new Map();
    this.count = this.used = 0;
  }

  private numberOfOther(key: unknown): number {
    const known = this.others.get(key);
    if (known !== undefined) return known;
    // Objects would be told apart by identity, and NaN or undefined would make all states one.
    if (typeof key === 'object' || key === undefined || Number.isNaN(key)) {
      throw badArgument("a state's key", 'a string or a number', key);
    }
    this.others.set(key, this.count);
    return this.count++;
  }

  /** The slot that holds a key, or the empty one where it belongs. */
  private find(key: number): number {
    const { slots } = this;
    let at = (Math.imul(key, SPREAD) >>> this.shift) << 1;
    while (slots[at] !== key && slots[at + 1] !== 0) at = (at + 2) & (slots.length - 1);
    return at;
  }

  private grow(): void {
    const old = this.slots;
    // Small tables grow faster, so that a short search allocates few of them.
    const bits = old.length < 1 << 16 ? 3 : 1;
    this.slots = new Int32Array(old.length << bits);
    this.shift -= bits;
    for (let i = 0; i < old.length; i += 2) {
      if (old[i + 1] === 0) continue;
      const at = this.find(old[i]);
      this.slots[at] = old[i];
      this.slots[at + 1] = old[i + 1];
    }
  }
}
