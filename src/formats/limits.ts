/** The largest file that is read whole, and the most that a map's references may add up to: 256 MiB. */
export const MAX_FILE_BYTES = 268435456;

/** The most that the layers or pixels read from one file may unpack to. 8192² cells of four bytes fit. */
export const MAX_UNPACKED_BYTES = 300000000;

/** The deepest nesting of XML elements, JSON values and YAML values. */
export const MAX_NESTING = 100;

/** The most elements and attributes in XML, or lists, objects and keys in JSON. Tiles and numbers do not count. */
export const MAX_PARTS = 6000000;

/** The most values in a JSON file or a table. The cells of the largest grid fit, with labels around them. */
export const MAX_VALUES = 70000000;

/** The most lines in a table that is read whole. The longest side of a grid fits. */
export const MAX_LINES = 1100000;

/** The most cells in one row of a table. */
export const MAX_FIELDS = 1100000;

/** The longest YAML file. One for map_server has seven lines. */
export const MAX_YAML_LENGTH = 16384;

/** The most files that one map may refer to, and the most tilesets that it may have. */
export const MAX_REFERENCES = 1000;

/** The longest line of a query file, in characters. */
export const MAX_QUERY_LENGTH = 65536;

/** The most places in a TSPLIB file or a CSV matrix, whose costs take eight bytes for each pair. */
export const MAX_MATRIX_SIDE = 10000;

/** The most cells that the shapes of a Tiled map may cover in all. A cell on an outline counts several times. */
export const MAX_SHAPE_WORK = 70000000;

/** The most places in a CVRPLIB file: a depot, and as many stops as a fleet may have. */
export const MAX_VRP_PLACES = 5001;

/** The most cells in a workbook, counting each row from column A to its last cell, and in the used range of a sheet. */
export const MAX_WORKBOOK_CELLS = 4000000;
