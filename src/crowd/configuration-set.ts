/** A record whose `nodes` begin with one number for each unit. */
export interface Configured {
  readonly nodes: Int32Array;
}

/** Records by their configuration. `add` files a record under the configuration of the last `find`. */
export class ConfigurationSet<Entry extends Configured> {
  size = 0;
  private readonly units: number;
  private readonly byHash: Map<number, Entry> = new Map();
  private freeHash = 0;

  constructor(units: number) {
    this.units = units;
  }

  find(nodes: Int32Array): Entry | undefined {
    const { units } = this;
    let hash = 0;
    for (let unit = 0; unit < units; unit++) {
      hash = Math.imul(hash ^ nodes[unit], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    // Configurations with one hash take the keys after it.
    for (hash >>= 2; ; hash++) {
      const entry = this.byHash.get(hash);
      let same = 0;
      while (entry && same < units && entry.nodes[same] === nodes[same]) same++;
      this.freeHash = hash;
      if (!entry || same === units) return entry;
    }
  }

  add(entry: Entry): void {
    this.byHash.set(this.freeHash, entry);
    this.size++;
  }
}
