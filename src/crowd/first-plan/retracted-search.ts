import type { Task } from '../../core/job.js';
import type { Tables } from '../distances/tables.js';
import type { Path } from '../problem.js';
import type { Guide } from '../tick/guide.js';
import type { Pibt } from '../tick/pibt.js';
import { Lacam } from './lacam.js';
import { Retraction } from './retraction.js';

/** One round of LaCAM by way of a {@link Retraction}. Null if that moves no goal, or if the round finds no plan. */
export function* searchRetracted(
  tables: Tables,
  pibt: Pibt,
  { starts, guides }: { starts: Int32Array; guides: readonly Guide[] },
  order: Int32Array,
  patience: number,
): Task<Path[] | null> {
  const { movement, meter } = tables;
  const goals = Int32Array.from(guides, ({ goal }) => goal);
  const retraction = new Retraction(movement, meter, goals);
  if (!(yield* retraction.run(order, pibt.random))) return null;
  const toTargets = [...guides];
  for (const [unit, target] of retraction.targets.entries()) {
    if (target === goals[unit]) continue;
    const table = tables.make(starts[unit], target);
    yield* table.measure();
    toTargets[unit] = table;
  }
  const outcome = yield* new Lacam(movement, pibt, meter, toTargets, starts).search(order, patience);
  return typeof outcome === 'string' ? null : retraction.extend(outcome);
}
