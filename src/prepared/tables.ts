import type { Graph } from '../grid/graph.js';
import type { RouteIndex } from '../grid/route-index.js';
import { GuidedIndex, type GuidedTables } from './guided.js';
import { HierarchyIndex } from './hierarchy/search.js';
import type { HierarchyTables } from './hierarchy/tables.js';

/** All that preparing computes, as plain data that no query changes. */
export type Tables = HierarchyTables | GuidedTables;

export interface TableIndex extends RouteIndex {
  readonly tables: Tables;
}

/** Puts tables to work on the graph that they were built for, or on an equal one. */
export function openIndex(graph: Graph, tables: Tables): TableIndex {
  return tables.kind === 'hierarchy' ? new HierarchyIndex(graph, tables) : new GuidedIndex(graph, tables);
}
