import { downsample } from '../formats/index.js';
import { type Cell, edgeCostsOf, type Grid, GridrouteError, portalsOf, withRules } from '../index.js';
import { type LoadedMap, loadMap } from '../node/index.js';
import { decimal } from './flags.js';
import { Footing } from './footing.js';
import { Inputs } from './inputs.js';
import { type MapFlags, mapOptionsOf } from './map-flags.js';
import { Places, quoted } from './places.js';
import { withInflation, withMask } from './robot-flags.js';
import { note } from './terminal.js';
import { figure, Units } from './units.js';

/** A map as the flags have it, with its units and named places. */
export interface OpenMap extends LoadedMap {
  units: Units;
  places: Places;
  footing: Footing;
  inputs: Inputs;
}

/** Reads a map, tells what the reader assumed, and adds the masks, inflation, portals and edges of the flags. */
export async function openMap(file: string, flags: MapFlags): Promise<OpenMap> {
  const inMetres = flags.metres === true || flags.meters === true;
  const inputs = new Inputs();
  inputs.add(file);
  // A clearance in metres can be set only once the resolution is known.
  const read = await loadMap(file, mapOptionsOf(inMetres ? { ...flags, clearance: undefined } : flags));
  inputs.all.push(read);
  inputs.note(read.notes);
  let loaded = read;
  for (const mask of flags.keepOut ?? []) loaded = { ...loaded, grid: await withMask(loaded, mask, inputs) };
  if (flags.downsample !== undefined) loaded = { ...loaded, ...downsample(loaded, flags.downsample) };
  const units = new Units(loaded, inMetres, flags);
  let { grid } = loaded;
  if (inMetres && flags.clearance !== undefined) grid = withRules(grid, { clearance: units.toCells(flags.clearance) });
  if (flags.inflate) grid = withInflation(grid, flags.inflate, units, inputs);
  const map = { ...loaded, grid };
  noteIdleRules(grid, flags);
  noteIdleLengths(map, units, flags, inputs);
  const footing = new Footing(grid, units, inputs, units.toCells(flags.snap));
  const opened = { ...map, units, inputs, footing, places: new Places(map, units, inputs, footing) };
  addLinks(opened, flags);
  units.isWeighted = units.cellSize !== undefined && !costsAreLengths(grid);
  return opened;
}

/** Whether every path costs what it measures. O(cells). */
function costsAreLengths(grid: Grid): boolean {
  const { moves, diagonalCost } = grid.rules;
  if (moves === 8 && diagonalCost !== Math.SQRT2) return false;
  const cell = { x: 0, y: 0 };
  for (cell.y = 0; cell.y < grid.height; cell.y++) {
    for (cell.x = 0; cell.x < grid.width; cell.x++) {
      const cost = grid.costAt(cell);
      if (cost !== 1 && cost !== Infinity) return false;
    }
  }
  return portalsOf(grid).length === 0 && edgeCostsOf(grid).every(({ cost }) => cost === Infinity);
}

/** On a robot's map, a length that is too short to matter was most likely meant in metres. */
function noteIdleLengths({ frame, grid }: LoadedMap, units: Units, { snap = 0 }: MapFlags, inputs: Inputs): void {
  if (!frame) return;
  const { clearance } = grid.rules;
  const tell = (name: string, cells: number, effect: string): void => {
    const size = units.metres ? `${figure(cells)} cells` : `in cells, only ${figure(cells * frame.resolution)} m`;
    const hint = units.metres ? '' : '; for metres, add --metres';
    inputs.note([`${name} ${figure(units.fromCells(cells))} is ${size}, so it ${effect}${hint}.`]);
  };
  if (clearance > 0 && clearance <= 0.5) tell('--clearance', clearance, 'closes no cell');
  if (snap > 0 && units.toCells(snap) < 1) tell('--snap', units.toCells(snap), 'moves no place');
}

function noteIdleRules({ rules }: Grid, { cornerCutting, diagonalCost }: MapFlags): void {
  if (rules.moves === 8) return;
  if (cornerCutting !== undefined) note('note: --corner-cutting has no effect without --moves 8');
  if (diagonalCost !== undefined) note('note: --diagonal-cost has no effect without --moves 8');
}

function addLinks({ grid, places, units }: OpenMap, { portal, blockEdge, thinWall, edgeCost }: MapFlags): void {
  /** Splits a flag's values into groups, each starting with two places. */
  const each = (usage: string, values: string[] = [], add: (from: Cell, to: Cell, third: string) => void): void => {
    const [name, ...parts] = usage.split(' ');
    if (values.length % parts.length !== 0) {
      throw new GridrouteError('BAD_ARGUMENT', `${name} takes ${parts.length} values each time: ${usage}`);
    }
    for (let i = 0; i < values.length; i += parts.length) {
      const [from, to] = [places.one(values[i], name), places.one(values[i + 1], name)];
      try {
        add(from, to, values[i + 2]);
      } catch (error) {
        throw error instanceof GridrouteError ? new GridrouteError(error.code, `${name}: ${error.message}`) : error;
      }
    }
  };
  const costOf = (text: string): number => {
    const cost = decimal(text);
    if (cost === undefined) throw new GridrouteError('BAD_COST', `the cost ${quoted(text)} is not a number`);
    return units.toCells(cost);
  };
  each('--portal FROM TO COST', portal, (from, to, text) => grid.addPortal(from, to, costOf(text)));
  each('--edge-cost FROM TO N', edgeCost, (from, to, text) => grid.setEdgeCost(from, to, costOf(text)));
  each('--block-edge FROM TO', blockEdge, (from, to) => grid.blockEdge(from, to));
  each('--thin-wall A B', thinWall, (a, b) => grid.blockEdge(a, b, { both: true }));
}
