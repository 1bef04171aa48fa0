// A Tiled map in Phaser: click, and the courier walks there along the cheapest path. Run `npx vite examples/phaser`.
import { findPath, markerAt } from 'gridroute';
import { cellToPixel, gridFromTiled, pixelToCell } from 'gridroute/formats';
import Phaser from 'phaser';

/** How long a step of one cell takes on a road. */
const STEP_MS = 120;

class Village extends Phaser.Scene {
  preload(): void {
    this.load.tilemapTiledJSON('village', new URL('../data/village.tmj', import.meta.url).href);
    this.load.image('tiles', new URL('../data/village-tiles.png', import.meta.url).href);
  }

  create(): void {
    const tilemap = this.make.tilemap({ key: 'village' });
    tilemap.addTilesetImage('village', 'tiles');
    for (const { name } of tilemap.layers) tilemap.createLayer(name, 'village');

    // The tiles carry the properties `solid` and `cost`, and each named object is a marker.
    const map = gridFromTiled(this.cache.tilemap.get('village'), {
      wallProperty: 'solid',
      costProperty: 'cost',
      moves: 8,
    });
    const home = cellToPixel(map, markerAt(map.grid, 'courier'));
    const trail = this.add.graphics();
    const courier = this.add.circle(home.x, home.y, 5, 0xd92b2b).setStrokeStyle(1, 0xffffff).setName('courier');
    let walk: Phaser.Tweens.TweenChain | undefined;

    this.input.on('pointerdown', ({ worldX, worldY }: Phaser.Input.Pointer) => {
      const to = pixelToCell(map, { x: worldX, y: worldY });
      // With `closest`, a click on water or on a house leads as near to it as the courier can get.
      const route = findPath(map.grid, { from: pixelToCell(map, courier), to }, { closest: true });
      if (!('path' in route)) return;
      const steps = route.path.map((cell, i) => ({
        ...cellToPixel(map, cell),
        duration: i === 0 ? STEP_MS / 2 : STEP_MS * map.grid.costAt(cell),
      }));
      trail.clear().fillStyle(0xffffff);
      for (const { x, y } of steps) trail.fillRect(x - 1, y - 1, 2, 2);
      walk?.stop();
      walk = this.tweens.chain({ targets: courier, tweens: steps });
    });
  }
}

export const game = new Phaser.Game({ width: 320, height: 192, zoom: 3, pixelArt: true, scene: Village });
