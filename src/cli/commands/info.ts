import type { Grid } from '../../index.js';
import { markerNames } from '../../index.js';
import { ANSWERED, type CommandSpec } from '../command.js';
import { MAP_OPERAND, type MapFlags, mapFlags } from '../map-flags.js';
import { type OpenMap, openMap } from '../open-map.js';
import { quoted } from '../places.js';
import { type OutputFlags, outputFlags, present } from '../report.js';
import { figure } from '../units.js';
import { some } from '../wording.js';

interface Census {
  blocked: number;
  open: number;
  /** The open cells where the unit fits. */
  standable: number;
  /** Null if no cell is open. */
  costs: { min: number; max: number } | null;
}

/** On larger maps, finding every cell of a character takes too long to be worth it here. */
const MOST_CELLS_SCANNED = 2 ** 16;

export const info: CommandSpec<MapFlags & OutputFlags> = {
  name: 'info',
  summary: 'how a map is read: its size, walls, costs and markers',
  description: 'Shows how a map is read: its format, size, walls, costs, rules and markers.',
  operands: MAP_OPERAND,
  flags: () => [...outputFlags(['svg', 'png']), ...mapFlags()],
  examples: ['level.txt', 'town.tmx --layer Collision --json'],
  async run([file], flags): Promise<number> {
    const map = await openMap(file, flags);
    const { grid, format, frame, inputs } = map;
    const { notes } = inputs;
    const { width, height, rules } = grid;
    const census = count(grid);
    const answer = { width, height, ...census, format, rules, markers: markerNames(grid), frame, notes };
    await present({ answer, lines: describe(map, census), scene: { grid } }, flags, { inputs });
    return ANSWERED;
  },
};

function count(grid: Grid): Census {
  let [open, standable, min, max] = [0, 0, Infinity, 0];
  const cell = { x: 0, y: 0 };
  for (cell.y = 0; cell.y < grid.height; cell.y++) {
    for (cell.x = 0; cell.x < grid.width; cell.x++) {
      const cost = grid.costAt(cell);
      if (cost === Infinity) continue;
      open++;
      if (grid.canStand(cell)) standable++;
      min = Math.min(min, cost);
      max = Math.max(max, cost);
    }
  }
  return { blocked: grid.width * grid.height - open, open, standable, costs: open > 0 ? { min, max } : null };
}

function describe({ grid, format, frame, units }: OpenMap, { blocked, open, standable, costs }: Census): string[] {
  const { width, height, rules } = grid;
  const marker = (name: string): string => {
    const label = /^[^\s"]+$/.test(name) ? name : quoted(name);
    if (name.length === 1 && width * height > MOST_CELLS_SCANNED) return label;
    const cells = grid.markers(name);
    return cells.length === 1 ? `${label} at ${units.showCell(cells[0])}` : `${label} ×${cells.length}`;
  };
  const moves = [
    rules.hex ? `6, on ${rules.hex} hexes` : `${rules.moves}`,
    rules.wrap && `wrapping in ${rules.wrap === 'both' ? 'x and y' : rules.wrap}`,
    rules.moves === 8 && `corner cutting ${rules.cornerCutting}, diagonals cost ${figure(rules.diagonalCost)}`,
    standable < open && `the unit fits on ${standable} cells`,
  ];
  const facts = {
    Format: format,
    Frame: frame && `${frame.resolution} m a cell, origin ${frame.origin.slice(0, 2)}, yaw ${frame.origin[2]}`,
    Moves: moves.filter(Boolean).join(', '),
    Costs: costs && [...new Set([costs.min, costs.max])].map(figure).join(' to '),
    Markers: some(markerNames(grid).map(marker), '   ', 40),
  };
  return [
    ...Object.entries(facts).flatMap(([name, text]) => (text ? [`${name.padEnd(9)}${text}`] : [])),
    `${width}×${height} cells: ${open} open, ${blocked} blocked.`,
  ];
}
