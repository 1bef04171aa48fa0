// The layers of a Tiled map in which walls are looked for.
import { ChoiceError, choose } from '../../common/choose.js';
import { listed } from '../../common/faults.js';
import type { ReadContext } from '../reader.js';
import { isTileLayer, type Layer } from './layers.js';

/** `shaped` are the object layers that cover some ground, and `properties` the names that tiles and shapes have. */
export function chooseWallLayers(
  layers: Layer[],
  shaped: Layer[],
  properties: string[],
  { options, notes }: ReadContext,
): Layer[] {
  const tileLayers = layers.filter(isTileLayer);
  if (options.layer !== undefined) return [options.layer].flat().map((wanted) => named(layers, wanted));
  if (options.walls !== undefined || options.wallProperty !== undefined) return layers;
  const byShape =
    shaped.length > 0 ? `; \`layer\` can name the shapes of ${listed(shaped.map(({ path }) => path))}` : '';
  if (tileLayers.length === 0 || options.costs !== undefined || options.costProperty !== undefined) {
    notes.push(
      tileLayers.length === 0
        ? `The map has no tile layer, so it has no walls${byShape}.`
        : 'No walls were named; `layer`, `walls` or `wallProperty` names them.',
    );
    return [];
  }
  const byProperty = properties.length > 0 ? `, or \`wallProperty\` (tiles have ${listed(properties)})` : '';
  const hint = `\`walls\` can name tile ids instead${byProperty}${byShape}`;
  try {
    const only = choose(tileLayers, undefined, 'layer', 'tile layer');
    notes.push(`Every tile of the only layer, ${listed([only.name])}, is a wall; ${hint}.`);
    return [only];
  } catch (error) {
    if (error instanceof ChoiceError) error.message += `; ${hint}`;
    throw error;
  }
}

/** Tile layers come first, both for a name that an object layer shares and in the numbering. */
function named(layers: Layer[], wanted: string | number): Layer {
  const tileLayers = layers.filter(isTileLayer);
  try {
    return choose(tileLayers, wanted, 'layer', 'tile layer');
  } catch (error) {
    if ((error as ChoiceError).code !== 'BAD_ARGUMENT') throw error;
    const objectLayers = layers.filter(({ fields }) => fields.type === 'objectgroup');
    return choose([...tileLayers, ...objectLayers], wanted, 'layer', 'layer');
  }
}
