import type { Graph } from './graph.js';

/**
 * Working memory of one kind for each graph, made on first use. Whoever takes it has it alone until giving it back,
 * so open jobs and plain calls never share any. What is never given back is simply collected.
 */
export class ScratchPool<Scratch> {
  private readonly spares: WeakMap<Graph, { spare: Scratch | null }> = new WeakMap();
  private readonly make: (graph: Graph) => Scratch;

  constructor(make: (graph: Graph) => Scratch) {
    this.make = make;
  }

  take(graph: Graph): Scratch {
    const shelf = this.spares.get(graph);
    const spare = shelf?.spare;
    if (!spare) return this.make(graph);
    shelf.spare = null;
    return spare;
  }

  give(graph: Graph, scratch: Scratch): void {
    const shelf = this.spares.get(graph);
    if (shelf) shelf.spare = scratch;
    else this.spares.set(graph, { spare: scratch });
  }
}
