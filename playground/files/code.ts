// Writes the TypeScript module that builds a scene's grid and asks its question.
import { createGrid, GridrouteError } from 'gridroute';
import { gridOf } from '../scene/grid.js';
import type { Scene, SceneMap } from '../scene/scene.js';
import { type Terrain, WALL } from '../scene/terrain.js';
import { CrowdRun } from '../solve/crowd.js';
import {
  blockQuery,
  fleetQuery,
  groupQuery,
  pathOptions,
  pathQuery,
  rivalsOf,
  tourQuery,
  usesIndex,
} from '../solve/queries.js';

const LINE_LENGTH = 100;
const CROWD_TICKS = 100;

/** The characters for costs other than 1 and a wall. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

interface Code {
  imports: string[];
  lines: string[];
}

/** A value as source text, on one line where it fits. Strings are the library's own words, and need no escapes. */
function literal(value: unknown, indent = ''): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const given = Object.entries(value).filter(([, item]) => item !== undefined);
  const items = given.map(([key, item]) => (isList ? '' : `${key}: `) + literal(item, inner));
  const flat = isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  if (flat.length + indent.length < LINE_LENGTH - 30 && !flat.includes('\n')) return flat;
  return `${isList ? '[' : '{'}\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}${isList ? ']' : '}'}`;
}

/** The costs other than 1 and a wall, or nothing if there are more than letters. */
function oddCosts({ rows }: Terrain): number[] | undefined {
  const costs = new Set([1, WALL]);
  for (const row of rows) {
    for (const cost of row) costs.add(cost);
    if (costs.size - 2 > LETTERS.length) return undefined;
  }
  return [...costs].slice(2).sort((a, b) => a - b);
}

function terrainCode({ terrain, rules }: SceneMap): Code {
  const defaults = new Map(Object.entries(createGrid(1, 1).rules));
  const given = Object.fromEntries(Object.entries(rules).filter(([name, value]) => value !== defaults.get(name)));
  const odd = oddCosts(terrain);
  if (!odd) {
    const rows = terrain.rows.map((row) => `  [${row.join(', ')}],`).join('\n');
    const options = Object.entries(given).map(([name, value]) => `, ${name}: ${literal(value)}`);
    const build = `const grid = gridFromRows(rows, { cost: (value) => value${options.join('')} });`;
    return { imports: ['gridFromRows'], lines: [`const rows = [\n${rows}\n];`, build] };
  }
  const characters = new Map(odd.map((cost, i) => [cost, LETTERS[i]])).set(1, '.').set(WALL, '#');
  const text = terrain.rows.map((row) => Array.from(row, (cost) => characters.get(cost)).join('')).join('\n');
  const costs = Object.fromEntries(odd.map((cost, i) => [LETTERS[i], cost]));
  const options = { ...(odd.length > 0 && { costs }), ...given };
  return {
    imports: ['gridFromText'],
    lines: [`const map = \`\n${text}\`;`, `const grid = ${call('gridFromText', 'map', options)};`],
  };
}

/** A call, without those of its later arguments that are empty. */
function call(name: string, first: string, ...others: object[]): string {
  const given = others.filter((argument) => Object.keys(argument).length > 0);
  return `${name}(${[first, ...given.map((argument) => literal(argument))].join(', ')})`;
}

/** The crowd as it starts, and a game's loop over it. */
function crowdCode(scene: Scene): Code {
  const { units } = new CrowdRun(gridOf(scene.map), scene).answer;
  return {
    imports: ['createCrowd'],
    lines: [
      `const units = ${literal(units.map(({ from, goal }) => ({ from, to: goal })))};`,
      'const crowd = createCrowd(grid);',
      'const ids = units.map((unit) => crowd.add(unit));',
      '// Between two steps, edit the grid or call crowd.setGoal.',
      `for (let tick = 0; tick < ${CROWD_TICKS}; tick++) crowd.step();`,
      'console.log(ids.map((id) => crowd.at(id)));',
    ],
  };
}

function questionCode(scene: Scene): Code {
  const ask = (name: string, ...args: object[]): Code => ({
    imports: [name],
    lines: [`const answer = ${call(name, 'grid', ...args)};`, 'console.log(answer);'],
  });
  const also = ({ imports, lines }: Code, names: string[], more: string[]): Code => ({
    imports: [...imports, ...names],
    lines: [...lines, ...more],
  });
  if (scene.mode === 'crowd') return crowdCode(scene);
  if (scene.mode === 'fleet') return ask('planFleet', fleetQuery(gridOf(scene.map), scene));
  if (scene.mode === 'tour') return ask('planTour', tourQuery(scene));
  if (scene.mode === 'group') return ask('chooseGroup', groupQuery(scene));
  if (scene.mode === 'block') {
    const names = ['detours', 'sealingCells'];
    const lines = names.map((name) => `console.log(${call(name, 'grid', pathQuery(scene))});`);
    return also(ask('worstBlocks', blockQuery(scene)), names, lines);
  }
  const search = ask('findPath', pathQuery(scene), pathOptions(scene));
  const preparing = { imports: ['prepare'], lines: ['prepare(grid, { changing: true });'] };
  const path = usesIndex(scene, scene.map.terrain) ? also(preparing, search.imports, search.lines) : search;
  const smooth = "if ('path' in answer) console.log(smoothPath(grid, answer.path));";
  const smoothed = scene.path.smooth ? also(path, ['smoothPath'], [smooth]) : path;
  const view = call('fieldOfView', 'grid', { from: scene.start, radius: scene.sight.radius });
  return scene.sight.radius > 0 ? also(smoothed, ['fieldOfView'], [`console.log(${view});`]) : smoothed;
}

export function codeOf(scene: Scene): string {
  if (scene.mode === 'group' && rivalsOf(scene).length === 0) {
    throw new GridrouteError('BAD_ARGUMENT', 'there is no query yet, since no group has a stop');
  }
  const { portals, blockedEdges, edgeCosts = [] } = scene.map;
  const terrain = terrainCode(scene.map);
  const question = questionCode(scene);
  return [
    `import { ${[...terrain.imports, ...question.imports].sort().join(', ')} } from 'gridroute';`,
    '',
    ...terrain.lines,
    ...portals.map(({ from, to, cost }) => `grid.addPortal(${literal(from)}, ${literal(to)}, ${cost});`),
    ...blockedEdges.map(({ from, to }) => `grid.blockEdge(${literal(from)}, ${literal(to)});`),
    ...edgeCosts.map(({ from, to, cost }) => `grid.setEdgeCost(${literal(from)}, ${literal(to)}, ${cost});`),
    '',
    ...question.lines,
    '',
  ].join('\n');
}
