import type { Movement } from '../movement/movement.js';
import type { PathIndex } from '../movement/path-index.js';
import { GuidedIndex, type GuidedTables } from './components/query.js';
import { HierarchyIndex } from './subgoal-hierarchy/query.js';
import type { HierarchyTables } from './subgoal-hierarchy/tables.js';

/** All that preparing computes, as plain data that no query changes. */
export type Tables = HierarchyTables | GuidedTables;

export interface TableIndex extends PathIndex {
  readonly tables: Tables;
}

/** Puts tables to work on the graph that they were built for, or on an equal one. */
export function openIndex(movement: Movement, tables: Tables): TableIndex {
  return tables.kind === 'hierarchy' ? new HierarchyIndex(movement, tables) : new GuidedIndex(movement, tables);
}
