import { createCrowd } from 'gridroute';
import { gridOf } from '../support/world.ts';
import { checkTick } from './oracle.ts';

/** A live crowd whose every tick is checked against the rules. */
export function watchedCrowd(world, units, seed = 1) {
  const grid = gridOf(world);
  const crowd = createCrowd(grid, { seed });
  for (const unit of units) crowd.add(unit);
  const cells = () => crowd.ids().map((id) => crowd.at(id));
  const statuses = () => crowd.ids().map((id) => crowd.status(id));
  const step = () => {
    const before = cells();
    const moved = crowd.step();
    const after = cells();
    checkTick(world, before, after);
    const count = before.filter(({ x, y }, unit) => x !== after[unit].x || y !== after[unit].y).length;
    if (moved !== count) throw new Error(`step() returned ${moved}, but ${count} units moved`);
    return moved;
  };
  /** Steps until no unit is moving, checks that all then stay still, and returns the ticks that it took. */
  const settle = (most) => {
    let ticks = 0;
    while (step() > 0 || statuses().includes('moving')) {
      if (++ticks > most) throw new Error(`not settled after ${most} ticks: ${statuses()}`);
    }
    for (let left = 30; left > 0; left--) if (step() > 0) throw new Error('a unit moved after all had settled');
    return ticks;
  };
  return { grid, crowd, cells, statuses, step, settle };
}
