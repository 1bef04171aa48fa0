import { gridFromRows } from 'gridroute';

/*
 * A world is a map as plain data, for the naive search and the validator:
 *   { width, height, costs: number[][], rules, portals: { from, to, cost }[], edges: { from, to }[] }
 */

export const sameCell = (a, b) => a.x === b.x && a.y === b.y;

export function worldOf(costs, rules = {}) {
  return { width: costs[0].length, height: costs.length, costs, rules, portals: [], edges: [] };
}

export function gridOf(world) {
  const grid = gridFromRows(world.costs, { cost: (cost) => cost, ...world.rules });
  for (const { from, to, cost } of world.portals) grid.addPortal(from, to, cost);
  for (const { from, to } of world.edges) grid.blockEdge(from, to);
  return grid;
}

/** A copy of the world in which these cells are walls. */
export function withWalls(world, cells) {
  const costs = world.costs.map((row) => [...row]);
  for (const { x, y } of cells) costs[y][x] = Infinity;
  return { ...world, costs };
}

export function allCells(world) {
  return world.costs.flatMap((row, y) => row.map((_, x) => ({ x, y })));
}

export function randomCell(roll, world) {
  return { x: roll.below(world.width), y: roll.below(world.height) };
}

/** An open cell, or any cell if there is none. */
export function randomOpenCell(roll, world) {
  return roll.pick(allCells(world).filter(({ x, y }) => world.costs[y][x] < Infinity)) ?? randomCell(roll, world);
}

const PALETTES = [
  [1, 2, 3, 5],
  [1, 1, 1, 4],
  [0.1, 0.7, 1, 2.5],
  [0.001, 1, 1000],
];

/**
 * Draws a world. A trait that is left out is drawn too, so the default mixes everything.
 * Traits: maxSide, width, height, density, rules (these win over drawn ones), and the booleans weighted, portals,
 * edges and bigUnit. `plain: true` turns the last three off.
 */
export function randomWorld(roll, traits = {}) {
  const { maxSide = 12, plain = false } = traits;
  const { width = roll.between(1, maxSide), height = roll.between(1, maxSide), weighted = roll.chance(0.4) } = traits;
  const { portals = !plain && roll.chance(0.25), edges = !plain && roll.chance(0.25) } = traits;
  const { bigUnit = !plain && roll.chance(0.2) } = traits;
  const { density = roll.pick(bigUnit ? [0, 0.02, 0.06] : [0, 0.1, 0.2, 0.3, 0.4]) } = traits;
  const rules = { moves: traits.rules?.moves ?? roll.pick([4, 8]) };
  if (rules.moves === 8) {
    rules.cornerCutting = roll.pick(['never', 'never', 'one-wall', 'always']);
    if (roll.chance(0.3)) rules.diagonalCost = roll.pick([1, 1.2, 1.5, 2]);
  }
  if (bigUnit)
    Object.assign(rules, roll.pick([{ unitSize: 2 }, { unitSize: 3 }, { clearance: 0.6 }, { clearance: 1.55 }]));
  const palette = weighted ? roll.pick(PALETTES) : [roll.pick([1, 1, 1, 0.3, 2])];
  const row = () => Array.from({ length: width }, () => (roll.chance(density) ? Infinity : roll.pick(palette)));
  const world = worldOf(Array.from({ length: height }, row), { ...rules, ...traits.rules });
  const twoWay = roll.chance(0.4);
  for (let left = portals ? roll.between(1, 4) : 0; left > 0; left--) addLink(world, randomPortal(roll, world), twoWay);
  for (let left = edges ? roll.between(1, width + height) : 0; left > 0; left--) {
    addLink(world, randomEdge(roll, world), twoWay);
  }
  return world;
}

function randomPortal(roll, world) {
  return { from: randomCell(roll, world), to: randomCell(roll, world), cost: roll.pick([0, 0.5, 1, 3, 20]) };
}

function randomEdge(roll, world) {
  const from = randomCell(roll, world);
  const turn = roll.chance(0.1) ? roll.between(4, 7) : roll.below(4);
  const to = { x: from.x + [1, 0, -1, 0, 1, 1, -1, -1][turn], y: from.y + [0, 1, 0, -1, 1, -1, 1, -1][turn] };
  return { from, to: world.costs[to.y]?.[to.x] === undefined ? from : to };
}

const without = (links, { from, to }) => links.filter((link) => !(sameCell(link.from, from) && sameCell(link.to, to)));

/** Adds a portal (a link with a cost) or a blocked edge. False if the link leads nowhere. */
function addLink(world, link, twoWay) {
  if (sameCell(link.from, link.to)) return false;
  const kind = 'cost' in link ? 'portals' : 'edges';
  world[kind] = [...without(world[kind], link), link];
  if (twoWay) addLink(world, { ...link, from: link.to, to: link.from }, false);
  return true;
}

/** Makes one random edit to both the world and its grid. With `plain`, only costs change. */
export function randomEdit(roll, world, grid, { plain = false, costs = [Infinity, Infinity, 1, 1, 3] } = {}) {
  const kind = plain ? 'cost' : roll.pick(['cost', 'cost', 'cost', 'portal', 'edge', 'no portal', 'no edge']);
  if (kind === 'cost') {
    const cell = randomCell(roll, world);
    world.costs[cell.y][cell.x] = roll.pick(costs);
    grid.setCost(cell, world.costs[cell.y][cell.x]);
  } else if (kind === 'portal') {
    const portal = randomPortal(roll, world);
    if (addLink(world, portal, false)) grid.addPortal(portal.from, portal.to, portal.cost);
  } else if (kind === 'edge') {
    const edge = randomEdge(roll, world);
    if (addLink(world, edge, false)) grid.blockEdge(edge.from, edge.to);
  } else if (kind === 'no portal' && world.portals.length > 0) {
    const portal = roll.pick(world.portals);
    world.portals = without(world.portals, portal);
    grid.removePortal(portal.from, portal.to);
  } else if (kind === 'no edge' && world.edges.length > 0) {
    const edge = roll.pick(world.edges);
    world.edges = without(world.edges, edge);
    grid.unblockEdge(edge.from, edge.to);
  }
}
