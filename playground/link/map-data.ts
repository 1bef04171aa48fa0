// A map as JSON: the `map` of a share link, and the body of the map.json that `gridroute playground MAP` serves.
import type { Cell, Edge, FullRules } from 'gridroute';
import type { Frame } from 'gridroute/formats';
import { joinsNeighbours, type Shape } from '../scene/geometry.js';
import { checkRules } from '../scene/rules.js';
import { type PricedEdge, type SceneMap, sameCell } from '../scene/scene.js';
import { createTerrain, MAX_CELLS, type Terrain, WALL } from '../scene/terrain.js';
import { choice, fields, invalid, list, number, optional, type Reader, record, text, whole } from './readers.js';

export const MAX_LIST = 1_000_000;
const MAX_COST = 1e290;
const readCost = number(0, MAX_COST);
const readCount = whole(1, MAX_CELLS);

/** Cost, count, cost, count and so on, in reading order, with 0 for a wall. */
export function runsOf({ rows }: Terrain): number[] {
  const runs: number[] = [];
  for (const row of rows) {
    for (const cost of row) {
      const stored = cost === WALL ? 0 : cost;
      if (runs[runs.length - 2] === stored) runs[runs.length - 1]++;
      else runs.push(stored, 1);
    }
  }
  return runs;
}

export function readRuns(runs: unknown, width: number, height: number, place: string): Terrain {
  if (!Array.isArray(runs) || runs.length % 2 !== 0) throw invalid(place, 'a list of pairs: a cost, then a count');
  let total = 0;
  for (let i = 0; i < runs.length; i += 2) {
    readCost(runs[i], `${place}[${i}]`);
    total += readCount(runs[i + 1], `${place}[${i + 1}]`);
  }
  if (total !== width * height) throw invalid(place, `runs of ${width}×${height} cells in all, not ${total}`);
  let run = -2;
  let left = 0;
  return createTerrain(width, height, () => {
    if (left === 0) {
      run += 2;
      left = runs[run + 1];
    }
    left--;
    return runs[run] || WALL;
  });
}

export function cellReader({ width, height }: { width: number; height: number }): Reader<Cell> {
  return record({ x: whole(0, width - 1), y: whole(0, height - 1) });
}

function portalReader(cell: Reader<Cell>): Reader<PricedEdge> {
  const read = record({ from: cell, to: cell, cost: readCost });
  return (value, place) => {
    const portal = read(value, place);
    if (sameCell(portal.from, portal.to)) throw invalid(place, 'a hop between two different cells');
    return portal;
  };
}

function stepReader<Step extends Edge>(shape: Shape, read: Reader<Step>): Reader<Step> {
  return (value, place) => {
    const step = read(value, place);
    if (!joinsNeighbours(shape, step)) throw invalid(place, 'a step between neighbours');
    return step;
  };
}

/** JSON has no Infinity, so null stands for a forbidden step. */
const readExtraCost: Reader<number> = (value, place) => (value === null ? Infinity : readCost(value, place));

const readRules = record<FullRules>({
  moves: choice([4, 8]),
  cornerCutting: choice(['never', 'one-wall', 'always']),
  diagonalCost: number(1, 2),
  unitSize: whole(1, 256),
  clearance: number(0, 256),
  hex: optional(choice(['odd-r', 'even-r', 'odd-q', 'even-q'])),
  wrap: optional(choice(['x', 'y', 'both'])),
});

const readOrigin: Reader<Frame['origin']> = (value, place) => {
  const [x, y, yaw] = list(number(-Number.MAX_VALUE, Number.MAX_VALUE), 3)(value, place);
  if (yaw === undefined) throw invalid(place, 'three numbers: x, y and yaw');
  return [x, y, yaw];
};

const readFrame = record({ resolution: number(Number.MIN_VALUE, Number.MAX_VALUE), origin: readOrigin });

export function writeMapData({ terrain, edgeCosts = [], ...rest }: SceneMap): object {
  const extras = edgeCosts.map(({ from, to, cost }) => ({ from, to, cost: cost === Infinity ? null : cost }));
  const { width, height } = terrain;
  return { width, height, costs: runsOf(terrain), ...rest, ...(extras.length > 0 && { edgeCosts: extras }) };
}

export const readMapData: Reader<SceneMap> = (value, place) => {
  const { width, height, costs, rules, ...others } = fields(value, place);
  const size = { width: readCount(width, `${place}.width`), height: readCount(height, `${place}.height`) };
  const cell = cellReader(size);
  const shape = { terrain: size, rules: checkRules(size, readRules(rules, `${place}.rules`)) };
  const rest = record({
    portals: list(portalReader(cell), MAX_LIST),
    blockedEdges: list(stepReader(shape, record({ from: cell, to: cell })), MAX_LIST),
    edgeCosts: optional(list(stepReader(shape, record({ from: cell, to: cell, cost: readExtraCost })), 8 * MAX_CELLS)),
    markers: list(record({ name: text(1, MAX_LIST), cells: list(cell, MAX_LIST) }), MAX_LIST),
    frame: optional(readFrame),
  })(others, place);
  return { terrain: readRuns(costs, size.width, size.height, `${place}.costs`), rules: shape.rules, ...rest };
};
