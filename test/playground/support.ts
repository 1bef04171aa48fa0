import { sketch } from '../../playground/presets/map-builders.js';
import { gridOf } from '../../playground/scene/grid.js';
import { createScene } from '../../playground/scene/scene.js';
import { reportsOn } from '../../playground/solve/reports.js';

export const at = (x, y) => ({ x, y });

/** A scene from a plan, as text or as rows, with a start S, a goal G and stops o. */
export function sceneOf(plan, parts = {}) {
  const { map, find } = sketch([plan].flat().join('\n'), { moves: 4 });
  return createScene({ title: 'Test', map, start: find('S')[0], goal: find('G')[0], stops: find('o'), ...parts });
}

/** The terrain as rows of characters. */
export function planOf({ map }) {
  const characters = { 1: '.', 3: ',', 8: '~', Infinity: '#' };
  return map.terrain.rows.map((row) => Array.from(row, (cost) => characters[cost]).join(''));
}

/** All that the worker would report on a scene. */
export function reportsOf({ map, ...question }, trace = false) {
  return [...reportsOn(gridOf(map), { id: 1, question, trace, update: { whole: map } })].filter(Boolean);
}

export const answerOf = (scene, trace = false) => reportsOf(scene, trace).at(-1).answer;
