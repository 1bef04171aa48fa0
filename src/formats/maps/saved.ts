// gridroute's own map file: JSON that keeps all of a grid. It is a stored format, so every version must always be read.

import { GridrouteError, show } from '../../core/errors.js';
import { blockedEdgesOf, type Edge, edgeCostsOf, portalsOf } from '../../grid/contents.js';
import { buildGrid } from '../../grid/create.js';
import { movementOf } from '../../grid/grid.js';
import type { TextRow } from '../../map/markers.js';
import { resolveRules } from '../../movement/rules.js';
import type { Cell } from '../../topology/cell.js';
import { badFormat } from '../common/faults.js';
import { asFields, asList, asObjects, type Fields } from '../common/json.js';
import { frameOf } from '../frame.js';
import { rulesOf } from '../options.js';
import type { Frame, FramedGrid } from '../types.js';
import type { ReadContext } from './reader.js';

/** Version 2 adds the rules `hex` and `wrap`, and `edgeCosts`. A map that has none of them is written as version 1. */
const VERSIONS: readonly unknown[] = [1, 2];

/** A map as JSON text, which `readMap` reads back with its costs, rules, markers, portals, edges and frame. O(cells). */
export function writeMap(map: FramedGrid): string {
  const { text, named } = movementOf(map?.grid).map.markers;
  const { grid } = map;
  const costs = Array.from({ length: grid.height }, (_, y) => {
    const row = Array.from({ length: grid.width }, (_, x) => grid.costAt({ x, y }));
    return JSON.stringify(row.map((cost) => (cost === Infinity ? 0 : cost)));
  });
  const json = (value: unknown): string => JSON.stringify(value);
  const list = (lines: readonly string[]): string =>
    lines.length === 0 ? '[]' : `[\n    ${lines.join(',\n    ')}\n  ]`;
  const edgeCosts = edgeCostsOf(grid);
  const version = grid.rules.hex || grid.rules.wrap || edgeCosts.length > 0 ? 2 : 1;
  const members = [
    `"gridroute": ${version}`,
    `"rules": ${json(grid.rules)}`,
    ...(map.frame === undefined ? [] : [`"frame": ${json(frameOf(map))}`]),
    `"costs": ${list(costs)}`,
    `"text": ${list(text.map(json))}`,
    `"markers": ${list([...named].map(([name, cells]) => json({ name, cells })))}`,
    `"portals": ${list(portalsOf(grid).map(json))}`,
    `"blockedEdges": ${list(blockedEdgesOf(grid).map(json))}`,
    // JSON writes a forbidden step's Infinity as null.
    ...(version === 1 ? [] : [`"edgeCosts": ${list(edgeCosts.map(json))}`]),
  ];
  return `{\n  ${members.join(',\n  ')}\n}\n`;
}

export function readSavedMap(file: Fields, { options }: ReadContext): FramedGrid {
  if (!VERSIONS.includes(file.gridroute)) {
    throw new GridrouteError(
      'UNSUPPORTED',
      `this map is saved in version ${show(file.gridroute)}; only ${VERSIONS.join(' and ')} can be read`,
    );
  }
  const costs = asList(file.costs, '"costs"').map((row) => asList(row, 'each row of "costs"') as number[]);
  const text = asList(file.text, '"text"') as TextRow[];
  const width = costs[0]?.length ?? 0;
  const ragged = costs.findIndex((row) => row.length !== width);
  if (ragged >= 0)
    throw new GridrouteError(
      'RAGGED_ROWS',
      `costs[${ragged}] has ${costs[ragged].length} cells, but costs[0] has ${width}`,
    );
  const isTextRow = (row: unknown): boolean =>
    typeof row === 'string' || (Array.isArray(row) && row.every((cell) => typeof cell === 'string'));
  if (
    text.length > 0 &&
    (text.length !== costs.length || text.some((row) => !isTextRow(row) || row.length !== width))
  ) {
    throw badFormat('"text" must have a character for each of the "costs"');
  }
  const rules = resolveRules(options, resolveRules(rulesOf(asFields(file.rules ?? {}, '"rules"'))));
  const grid = buildGrid(width, costs.length, (x, y) => (costs[y][x] === 0 ? Infinity : costs[y][x]), rules, text);
  // The grid checks each of these.
  for (const { name, cells } of asObjects(file.markers, '"markers"')) {
    for (const cell of asList(cells, '"cells"')) grid.addMarker(name as string, cell as Cell);
  }
  for (const { from, to, cost } of asObjects(file.portals, '"portals"'))
    grid.addPortal(from as Cell, to as Cell, cost as number);
  for (const { from, to } of asObjects(file.blockedEdges, '"blockedEdges"') as unknown as Edge[])
    grid.blockEdge(from, to);
  for (const { from, to, cost } of asObjects(file.edgeCosts ?? [], '"edgeCosts"')) {
    grid.setEdgeCost(from as Cell, to as Cell, cost === null ? Infinity : (cost as number));
  }
  if (file.frame === undefined) return { grid };
  const { resolution, origin } = frameOf({ grid, frame: file.frame as Frame });
  return { grid, frame: { resolution, origin } };
}
