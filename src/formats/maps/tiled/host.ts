import type { Decoders, Layer } from './layers.js';
import type { TemplateSource } from './objects.js';
import type { TilesetSource } from './tilesets.js';

/** What the reader asks of its caller. The optional members serve files alone, so a game's bundle lacks their code. */
export interface Host extends TilesetSource, TemplateSource, Decoders {
  /** A number as people type it into a text property, or NaN. */
  parseNumber?(text: string): number;
  /** Is called at least once with the id of each tile that is painted. A plain shape has none. */
  onTile?(id?: number): void;
  /** Refuses layers that would unpack to too many bytes. */
  checkLayers?(layers: readonly Layer[]): void;
}
