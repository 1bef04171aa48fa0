// Tiled maps. Walls and costs come from tile ids, classes or properties. A whole layer may also be walls.
import { GridrouteError, show } from '../../../core/errors.js';
import { buildGrid } from '../../../grid/create.js';
import type { Grid } from '../../../grid/grid.js';
import { checkSize } from '../../../map/terrain.js';
import { ChoiceError, chooseLayers } from '../../common/choose.js';
import { badFormat, listed } from '../../common/faults.js';
import { asText, asWhole, type Fields } from '../../common/json.js';
import { References } from '../../common/references.js';
import { rulesOf } from '../../options.js';
import { Legend } from '../legend.js';
import { addMarkers, type ReadContext } from '../reader.js';
import { type Box, boxAround, type Chunk, chunksOf, flattenLayers, type TileLayer } from './layers.js';
import { readMarkers } from './objects.js';
import { paint } from './paint.js';
import { propertyNames, type TileCost, tileCosts } from './tile-costs.js';
import { loadTilesets } from './tilesets.js';

export { parseTmx } from './tmx.js';

export async function readTiled(map: Fields, context: ReadContext): Promise<Grid> {
  const { options, notes } = context;
  checkKind(map);
  const infinite = map.infinite === true || map.infinite === '1' || map.infinite === 1;
  const layers = flattenLayers(map);
  const tileLayers = layers
    .filter(({ fields }) => fields.type === 'tilelayer')
    .map((layer) => ({ ...layer, chunks: chunksOf(layer, map, infinite) }));
  const box = extentOf(map, infinite ? tileLayers.flatMap(({ chunks }) => chunks) : []);
  const references = new References(options.readFile);
  const needsTilesets = Boolean(options.wallProperty ?? options.costProperty ?? new Legend(options).words()[0]);
  const tilesets = await loadTilesets(map, references, needsTilesets, notes);
  const wallLayers = new Set(chooseWallLayers(tileLayers, propertyNames(tilesets.tiles), context));
  const costOfTile = tileCosts(tilesets.tiles, options);

  const byTile = options.walls !== undefined || options.wallProperty !== undefined;
  const hasCosts = options.costs !== undefined || options.costProperty !== undefined;
  const passable = new Set<number>();
  const wallOrCost: TileCost = (id) => {
    const cost = costOfTile(id) || Infinity;
    if (cost !== Infinity) passable.add(id);
    return cost;
  };
  const inWallLayer = byTile ? costOfTile : wallOrCost;
  // Costs apply in every layer, but `walls` and `wallProperty` apply only in the chosen layers.
  const costsAlone = tileCosts(tilesets.tiles, { costs: options.costs, costProperty: options.costProperty });
  const used = tileLayers.filter((layer) => hasCosts || wallLayers.has(layer));
  const costOf = await paint(
    used,
    box,
    (layer) => (wallLayers.has(layer) ? inWallLayer : costsAlone),
    costOfTile(0) || 1,
  );
  const grid = buildGrid(box.width, box.height, costOf, rulesOf(options));
  if (passable.size > 0 && options.costProperty !== undefined) {
    notes.push(`Tiles in \`layer\` that have a cost are no walls: ${listed([...passable].sort((a, b) => a - b))}.`);
  }

  const offset = ([...wallLayers][0] ?? tileLayers[0])?.offset ?? { x: 0, y: 0 };
  const markers = await readMarkers(layers, { map, tilesets, offset }, references, notes);
  addMarkers(
    grid,
    markers.map(({ name, cell }) => ({ name, cell: { x: cell.x - box.x, y: cell.y - box.y } })),
    notes,
  );
  if (box.x !== 0 || box.y !== 0) notes.push(`The map is infinite: cell (0, 0) is Tiled's (${box.x}, ${box.y}).`);
  return grid;
}

function checkKind(map: Fields): void {
  const type = asText(map.type ?? 'map', '"type"');
  if (type === 'tileset' || type === 'template') throw badFormat(`this is a Tiled ${type}; open the map that uses it`);
  if (type !== 'map') throw badFormat(`this is a file of ${show(type)}, not a Tiled map`);
  const orientation = asText(map.orientation ?? 'orthogonal', '"orientation"');
  if (orientation === 'orthogonal' || orientation === 'isometric') return;
  throw new GridrouteError(
    'UNSUPPORTED',
    `this map is ${show(orientation)}, so its tiles do not border each other as squares do; orthogonal and isometric maps can be read`,
  );
}

/** The box around an infinite map's chunks, or else the size in the header. */
function extentOf(map: Fields, chunks: readonly Chunk[]): Box {
  const box =
    chunks.length > 0
      ? boxAround(chunks)
      : { x: 0, y: 0, width: asWhole(map.width, '"width"'), height: asWhole(map.height, '"height"') };
  checkSize(Math.min(box.width, Number.MAX_VALUE), Math.min(box.height, Number.MAX_VALUE));
  return box;
}

/** The layers in which walls are looked for. */
function chooseWallLayers(layers: TileLayer[], properties: string[], { options, notes }: ReadContext): TileLayer[] {
  if (options.layer !== undefined) return chooseLayers(layers, options.layer, 'tile layer');
  if (options.walls !== undefined || options.wallProperty !== undefined) return layers;
  if (layers.length === 0 || options.costs !== undefined || options.costProperty !== undefined) {
    notes.push(
      layers.length === 0
        ? 'The map has no tile layer, so every cell is open.'
        : 'No walls were named; `layer`, `walls` or `wallProperty` names them.',
    );
    return [];
  }
  const byProperty = properties.length > 0 ? `, or \`wallProperty\` (tiles have ${listed(properties)})` : '';
  const hint = `\`walls\` can name tile ids instead${byProperty}`;
  try {
    const only = chooseLayers(layers, undefined, 'tile layer');
    notes.push(`Every tile of the only layer, ${listed([only[0].name])}, is a wall; ${hint}.`);
    return only;
  } catch (error) {
    if (error instanceof ChoiceError) error.message += `; ${hint}`;
    throw error;
  }
}
