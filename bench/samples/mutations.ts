// Fuzzing: damaged copies of good files, given to every reader. Nothing but a GridrouteError may come out.
import { createGrid, GridrouteError } from 'gridroute';
import {
  type MapOptions,
  readMap,
  readMatrix,
  readQueries,
  readScenarios,
  readStops,
  writeMap,
} from 'gridroute/formats';
import { type Draw, seeded } from '../lib/generated-maps.ts';
import { png } from './images.ts';
import { MAP_WRITERS, type MapFile, tmj } from './maps.ts';

const ROWS = [
  [0, 1, 0, 0],
  [0, 0, 1, 1],
  [1, 0, 0, 0],
];

const LISTS = [
  'Picks\nname;x;y;group\n"Dock; 1";1,5;2;a\nGate;3;0;b\n',
  'A,1,2\nB,3,0\n',
  ',a,b\na,0,1.5\nb,inf,0\n',
  'NAME: t\nTYPE: TSP\nDIMENSION: 2\nEDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 0.5 3\n2 4 1e1\nEOF\n',
  'DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n1 2\n3\n',
  'version 1\n0\ta.map\t4\t3\t0\t0\t3\t2\t3.83\n',
  'id,from,to_x,to_y\nq,"0,0",3,2\nr,Door,1,1\n',
  '{"id":1,"from":{"x":0,"y":0},"to":[3,2]}\n{"from":"Door","toX":1,"toY":1}\n[0,0,1,1]\n',
];

const TOKENS = [
  ...'"\',;\t\n\r <>/{}[]:#-.&*\0\x1bé😀',
  '-1',
  '0',
  '2',
  '0.5',
  '1e999',
  '4294967296',
  'NaN',
  '__proto__',
  'constructor',
  '\ufeff',
];

const VALUES: unknown[] = [
  null,
  true,
  -1,
  0,
  1.5,
  1e300,
  '',
  'x',
  'constructor',
  [],
  [[]],
  [null],
  {},
  { toString: 1 },
];

const OPTIONS: MapOptions[] = [
  { walls: '1' },
  { digits: true },
  { layer: 0 },
  { costs: { 1: 3 } },
  { wallProperty: 'collides', costProperty: 'collides' },
  { walls: 'Rock' },
  { unknown: 'open', inclusive: true },
  { brightness: true },
  ...(['text', 'movingai', 'csv', 'json', 'tiled', 'ldtk', 'ros', 'png', 'pgm', 'gridroute'] as const).map(
    (format) => ({ format }),
  ),
];

function samples(): Omit<MapFile, 'format'>[] {
  const grid = createGrid(3, 2);
  grid.addPortal({ x: 0, y: 0 }, { x: 2, y: 1 }, 2);
  grid.blockEdge({ x: 0, y: 0 }, { x: 1, y: 0 });
  grid.addMarker('Door', { x: 1, y: 1 });
  const objects = {
    type: 'objectgroup',
    offsetx: 2,
    objects: [{ template: 'door.tj', gid: 1, x: 8, y: 16, rotation: 90 }],
  };
  const tilesets = [
    {
      firstgid: 1,
      objectalignment: 'top',
      tiles: [{ id: 0, type: 'Rock', properties: [{ name: 'collides', value: 2 }] }],
    },
  ];
  const pixels = ROWS.map((row) => row.map((wall) => [wall]));
  return [
    ...Object.values(MAP_WRITERS).map((write) => write(ROWS)),
    { data: writeMap({ grid, frame: { resolution: 1, origin: [0, 0, 1] } }) },
    { data: 'Floor plan;;\n;0;1\n0;"1,5";2\n1;3;#\n' },
    {
      data: png({ pixels, colourType: 3, depth: 2, interlaced: true, chunks: { PLTE: [0, 0, 0, 9, 9, 9], tRNS: [7] } }),
    },
    {
      data: tmj(1, 1, [{ type: 'tilelayer', data: [1] }, objects], { tilesets }),
      beside: { 'door.tj': '{"object":{"name":"Door"}}' },
    },
  ];
}

/** Swaps one value of a JSON text for one of another kind, which changes to bytes seldom do. */
function mutateJson(text: string, draw: Draw): string {
  let count = 0;
  const value = JSON.parse(text, (_, item) => {
    count++;
    return item;
  });
  let left = draw(count);
  return JSON.stringify(value, (_, item) => (left-- === 0 ? VALUES[draw(VALUES.length + 1)] : item)) ?? '';
}

function mutate(data: string | Uint8Array, draw: Draw): Uint8Array {
  if (typeof data === 'string' && /^[[{][^\n]*$|^\{\n/.test(data) && draw(3) > 0)
    return Buffer.from(mutateJson(data, draw));
  let bytes = Buffer.from(data);
  for (let left = 1 + draw(3); left > 0; left--) {
    const at = draw(bytes.length + 1);
    const from = draw(bytes.length + 1);
    const inserts = [
      Buffer.alloc(0),
      Buffer.of(draw(256)),
      Buffer.from(TOKENS[draw(TOKENS.length)]),
      bytes.subarray(from, from + draw(40)),
    ];
    const removed = [0, 1, 1, 1, draw(20), draw(bytes.length + 1)][draw(6)];
    bytes = Buffer.concat([bytes.subarray(0, at), inserts[draw(inserts.length)], bytes.subarray(at + removed)]);
  }
  return bytes;
}

function checkFault(error: unknown): void {
  if (!(error instanceof GridrouteError)) throw error;
  if (/\p{Cc}/u.test(error.message)) throw new Error(`a control character in ${JSON.stringify(error.message)}`);
}

async function tryMap({ data, beside = {} }: Omit<MapFile, 'format'>, draw: Draw): Promise<void> {
  const damagesReference = Object.keys(beside).length > 0 && draw(3) === 0;
  const readFile = (path: string): string | Uint8Array | undefined => {
    if (!Object.hasOwn(beside, path)) return undefined;
    return damagesReference ? mutate(beside[path], draw) : beside[path];
  };
  const map = await readMap(damagesReference ? data : mutate(data, draw), {
    ...OPTIONS[draw(OPTIONS.length * 3)],
    readFile,
  });
  if (map.notes.some((note) => /\p{Cc}/u.test(note))) throw new Error('a control character in a note');
}

async function tryList(text: string, draw: Draw): Promise<void> {
  const data = mutate(text, draw);
  const options = draw(2)
    ? {}
    : { metres: { grid: createGrid(4, 3), frame: { resolution: 1, origin: [0, 0, 0] as [number, number, number] } } };
  const queries = async (): Promise<void> => {
    for await (const batch of readQueries([data.subarray(0, 7), data.subarray(7)], options)) {
      for (const entry of batch) if ('error' in entry) checkFault(entry.error);
    }
  };
  const results = await Promise.allSettled([
    readStops(data, options),
    readMatrix(data),
    queries(),
    (async () => readScenarios(data))(),
  ]);
  for (const result of results) if (result.status === 'rejected') checkFault(result.reason);
  if (results[1].status === 'fulfilled') {
    const { costs } = results[1].value;
    if (costs.some((row) => row.length !== costs.length || row.some((cost) => !(cost >= 0))))
      throw new Error('a bad matrix');
  }
}

/** Returns a function that tries the input of one seed, and says whether it was refused. */
export function fuzzer(): (seed: number) => Promise<boolean> {
  const maps = samples();
  return async (seed) => {
    const draw = seeded(seed);
    const index = seed % (maps.length + LISTS.length);
    try {
      await (index < maps.length ? tryMap(maps[index], draw) : tryList(LISTS[index - maps.length], draw));
      return false;
    } catch (error) {
      try {
        checkFault(error);
      } catch (cause) {
        throw new Error(`seed ${seed}: ${cause}`, { cause });
      }
      return true;
    }
  };
}
