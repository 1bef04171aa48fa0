import { downsample } from '../formats/index.js';
import { type Cell, type Grid, GridrouteError, withRules } from '../index.js';
import { type LoadedMap, loadMap } from '../node/index.js';
import { decimal } from './flags.js';
import { Inputs } from './inputs.js';
import { type MapFlags, mapOptionsOf } from './map-flags.js';
import { Places, quoted } from './places.js';
import { note } from './terminal.js';
import { Units } from './units.js';

/** A map as the flags have it, with its units and named places. */
export interface OpenMap extends LoadedMap {
  units: Units;
  places: Places;
  inputs: Inputs;
}

/** Reads a map, tells what the reader assumed, and adds the portals and edges of the flags. */
export async function openMap(file: string, flags: MapFlags): Promise<OpenMap> {
  const inMetres = flags.metres === true || flags.meters === true;
  const inputs = new Inputs();
  inputs.add(file);
  // A clearance in metres can be set only once the resolution is known.
  const read = await loadMap(file, mapOptionsOf(inMetres ? { ...flags, clearance: undefined } : flags));
  inputs.all.push(read);
  inputs.note(read.notes);
  const loaded = flags.downsample === undefined ? read : { ...read, ...downsample(read, flags.downsample) };
  const units = new Units(loaded, inMetres, flags);
  const clearance = inMetres ? units.toCells(flags.clearance) : undefined;
  const map = { ...loaded, grid: clearance === undefined ? loaded.grid : withRules(loaded.grid, { clearance }) };
  noteIdleRules(map.grid, flags);
  const opened = { ...map, units, inputs, places: new Places(map, units, inputs) };
  addLinks(opened, flags);
  return opened;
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
