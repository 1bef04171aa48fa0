// Exporting, opening files and scattering stops: tasks that are slow on a large map, so each runs in its own worker.
import { writeMap } from 'gridroute/formats';
import { renderPng, renderSvg } from 'gridroute/render';
import { gridOf } from '../scene/grid.js';
import { scatter } from '../scene/place-defaults.js';
import type { Scene } from '../scene/scene.js';
import type { Answer } from '../solve/answer.js';
import { codeOf } from './code.js';
import { openFiles, openServed } from './open.js';
import { pictureOf } from './picture.js';

/** The map as JSON that every reader of the library opens. Its markers say where the pieces stand. */
function mapFile({ map, start, goal, stops }: Scene): string {
  const pieces = [
    { name: 'start', cells: [start] },
    { name: 'goal', cells: [goal] },
    { name: 'stop', cells: stops },
  ];
  const others = map.markers.filter(({ name }) => !pieces.some((piece) => piece.name === name));
  return writeMap({ grid: gridOf({ ...map, markers: [...others, ...pieces] }), frame: map.frame });
}

export const TASKS = {
  openFiles,
  openServed,
  scatter,
  codeOf,
  mapFile,
  png: (scene: Scene, answer: Answer | undefined): Promise<Uint8Array> => renderPng(pictureOf(scene, answer)),
  svg: (scene: Scene, answer: Answer | undefined): Promise<string> => renderSvg(pictureOf(scene, answer)),
};

export type Tasks = typeof TASKS;

export type TaskReply = { value: unknown } | { error: string };
