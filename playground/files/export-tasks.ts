// Exporting, opening files and scattering stops: tasks that are slow on a large map, so each runs in its own worker.

import { renderPng, renderSvg } from 'gridroute/render';
import { scatter } from '../scene/place-defaults.js';
import type { Scene } from '../scene/scene.js';
import type { Answer } from '../solve/answer.js';
import { codeOf } from './code.js';
import { openFiles, openServed } from './open.js';
import { pictureOf } from './picture.js';
import { writeSceneFile } from './scene-file.js';

export const TASKS = {
  openFiles,
  openServed,
  scatter,
  codeOf,
  writeSceneFile,
  png: (scene: Scene, answer: Answer | undefined): Promise<Uint8Array> => renderPng(pictureOf(scene, answer)),
  svg: (scene: Scene, answer: Answer | undefined): Promise<string> => renderSvg(pictureOf(scene, answer)),
};

export type Tasks = typeof TASKS;

export type TaskReply = { value: unknown } | { error: string };
