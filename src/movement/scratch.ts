import type { Movement } from './movement.js';

/**
 * Working memory of one kind for each graph, made on first use. Whoever takes it has it alone until giving it back,
 * so open jobs and plain calls never share any. What is never given back is simply collected.
 */
export class ScratchPool<Scratch> {
  private readonly spares: WeakMap<Movement, Scratch | null> = new WeakMap();
  private readonly make: (movement: Movement) => Scratch;

  constructor(make: (movement: Movement) => Scratch) {
    this.make = make;
  }

  take(movement: Movement): Scratch {
    const spare = this.spares.get(movement);
    this.spares.set(movement, null);
    return spare ?? this.make(movement);
  }

  give(movement: Movement, scratch: Scratch): void {
    this.spares.set(movement, scratch);
  }
}
