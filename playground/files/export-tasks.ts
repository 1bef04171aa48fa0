// Exporting, opening files and scattering stops: tasks that are slow on a large map, so each runs in its own worker.

import { type Schedule, writePickCsv } from 'gridroute/formats';
import { renderPickLists, renderPng, renderSvg } from 'gridroute/render';
import { gridOf } from '../scene/grid.js';
import { scatter } from '../scene/place-defaults.js';
import type { Scene } from '../scene/scene.js';
import type { Answer } from '../solve/answer.js';
import { codeOf } from './code.js';
import { openFiles, openServed } from './open.js';
import { readOrderList, sortFiles } from './orders.js';
import { pictureOf } from './picture.js';
import { writeSceneFile } from './scene-file.js';

export const TASKS = {
  openFiles,
  openServed,
  sortFiles,
  readOrderList,
  scatter,
  writePickCsv,
  codeOf,
  writeSceneFile,
  png: (scene: Scene, answer: Answer | undefined): Promise<Uint8Array> => renderPng(pictureOf(scene, answer)),
  svg: (scene: Scene, answer: Answer | undefined): Promise<string> => renderSvg(pictureOf(scene, answer)),
  pickLists: ({ map, title, fleet }: Scene, schedule: Schedule): Promise<string> =>
    renderPickLists(gridOf(map), schedule, { title: fleet.list?.name ?? title }),
};

export type Tasks = typeof TASKS;

export type TaskReply = { value: unknown } | { error: string };
