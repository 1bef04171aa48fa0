import type { Graph } from './graph.js';

/**
 * Working memory of one kind for each graph, made on first use. Whoever takes it has it alone until giving it back,
 * so open jobs and plain calls never share any. What is never given back is simply collected.
 */
export class ScratchPool<Scratch> {
  private readonly spares: WeakMap<Graph, Scratch | null> = new WeakMap();
  private readonly make: (graph: Graph) => Scratch;

  constructor(make: (graph: Graph) => Scratch) {
    this.make = make;
  }

  take(graph: Graph): Scratch {
    const spare = this.spares.get(graph);
    this.spares.set(graph, null);
    return spare ?? this.make(graph);
  }

  give(graph: Graph, scratch: Scratch): void {
    this.spares.set(graph, scratch);
  }
}
