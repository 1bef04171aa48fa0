// Changing the movement rules, which may change which cells are neighbours.
import { createGrid, type Edge, type FullRules, type Rules } from 'gridroute';
import { joinsNeighbours, type Size } from './geometry.js';
import { type Scene, withMap } from './scene.js';

/** Wider than the largest unit. Past this, only the parity of a side decides whether it can wrap. */
const LONG_SIDE = 520;

/** The rules with their defaults, or the library's error if they exclude each other or do not fit the map. */
export function checkRules({ width, height }: Size, rules: Rules): FullRules {
  const shortened = (side: number): number => (rules.wrap ? Math.min(side, LONG_SIDE + (side % 2)) : 1);
  return createGrid(shortened(width), shortened(height), rules).rules;
}

/** The scene under other rules, and how many one-way steps and edge costs it lost with their cells' neighbourhood. */
export function changeRules(scene: Scene, wanted: Rules): { scene: Scene; dropped: number } {
  const { terrain, blockedEdges, edgeCosts } = scene.map;
  const rules = checkRules(terrain, wanted);
  let dropped = 0;
  const kept = <Item extends Edge>(edges: readonly Item[]): readonly Item[] => {
    const staying = edges.filter((edge) => joinsNeighbours({ terrain, rules }, edge));
    dropped += edges.length - staying.length;
    return staying.length === edges.length ? edges : staying;
  };
  const changes = { rules, blockedEdges: kept(blockedEdges), ...(edgeCosts && { edgeCosts: kept(edgeCosts) }) };
  return { scene: withMap(scene, changes), dropped };
}
