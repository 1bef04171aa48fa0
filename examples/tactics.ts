// A small battle on hexes: each turn an archer moves as far as the rules allow towards a shot at the orc.
import { type Cell, fieldOfView, findPath, gridFromText, markerAt, reachable } from 'gridroute';

const grid = gridFromText(
  `
A.K..#......
..~..#...O..
..~..##.....
......G.....
............`,
  { hex: 'odd-r', costs: { '~': 2 } },
);
const [knight, goblin, orc] = ['K', 'G', 'O'].map((name) => markerAt(grid, name));
const enemies = [goblin, orc];
const MOVE_POINTS = 4;
const BOW = { within: 4, metric: 'manhattan', inSight: true } as const;

const name = ({ x, y }: Cell): string => `${x},${y}`;
/** A unit that steps next to an enemy must stop there. */
const zones = enemies.flatMap((from) => reachable(grid, { from, budget: 1 }).map(({ cell }) => cell));

let archer = markerAt(grid, 'A');
for (let turn = 1; turn <= 10; turn++) {
  const plan = findPath(grid, { from: archer, to: orc }, { ...BOW, avoid: enemies });
  if (plan.status !== 'found') break;
  if (plan.cost === 0) {
    console.log(`Turn ${turn}: the archer shoots the orc from ${name(archer)}`);
    break;
  }

  // These are the cells that a game would light up. The archer takes the one that is farthest along the plan.
  const range = reachable(
    grid,
    { from: archer, budget: MOVE_POINTS },
    { avoid: enemies, passOnly: [knight], stopAt: zones, paths: true },
  );
  const steps = plan.path.map(name);
  const move = range.reduce((best, next) =>
    steps.indexOf(name(next.cell)) > steps.indexOf(name(best.cell)) ? next : best,
  );
  archer = move.cell;

  const view = new Set(fieldOfView(grid, { from: archer, radius: 6 }).map(name));
  const spotted = enemies.filter((enemy) => view.has(name(enemy))).length;
  console.log(
    `Turn ${turn}: ${move.path.map(name).join(' → ')}, of ${range.length} choices; enemies in view: ${spotted}`,
  );
}
