// From a parsed Tiled map to a grid. Walls and costs come from tile ids, classes or properties, or from whole layers.
import { GridrouteError, show } from '../../../core/errors.js';
import { buildGrid } from '../../../grid/create.js';
import { type Rules, resolveRules } from '../../../movement/rules.js';
import { badFormat, listed, locate } from '../../common/faults.js';
import { asText, type Fields } from '../../common/json.js';
import { cellAt } from '../../pixels.js';
import type { MapOptions } from '../../types.js';
import { Legend } from '../legend.js';
import { gridOffset, noteMoved } from '../offsets.js';
import { addMarkers, type Level, type ReadContext } from '../reader.js';
import { coverOn } from './cover.js';
import { coversGround, type Figure, figureOf } from './figures.js';
import { hasTileSize, type Placement, placeGrid, projectionOf } from './geometry.js';
import type { Host } from './host.js';
import { decode, flattenLayers, isTileLayer, type Layer } from './layers.js';
import { type MapObject, readObjects } from './objects.js';
import { CostRaster } from './paint.js';
import type { Steps } from './steps.js';
import { checkNames, type Effect, type EffectOf, effects, propertyNames } from './tile-costs.js';
import { Tilesets } from './tilesets.js';
import { chooseWallLayers } from './wall-layers.js';

/** The map, once its tilesets and templates are there. */
interface Contents {
  tilesets: Tilesets;
  /** The objects of a layer that cover some ground. */
  shapesIn(layer: Layer): MapObject[];
  figure(object: MapObject, layer: Layer): Figure;
}

export function* buildLevel(map: Fields, host: Host, context: ReadContext): Steps<Level> {
  const { options, notes } = context;
  checkIsMap(map);
  const projection = projectionOf(map);
  const layers = flattenLayers(map);
  const tilesets = new Tilesets(host);
  const { wallProperty, costProperty, openProperty } = options;
  yield* tilesets.loadListed(
    map,
    Boolean(wallProperty ?? costProperty ?? openProperty ?? new Legend(options).words()[0]),
  );
  const objects = yield* readObjects(layers, tilesets, host, notes);
  const shapesIn = (layer: Layer): MapObject[] => objects.get(layer)?.filter(coversGround) ?? [];
  const figure = (object: MapObject, { offset }: Layer): Figure => {
    if (!hasTileSize(map)) throw badFormat('objects need a "tilewidth" and a "tileheight" above 0');
    return figureOf(object, offset, projection);
  };

  const traits = [...tilesets.tiles.values(), ...layers.flatMap(shapesIn)];
  const shaped = layers.filter((layer) => shapesIn(layer).length > 0);
  const wallLayers = new Set(chooseWallLayers(layers, shaped, propertyNames(traits), context));
  checkNames(traits, options);
  const usesAll = (options.costs ?? costProperty ?? openProperty) !== undefined;
  const used = layers.filter((layer) => usesAll || wallLayers.has(layer));
  const tileLayers = layers.filter(isTileLayer);
  const wallTiles = tileLayers.filter((layer) => wallLayers.has(layer));
  const offset = gridOffset(wallTiles.length > 0 ? wallTiles : tileLayers, notes);
  const placement = placeGrid(map, projection, layers, used, offset);
  const rules = rulesOn(placement, options);
  const raster = yield* paint(used, wallLayers, placement, { tilesets, shapesIn, figure }, host, context);
  const grid = buildGrid(placement.width, placement.height, (x, y) => raster.costAt(x, y), rules);

  const { pixels } = placement;
  const markers = layers.flatMap((layer) =>
    (objects.get(layer) ?? []).flatMap((object) => {
      const name = object.name || object.className;
      return name ? { name, cell: cellAt(pixels, figure(object, layer).mark) } : [];
    }),
  );
  addMarkers(grid, markers, notes);
  notePlacement(placement, used, notes);
  return hasTileSize(map) ? { grid, pixels } : { grid };
}

function checkIsMap(map: Fields): void {
  const type = asText(map.type ?? 'map', '"type"');
  if (type === 'tileset' || type === 'template') throw badFormat(`this is a Tiled ${type}; open the map that uses it`);
  if (type !== 'map') throw badFormat(`this is a file of ${show(type)}, not a Tiled map`);
}

/** The rules that the options give, with the layout of a hexagonal map. */
function rulesOn({ pixels: { hex }, corner }: Placement, options: MapOptions): Rules {
  const clash = (message: string): Error => new GridrouteError('CONFLICTING_OPTIONS', message);
  if (!corner && (options.hex ?? options.wrap)) throw clash('`hex` and `wrap` do not apply to a staggered map');
  if (hex && (options.hex ?? hex) !== hex) throw clash(`the map's hexes are ${show(hex)}; leave out \`hex\``);
  const rules = hex ? { ...options, hex } : options;
  try {
    return resolveRules(rules);
  } catch (error) {
    throw locate(error, hex && 'the map is hexagonal');
  }
}

/** Paints the layers from the bottom up. */
function* paint(
  layers: readonly Layer[],
  wallLayers: ReadonlySet<Layer>,
  placement: Placement,
  { tilesets, shapesIn, figure }: Contents,
  host: Host,
  { options, notes }: ReadContext,
): Steps<CostRaster> {
  host.checkLayers?.(layers);
  const named = effects(options, host.parseNumber);
  const passable = new Set<number>();
  const wallOrCost: EffectOf = (id, traits, what) => {
    const { cost = Infinity, opens } = named(id, traits, what);
    if (cost !== Infinity && !opens && id) passable.add(id);
    return { cost, opens };
  };
  const inWallLayer = (options.walls ?? options.wallProperty) === undefined ? wallOrCost : named;
  // Costs and bridges apply in every layer, but `walls` and `wallProperty` apply only in the chosen layers.
  const elsewhere = effects({ ...options, walls: undefined, wallProperty: undefined }, host.parseNumber);
  const raster = new CostRaster(placement, named(0, undefined, '').cost ?? 1);
  const cover = coverOn(placement);
  for (const layer of layers) {
    const effectOf: EffectOf = (id, traits, what) => {
      host.onTile?.(id);
      return (wallLayers.has(layer) ? inWallLayer : elsewhere)(id, traits, what);
    };
    // Most maps use low ids, whose effects are worked out once.
    const known: Effect[] = [];
    const ofTile = (id: number): Effect => {
      const effect = known[id] ?? effectOf(id, tilesets.tiles.get(id), `tile ${id}`);
      if (id < 16384) known[id] = effect;
      return effect;
    };
    try {
      for (const chunk of layer.chunks) raster.addChunk(layer, chunk, yield* decode(layer, chunk, host), ofTile);
      for (const shape of shapesIn(layer)) {
        const effect = effectOf(shape.tile?.id, shape, `the object at (${listed([shape.fields.x, shape.fields.y])})`);
        if (effect.cost === undefined) continue;
        cover(figure(shape, layer).outline(), shape.shape !== 'polyline', ({ x, y }) => raster.add(x, y, effect));
      }
    } catch (error) {
      throw locate(error, `layer ${listed([layer.path])}`);
    }
  }
  if (passable.size > 0 && options.costProperty !== undefined) {
    notes.push(`Tiles in \`layer\` that have a cost are no walls: ${listed([...passable].sort((a, b) => a - b))}.`);
  }
  return raster;
}

function notePlacement({ corner, cellOf }: Placement, used: readonly Layer[], notes: string[]): void {
  if (!corner) {
    notes.push("The map is staggered: x and y run along its diamonds' edges, and the cells around it are walls.");
    return;
  }
  if (corner.x || corner.y) notes.push(`The map is infinite: cell (0, 0) is Tiled's (${corner.x}, ${corner.y}).`);
  const isMoved = (layer: Layer): boolean => Object.values(cellOf(layer, corner)).some(Boolean);
  noteMoved(used.filter(isTileLayer).filter(isMoved), notes);
}
