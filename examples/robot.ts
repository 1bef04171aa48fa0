// A robot's route on a ROS map: from metres to cells, clear of the walls, smoothed, and back to metres.
import { writeFile } from 'node:fs/promises';
import { findPath, smoothPath, withRules } from 'gridroute';
import { cellToMetres, metresToCell } from 'gridroute/formats';
import { loadMap } from 'gridroute/node';
import { renderPng } from 'gridroute/render';

const ROBOT_RADIUS_METRES = 0.3;

const map = await loadMap(new URL('data/office.yaml', import.meta.url));
if (!map.frame) throw new Error('the map has no resolution');
const { resolution } = map.frame;

// Clearance counts in cells. It keeps the robot out of the narrow door at the top.
const grid = withRules(map.grid, { moves: 8, clearance: ROBOT_RADIUS_METRES / resolution });
const from = metresToCell(map, { x: -1, y: 4.2 });
const to = metresToCell(map, { x: 3, y: 4.4 });

const answer = findPath(grid, { from, to });
if (answer.status !== 'found') throw new Error(`no route: ${answer.status}`);
const smoothed = smoothPath(grid, answer.path);

const waypoints = smoothed.map((cell) => cellToMetres(map, cell));
const length = waypoints
  .slice(1)
  .reduce((sum, { x, y }, i) => sum + Math.hypot(x - waypoints[i].x, y - waypoints[i].y), 0);
for (const { x, y } of waypoints) console.log(`x ${x.toFixed(2)} m, y ${y.toFixed(2)} m`);
console.log(`${length.toFixed(1)} m, against ${(answer.cost * resolution).toFixed(1)} m on the grid`);

await writeFile('robot.png', await renderPng({ grid, from, to, path: answer.path, smoothed }));
console.log('Wrote robot.png');
