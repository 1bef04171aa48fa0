export type { PictureOptions } from './drawing.js';
export { type PickListOptions, renderPickLists } from './pick-lists.js';
export { type PngOptions, renderPng } from './png.js';
export type {
  Scene,
  SceneCaption,
  SceneHeat,
  SceneLabels,
  SceneMark,
  SceneRoute,
  SceneStop,
  SceneUnit,
} from './scene.js';
export { scheduleScene } from './schedule-scenes.js';
export { renderSvg } from './svg.js';
export { renderTerminal, type TerminalOptions } from './terminal.js';
export { escapeTerminal } from './text.js';
