import type { CommandSpec } from '../command.js';
import { batch } from './batch.js';
import { block } from './block.js';
import { crowd } from './crowd.js';
import { field } from './field.js';
import { fleet } from './fleet.js';
import { group } from './group.js';
import { info } from './info.js';
import { order } from './order.js';
import { path } from './path.js';
import { playground } from './playground.js';
import { puzzle } from './puzzle.js';
import { tour } from './tour.js';

/** Every command, in the order of the help. */
export const COMMANDS: readonly CommandSpec[] = [
  path,
  tour,
  group,
  order,
  fleet,
  crowd,
  block,
  field,
  batch,
  info,
  puzzle,
  playground,
];
