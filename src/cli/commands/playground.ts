import { basename } from 'node:path';
import { blockedEdgesOf, edgeCostsOf, type Grid, GridrouteError, markerNames, portalsOf } from '../../index.js';
import { ANSWERED, type CommandSpec } from '../command.js';
import { flag, numberFlag } from '../flags.js';
import { MAP_OPERAND, type MapFlags, mapFlags } from '../map-flags.js';
import { type OpenMap, openMap } from '../open-map.js';
import { builtPath } from '../package-files.js';
import { serve } from '../serve.js';
import { jsonLine, note, writeOut } from '../terminal.js';

interface Flags extends MapFlags {
  port?: number;
  json?: boolean;
}

/** The largest map that the page holds. */
const MOST_CELLS = 4096 * 4096;
const LONGEST_SIDE = 16384;

/** A character on more cells than this is terrain, not a marker. */
const MOST_MARKED = 2000;

export const playground: CommandSpec<Flags> = {
  name: 'playground',
  summary: 'try it all in the browser',
  description: 'Serves the playground to this computer alone, until Ctrl-C, and prints its address.',
  operands: { '[map]': MAP_OPERAND['<map>'] },
  flags: () => [
    numberFlag('--port <n>', 'the port (default: a free one)'),
    flag('--json', 'print the address as JSON'),
    ...mapFlags(),
  ],
  examples: ['--port 8080', 'level.txt --moves 8'],
  async run([file], { port = 0, json, ...flags }): Promise<number> {
    if (!Number.isInteger(port) || port < 0 || port > 65535) {
      throw new GridrouteError('BAD_ARGUMENT', `--port must be a whole number from 0 to 65535, not ${port}`);
    }
    if (file === undefined && Object.keys(flags).length > 0) {
      throw new GridrouteError('CONFLICTING_OPTIONS', `\`${Object.keys(flags)[0]}\` needs a map`);
    }
    const map = file === undefined ? undefined : describe(file, await openMap(file, flags));
    const url = await serve(builtPath('playground'), map, port);
    const stopped = new Promise((resolve) => process.once('SIGINT', resolve));
    writeOut(json ? jsonLine({ url }) : `${url}\n`);
    note('Open this address in a browser. Ctrl-C stops the server.');
    await stopped;
    return process.exit(ANSWERED);
  },
};

/** The text of map.json, which the page fetches. */
function describe(file: string, { grid, notes, format, frame }: OpenMap): string {
  const { width, height, rules } = grid;
  if (width * height > MOST_CELLS || Math.max(width, height) > LONGEST_SIDE) {
    const most = `at most ${MOST_CELLS} cells and ${LONGEST_SIDE} a side`;
    throw new GridrouteError('LIMIT_EXCEEDED', `the playground holds ${most}, not ${width}×${height}`);
  }
  const markers = (format === 'movingai' ? [] : markerNames(grid))
    .map((name) => ({ name, cells: grid.markers(name) }))
    .filter(({ cells }) => cells.length <= MOST_MARKED);
  const edgeCosts = edgeCostsOf(grid);
  return JSON.stringify({
    ...{ name: file === '-' ? 'standard input' : basename(file), notes, width, height, rules, markers, frame },
    ...{ costs: costRuns(grid), portals: portalsOf(grid), blockedEdges: blockedEdgesOf(grid) },
    // JSON writes a forbidden step's Infinity as null.
    ...(edgeCosts.length > 0 && { edgeCosts }),
  });
}

/** Pairs of a cost and how many cells in a row have it, in reading order. 0 stands for a wall. */
function costRuns(grid: Grid): number[] {
  const runs: number[] = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cost = grid.costAt({ x, y });
      const stored = cost === Infinity ? 0 : cost;
      if (runs.at(-2) === stored) runs[runs.length - 1]++;
      else runs.push(stored, 1);
    }
  }
  return runs;
}
