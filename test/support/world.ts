import { gridFromRows, profile } from 'gridroute';
import { neighboursOf } from './geometry.ts';

/*
 * A world is a map as plain data, for the naive search and the validator:
 *   { width, height, costs: number[][], rules, portals: { from, to, cost }[], edges: { from, to }[],
 *     edgeCosts: { from, to, cost }[], profiled }
 * With `profiled`, its grid is a profile of another grid, which has other costs and rules.
 */

export const sameCell = (a, b) => a.x === b.x && a.y === b.y;

export function worldOf(costs, rules = {}) {
  return { width: costs[0].length, height: costs.length, costs, rules, portals: [], edges: [], edgeCosts: [] };
}

/** For a profile: edits of the grid under it, in the terms of the world. */
const editors = new WeakMap();

/** What to edit in order to change a grid from `gridOf`. */
export const editorOf = (grid) => editors.get(grid) ?? grid;

export function gridOf(world) {
  const grid = world.profiled ? profileOf(world) : gridFromRows(world.costs, { cost: (cost) => cost, ...world.rules });
  const editor = editorOf(grid);
  for (const { from, to, cost } of world.portals) editor.addPortal(from, to, cost);
  for (const { from, to } of world.edges) editor.blockEdge(from, to);
  for (const { from, to, cost } of world.edgeCosts ?? []) editor.setEdgeCost(from, to, cost);
  return grid;
}

/** Under the profile, walls and cells of cost 1 have swapped, and only the edge costs from odd columns are the map's. */
function profileOf(world) {
  const swap = (cost) => (cost === 1 ? Infinity : cost === Infinity ? 1 : cost);
  const { hex, wrap } = world.rules;
  const base = gridFromRows(world.costs, { cost: swap, hex, wrap });
  const extras = new Map();
  const key = (from, to) => `${from.x} ${from.y} ${to.x} ${to.y}`;
  const view = profile(base, { cost: swap, edgeCost: (from, to) => extras.get(key(from, to)) ?? 0, ...world.rules });
  const editor = Object.create(base);
  editor.setCost = (cell, cost) => base.setCost(cell, swap(cost));
  editor.setEdgeCost = (from, to, cost) => {
    if (from.x % 2 === 1) return base.setEdgeCost(from, to, cost);
    extras.set(key(from, to), cost);
    view.refresh({ ...from, width: 1, height: 1 });
  };
  editors.set(view, editor);
  return view;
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
 * edges, bigUnit, hex, wrap, edgeCosts and profiled. `plain: true` turns all from portals on off, and `flat: true` hex
 * and wrap. Hexes are not drawn where `rules` has any.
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
  for (let left = portals ? roll.between(1, 4) : 0; left > 0; left--)
    addLink(world, 'portals', randomPortal(roll, world), twoWay);
  for (let left = edges ? roll.between(1, width + height) : 0; left > 0; left--) {
    addLink(world, 'edges', randomEdge(roll, world), twoWay);
  }
  return withGeometry(roll, world, traits, twoWay);
}

/** Turns some worlds into hexes, wraps some, and gives some edge costs. */
function withGeometry(roll, world, traits, twoWay) {
  const { plain = false, flat = plain } = traits;
  const square = traits.bigUnit || Object.keys(traits.rules ?? {}).length > 0;
  const { hex = !flat && !square && roll.chance(0.2), wrap = !flat && roll.chance(0.25) } = traits;
  const { edgeCosts = !plain && roll.chance(0.25), profiled = !plain && roll.chance(0.2) } = traits;
  if (hex) world.rules = { hex: roll.pick(['odd-r', 'even-r', 'odd-q', 'even-q']) };
  const least = Math.max(3, world.rules.unitSize ?? 0, 2 * Math.round(world.rules.clearance ?? 0) + 1);
  const fits = (size, staggered) => size >= least && !(world.rules.hex?.endsWith(staggered) && size % 2 === 1);
  const [x, y] = [fits(world.width, 'q'), fits(world.height, 'r')];
  if (wrap && (x || y)) world.rules.wrap = x && y ? roll.pick(['x', 'y', 'both']) : x ? 'x' : 'y';
  world.profiled = profiled;
  if (hex || wrap) {
    const count = world.edges.length;
    world.edges = [];
    for (let left = count; left > 0; left--) addLink(world, 'edges', randomEdge(roll, world), twoWay);
  }
  for (let left = edgeCosts ? roll.between(1, 3 * (world.width + world.height)) : 0; left > 0; left--) {
    addLink(world, 'edgeCosts', randomEdgeCost(roll, world), twoWay);
  }
  return world;
}

function randomPortal(roll, world) {
  return { from: randomCell(roll, world), to: randomCell(roll, world), cost: roll.pick([0, 0.5, 1, 3, 20]) };
}

function randomEdge(roll, world) {
  const from = randomCell(roll, world);
  if (world.rules.hex || world.rules.wrap) return { from, to: roll.pick(neighboursOf(world, from)) ?? from };
  const turn = roll.chance(0.1) ? roll.between(4, 7) : roll.below(4);
  const to = { x: from.x + [1, 0, -1, 0, 1, 1, -1, -1][turn], y: from.y + [0, 1, 0, -1, 1, -1, 1, -1][turn] };
  return { from, to: world.costs[to.y]?.[to.x] === undefined ? from : to };
}

function randomEdgeCost(roll, world) {
  const from = randomCell(roll, world);
  return { from, to: roll.pick(neighboursOf(world, from)) ?? from, cost: roll.pick([0.5, 1, 2, 7, Infinity]) };
}

const without = (links, { from, to }) => links.filter((link) => !(sameCell(link.from, from) && sameCell(link.to, to)));

/** Adds one of the world's 'portals', 'edges' or 'edgeCosts'. False if the link leads nowhere. */
function addLink(world, kind, link, twoWay) {
  if (sameCell(link.from, link.to)) return false;
  world[kind] = [...without(world[kind], link), link];
  if (twoWay) addLink(world, kind, { ...link, from: link.to, to: link.from }, false);
  return true;
}

const EDITS = ['cost', 'cost', 'cost', 'cost', 'portal', 'edge', 'edge cost', 'no portal', 'no edge', 'no edge cost'];

/** Makes one random edit to both the world and its grid. With `plain`, only costs change. */
export function randomEdit(roll, world, view, { plain = false, costs = [Infinity, Infinity, 1, 1, 3] } = {}) {
  const grid = editorOf(view);
  const kind = plain ? 'cost' : roll.pick(EDITS);
  if (kind === 'cost') {
    const cell = randomCell(roll, world);
    world.costs[cell.y][cell.x] = roll.pick(costs);
    grid.setCost(cell, world.costs[cell.y][cell.x]);
  } else if (kind === 'portal') {
    const portal = randomPortal(roll, world);
    if (addLink(world, 'portals', portal, false)) grid.addPortal(portal.from, portal.to, portal.cost);
  } else if (kind === 'edge') {
    const edge = randomEdge(roll, world);
    if (addLink(world, 'edges', edge, false)) grid.blockEdge(edge.from, edge.to);
  } else if (kind === 'edge cost') {
    const edge = randomEdgeCost(roll, world);
    if (addLink(world, 'edgeCosts', edge, false)) grid.setEdgeCost(edge.from, edge.to, edge.cost);
  } else if (kind === 'no edge cost' && world.edgeCosts.length > 0) {
    const edge = roll.pick(world.edgeCosts);
    world.edgeCosts = without(world.edgeCosts, edge);
    grid.setEdgeCost(edge.from, edge.to, 0);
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
