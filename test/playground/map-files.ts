// Small maps that refer to other files, by name. The map is never the first.

export const ROS_FILES = {
  'site.pgm': 'P2\n3 2\n255\n254 0 254\n254 254 254\n',
  'site.yaml':
    'image: maps/site.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n',
};

const layer = (name, data) => ({ type: 'tilelayer', name, width: 3, height: 2, data });

export const TILED_FILES = {
  'tiles.json': JSON.stringify({
    type: 'tileset',
    name: 'tiles',
    tilecount: 2,
    tiles: [{ id: 0, properties: [{ name: 'solid', type: 'bool', value: true }] }],
  }),
  'level.json': JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: 3,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, source: '../art/tiles.json' }],
    layers: [layer('Trees', [0, 1, 0, 0, 0, 0]), layer('Rocks', [0, 0, 0, 2, 0, 0])],
  }),
};
