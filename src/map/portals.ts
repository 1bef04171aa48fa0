/** A one-way hop between two nodes. It is usable while the unit may stand at both. */
export interface Portal {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

/** A map's portals, by entrance and by exit. */
export class Portals {
  readonly from: Map<number, Portal[]> = new Map();
  readonly to: Map<number, Portal[]> = new Map();

  all(): Portal[] {
    const all: Portal[] = [];
    for (const list of this.from.values()) for (const portal of list) all.push(portal);
    return all;
  }

  /** The cost of the portal between two nodes, or Infinity. */
  cost(from: number, to: number): number {
    return this.from.get(from)?.find((portal) => portal.to === to)?.cost ?? Infinity;
  }

  /** Adds or reprices a portal. A cost of Infinity removes it. */
  set(from: number, to: number, cost: number): void {
    const relist = (lists: Map<number, Portal[]>, node: number): void => {
      const list = (lists.get(node) ?? []).filter((portal) => portal.from !== from || portal.to !== to);
      if (cost < Infinity) list.push({ from, to, cost });
      if (list.length > 0) lists.set(node, list);
      else lists.delete(node);
    };
    relist(this.from, from);
    relist(this.to, to);
  }
}
