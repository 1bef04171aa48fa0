import { profile, withRules } from 'gridroute';
import { type Figure, map, pathScene, row } from './figure.ts';

const FIELD = `
  ..........
  .S..#.....
  ....#.....
  ....##..G.
  .....#....
  ..........`;

function hexes(): Figure {
  return row(...(['odd-r', 'odd-q'] as const).map((hex) => pathScene(map(FIELD, { hex }), `hex: '${hex}'`)));
}

function wrap(): Figure {
  return row(pathScene(map(FIELD), 'No wrap'), pathScene(map(FIELD, { wrap: 'x' }), "wrap: 'x'"));
}

function edgeCost(): Figure {
  const plain = map(FIELD.replaceAll('#', '.'));
  const river = withRules(plain);
  for (let y = 0; y < 5; y++) river.setEdgeCost({ x: 4, y }, { x: 5, y }, 6, { both: true });
  const strongSwimmer = profile(plain, { edgeCost: (from, to) => (from.x + to.x === 9 && to.y < 5 ? 1 : 0) });
  return row(pathScene(river, 'A river that costs 6'), pathScene(strongSwimmer, 'One that costs 1'));
}

/** Pictures of the map's shape, and of edge costs. */
export const GEOMETRY_FIGURES: Record<string, () => Figure> = { hexes, wrap, 'edge-cost': edgeCost };
