import type { Cell } from 'gridroute';
import type { Orders, Scene, SceneMap } from '../scene/scene.js';
import { costAt, sameSize, WALL } from '../scene/terrain.js';

/** Every cell that a part of a scene mentions. */
function cellsIn(value: unknown): Cell[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'x' in value && 'y' in value ? [value as Cell] : Object.values(value).flatMap(cellsIn);
}

/** An order list with each bin where the new map has it, or null if that map lacks one. */
function relocated(list: Orders, { markers }: SceneMap, resized: boolean): Orders | null {
  const bins = new Map(markers.map(({ name, cells }) => [name, cells]));
  const fits = list.orders.every(({ lines }) =>
    lines.every(({ label }) => (label === undefined ? !resized : bins.has(label))),
  );
  if (!fits) return null;
  const orders = list.orders.map((order) => ({
    ...order,
    lines: order.lines.map((line) =>
      line.label === undefined ? line : { ...line, cells: [...(bins.get(line.label) ?? [])] },
    ),
  }));
  return { ...list, orders };
}

/**
 * The scene after its file was read again with other options: `fresh`, with all that the user has set since `opened`.
 * Pieces stay where they are too, unless the page placed them and they would now lie in a wall.
 */
export function keepUsersWork(opened: Scene, current: Scene, fresh: Scene): { scene: Scene; notes: string[] } {
  const { terrain } = fresh.map;
  const resized = !sameSize(current.map.terrain, terrain);
  const merge = <Part extends Scene | SceneMap>(
    before: Part,
    now: Part,
    next: Part,
    keys: (keyof Part)[],
    placed: boolean,
  ): Part => {
    const kept = keys.filter((key) => {
      const cells = cellsIn(now[key]);
      if (resized && cells.length > 0) return false;
      return now[key] !== before[key] || (placed && cells.every((cell) => costAt(terrain, cell) !== WALL));
    });
    return { ...next, ...Object.fromEntries(kept.map((key) => [key, now[key]])) };
  };
  const sceneKeys = (Object.keys(current) as (keyof Scene)[]).filter((key) => key !== 'map' && key !== 'fleet');
  const mapKeys = (Object.keys(current.map) as (keyof SceneMap)[]).filter((key) => key !== 'terrain');
  const map = merge(opened.map, current.map, fresh.map, mapKeys, false);
  const { list } = current.fleet;
  const fleet = list ? { ...current.fleet, list: relocated(list, map, resized) } : current.fleet;
  const scene = { ...merge(opened, current, fresh, sceneKeys, true), map, fleet };
  const moved = sceneKeys.some((key) => scene[key] !== current[key] && cellsIn(current[key]).length > 0);
  const notes = [
    moved &&
      (resized
        ? 'The map has another size, so the pieces were placed again.'
        : 'Pieces that now lay in a wall were placed again.'),
    list !== null && fleet.list === null && 'The order list no longer fitted it.',
    current.map.terrain !== opened.map.terrain && 'What you painted was replaced; Undo brings it back.',
  ];
  return { scene, notes: notes.filter((note) => note !== false) };
}
