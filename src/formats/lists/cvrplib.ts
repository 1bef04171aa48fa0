// CVRPLIB files: TSPLIB's layout, with one depot, a capacity, and perhaps a limited fleet and time windows.
import { GridrouteError, show } from '../../core/errors.js';
import type { MatrixFleetQuery, Order } from '../../fleet/types.js';
import { toText } from '../common/decode.js';
import { badFormat, errorAt, within } from '../common/faults.js';
import { plainNumber } from '../common/numbers.js';
import { MAX_VRP_PLACES } from '../limits.js';
import { checkFileOptions } from '../options.js';
import type { FileData, FileOptions } from '../types.js';
import { costsIn, dimensionOf, keyword, readNumbers, splitSections, type TsplibFile, unsupported } from './tsplib.js';
import { METRICS, WINDOW_METRICS } from './tsplib-metrics.js';

/** The two arguments of `orderFleet`. A row is a node's number in the file, less 1. */
export interface VrpInstance {
  format: 'cvrplib';
  /** The file's NAME, if it has one. */
  name?: string;
  costs: number[][];
  /** One order of one stop for each node but the depot, in the sequence of their numbers. */
  query: MatrixFleetQuery;
}

const TYPES: readonly string[] = ['CVRP', 'ACVRP', 'DCVRP', 'VRPTW', 'CVRPTW'];
const SECTIONS = /^(NODE_COORD|EDGE_WEIGHT|DISPLAY_DATA|DEMAND|TIME_WINDOW|SERVICE_TIME|DEPOT)_SECTION$/;

/** Refuses a file with a rule that the query would lose. */
function checkRules(file: TsplibFile): void {
  const type = keyword(file, 'TYPE');
  if (type !== undefined && !TYPES.includes(type)) throw unsupported('TYPE', type, TYPES);
  for (const [name, { line }] of file.sections) {
    if (!SECTIONS.test(name)) throw errorAt('UNSUPPORTED', `the ${name} cannot be read; remove it to go without`, line);
  }
  for (const name of file.header.keys()) {
    if (name.startsWith('VEHICLES_')) {
      throw new GridrouteError('UNSUPPORTED', `${name} cannot be read; remove it to go without`);
    }
  }
}

function headerNumber(file: TsplibFile, key: string): number | undefined {
  const word = keyword(file, key);
  if (word === undefined) return undefined;
  const value = plainNumber(word);
  if (value >= 0 && value < Infinity) return value + 0;
  throw badFormat(`${key} must be a number of 0 or more, not ${show(word)}`);
}

/** By node: its `width` numbers in a section, where they follow the node's own. */
function byNode(file: TsplibFile, name: string, size: number, width: number): number[][] {
  const rows: number[][] = new Array(size);
  let row: number[] | undefined;
  readNumbers(file, name, size * (width + 1), (value, line) => {
    if (row && row.length < width) {
      if (value < 0) throw errorAt('BAD_FORMAT', `${value} is negative, in the ${name}`, line);
      if (value < row[0]) throw errorAt('BAD_FORMAT', `this window ends at ${value}, before it starts`, line);
      row.push(value);
    } else if (!Number.isInteger(value) || value < 1 || value > size || rows[value - 1]) {
      throw errorAt('BAD_FORMAT', `nodes are numbered from 1 to ${size}, each once; this one is ${value}`, line);
    } else row = rows[value - 1] = [];
  });
  return rows;
}

/** The row of the depot: the first, unless the file names another. */
function depotIn(file: TsplibFile, size: number): number {
  const section = file.sections.get('DEPOT_SECTION');
  if (!section) return 0;
  const words = section.text.split(/[\s:]+/, 8).filter((word) => word !== '' && word !== '-1');
  const nodes = words.map((word) => plainNumber(word));
  const odd = nodes.findIndex((node) => !Number.isInteger(node) || node < 1 || node > size);
  if (odd >= 0 || nodes.length === 0) {
    const found = odd >= 0 ? show(words[odd]) : 'nothing';
    throw errorAt('BAD_FORMAT', `the DEPOT_SECTION must name a node from 1 to ${size}, not ${found}`, section.line);
  }
  if (nodes.length > 1) throw errorAt('UNSUPPORTED', 'a fleet has one depot, but this lists several', section.line);
  return nodes[0] - 1;
}

function queryIn(file: TsplibFile, size: number): MatrixFleetQuery {
  const optional = (name: string, width: number): number[][] | undefined =>
    file.sections.has(name) ? byNode(file, name, size, width) : undefined;
  const [capacity, vehicles, service, longest] = ['CAPACITY', 'VEHICLES', 'SERVICE_TIME', 'DISTANCE'].map((key) =>
    headerNumber(file, key),
  );
  if (capacity === undefined) throw badFormat('CAPACITY is missing');
  if (vehicles !== undefined && !(Number.isInteger(vehicles) && vehicles > 0)) {
    throw badFormat(`VEHICLES must be a whole number above 0, not ${vehicles}`);
  }
  const demands = byNode(file, 'DEMAND_SECTION', size, 1);
  const [windows, services] = [optional('TIME_WINDOW_SECTION', 2), optional('SERVICE_TIME_SECTION', 1)];
  if (windows && longest) throw new GridrouteError('UNSUPPORTED', 'DISTANCE cannot be read together with time windows');
  if (!windows && keyword(file, 'TYPE')?.endsWith('TW')) throw badFormat('the TIME_WINDOW_SECTION is missing');
  const depot = depotIn(file, size);
  const orders: Order<number>[] = [];
  demands.forEach(([load], row) => {
    const time = services?.[row][0] ?? service;
    if (row !== depot)
      orders.push({ stops: [row], load, ...(time ? { service: time } : {}), ...(windows && { window: windows[row] }) });
  });
  // DISTANCE limits a route's length and service times together, as a shift does where nobody waits.
  const shift = windows?.[depot] ?? (longest ? [0, longest] : undefined);
  return { depot, orders, capacity, ...(vehicles ? { vehicles } : {}), ...(shift && { shift }) };
}

/** Reads a CVRPLIB file, for `orderFleet(costs, query)`. O(nodes²). */
export async function readVrp(data: FileData, options: FileOptions = {}): Promise<VrpInstance> {
  checkFileOptions(options, [], 'readVrp');
  return within(options.name, (): VrpInstance => {
    const file = splitSections(toText(data));
    checkRules(file);
    const size = dimensionOf(file, MAX_VRP_PLACES);
    const query = queryIn(file, size);
    const costs = costsIn(file, size, file.sections.has('TIME_WINDOW_SECTION') ? WINDOW_METRICS : METRICS);
    const name = file.header.get('NAME');
    return { format: 'cvrplib', ...(name ? { name } : {}), costs, query };
  });
}
