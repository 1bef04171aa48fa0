import type { GridMap } from '../map/grid-map.js';
import type { Movement } from './movement.js';

/**
 * Working memory of one kind for each map, made on first use and shared by all its views: `take` points it at the view
 * that asks. Whoever takes it has it alone until giving it back, so open jobs and plain calls never share any.
 * What is never given back is simply collected.
 */
export class ScratchPool<Scratch extends { movement: Movement }> {
  private readonly spares: WeakMap<GridMap, Scratch | null> = new WeakMap();
  private readonly make: (movement: Movement) => Scratch;

  constructor(make: (movement: Movement) => Scratch) {
    this.make = make;
  }

  take(movement: Movement): Scratch {
    const spare = this.spares.get(movement.map.original);
    if (!spare) return this.make(movement);
    this.spares.set(movement.map.original, null);
    spare.movement = movement;
    return spare;
  }

  give(movement: Movement, scratch: Scratch): void {
    this.spares.set(movement.map.original, scratch);
  }
}
