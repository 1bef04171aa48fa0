import type { Movement } from '../movement/movement.js';
import type { PathIndex } from '../movement/path-index.js';
import type { CchTables } from './cch/build.js';
import { CchIndex } from './cch/cch-index.js';
import type { ComponentTables } from './components/build.js';
import { ComponentIndex } from './components/query.js';
import type { LandmarkTables } from './landmarks/build.js';
import { ChangingLandmarks } from './landmarks/changing.js';
import { LandmarkIndex } from './landmarks/query.js';
import { SubgoalHierarchy } from './subgoal-hierarchy/query.js';
import type { HierarchyTables } from './subgoal-hierarchy/tables.js';

/** All that preparing computes, as plain data that only a repair changes. */
export type Tables = CchTables | HierarchyTables | LandmarkTables | ComponentTables;

export type TableIndex = PathIndex & { readonly tables: Tables };

/** The index over some tables, for the movement that they were built for or an equal one. */
export function openIndex(movement: Movement, tables: Tables): TableIndex {
  if (tables.kind === 'subgoal-hierarchy') return new SubgoalHierarchy(movement, tables);
  if (tables.kind === 'cch') return new CchIndex(movement, tables);
  if (tables.kind === 'components') return new ComponentIndex(tables);
  return tables.changing ? new ChangingLandmarks(movement, tables) : new LandmarkIndex(movement, tables);
}
