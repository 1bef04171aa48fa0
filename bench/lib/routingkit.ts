import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Cell } from 'gridroute';
import type { Query } from './generated-maps.ts';
import { settings } from './settings.ts';

/*
 * RoutingKit is a C++ library, so `--routingkit` names a small program around it. That program gets the path of a text
 * file with the counts of nodes, arcs and queries; x and y of each node; tail, head and weight of each arc; and the two
 * nodes of each query. It orders the nodes by inertial flow, customizes a CCH, and prints the mean µs of a query with
 * `get_node_path`, as the median of several passes, and then the distance of each query.
 */

/** RoutingKit's weights are whole numbers, of this many to a cost of 1. */
const SCALE = 10000;

function describeGraph(costs: number[][], queries: Query[]): string {
  const isOpen = (x: number, y: number): boolean => costs[y]?.[x] < Infinity;
  const cells = costs.flatMap((row, y) => row.flatMap((_, x) => (isOpen(x, y) ? [{ x, y }] : [])));
  const ids = costs.map((row) => new Int32Array(row.length));
  for (const [id, { x, y }] of cells.entries()) ids[y][x] = id;
  const idOf = ({ x, y }: Cell): number => ids[y][x];
  const arcs: string[] = [];
  for (const from of cells) {
    for (let y = from.y - 1; y <= from.y + 1; y++) {
      for (let x = from.x - 1; x <= from.x + 1; x++) {
        const length = Math.hypot(x - from.x, y - from.y);
        if (length === 0 || !isOpen(x, y) || !isOpen(x, from.y) || !isOpen(from.x, y)) continue;
        arcs.push(`${idOf(from)} ${ids[y][x]} ${Math.round(SCALE * length * costs[y][x])}`);
      }
    }
  }
  const [places, pairs] = [cells.map(({ x, y }) => `${x} ${y}`), queries.map((q) => `${idOf(q.from)} ${idOf(q.to)}`)];
  return [`${cells.length} ${arcs.length} ${queries.length}`].concat(places, arcs, pairs).join('\n');
}

/** RoutingKit's mean µs a query with 8 moves, or null without `--routingkit`. It throws if a cost is not as `expected`. */
export function routingKitMicros(costs: number[][], queries: Query[], expected: number[]): number | null {
  if (!settings.routingkit) return null;
  const folder = mkdtempSync(join(tmpdir(), 'gridroute-bench-'));
  try {
    const file = join(folder, 'graph.txt');
    writeFileSync(file, describeGraph(costs, queries));
    const output = execFileSync(settings.routingkit, [file], { encoding: 'utf8', stdio: 'pipe' });
    const [micros, ...distances] = output.trim().split('\n').map(Number);
    const wrong = expected.filter((cost, i) => !(Math.abs(distances[i] / SCALE - cost) <= 1e-4 * cost)).length;
    if (wrong > 0) throw new Error(`RoutingKit differs in ${wrong} costs`);
    return micros;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
