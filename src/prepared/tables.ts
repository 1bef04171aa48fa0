import type { Graph } from '../grid/graph.js';
import type { RouteIndex } from '../grid/route-index.js';
import type { LandmarkTables } from './landmarks/build.js';
import { LandmarkIndex } from './landmarks/search.js';

/** All that preparing computes, as plain data that no query changes. */
export type Tables = LandmarkTables;

export interface TableIndex extends RouteIndex {
  readonly tables: Tables;
}

/** Puts tables to work on the graph that they were built for, or on an equal one. */
export function openIndex(graph: Graph, tables: Tables): TableIndex {
  return new LandmarkIndex(graph, tables);
}
