import { checkKeys } from '../core/check.js';
import { Graph } from './graph.js';
import { checkGrid, GraphGrid, type Grid } from './grid.js';
import { Markers } from './markers.js';
import { type FullRules, RULE_NAMES, type Rules, resolveRules } from './rules.js';
import { Terrain } from './terrain.js';

/** An independent copy, without the index. O(cells). */
export function copyGraph(source: Graph, rules: FullRules = source.rules): Graph {
  const terrain = new Terrain(source.width, source.height);
  terrain.open.set(source.terrain.open);
  Object.assign(terrain, source.terrain, {
    open: terrain.open,
    costs: source.even ? null : source.terrain.costs?.slice(),
  });
  const graph = new Graph(terrain, rules);
  if (source.blockedEdges && source.blockedEdgeCount > 0) {
    graph.blockedEdges = source.blockedEdges.slice();
    graph.blockedEdgeCount = source.blockedEdgeCount;
    graph.entries = new Uint8Array(graph.size);
    graph.refresh(0, 0, graph.width - 1, graph.height - 1);
  }
  for (const { from, to, cost } of source.portals()) graph.setPortal(from, to, cost);
  return graph;
}

/** An independent copy, with its portals, edges and markers. Rules that are not given stay as they are. O(cells). */
export function withRules(grid: Grid, rules: Rules = {}): Grid {
  const { graph, places } = checkGrid(grid);
  checkKeys(rules, RULE_NAMES, 'the rules');
  const markers = new Markers(places.text);
  for (const [name, cells] of places.named) markers.named.set(name, cells.slice());
  return new GraphGrid(copyGraph(graph, resolveRules(rules, graph.rules)), markers);
}
