export type { PictureOptions } from './drawing.js';
export { type PngOptions, renderPng } from './png.js';
export type { Scene, SceneCaption, SceneHeat, SceneLabels, SceneMark, SceneRoute, SceneStop } from './scene.js';
export { renderSvg } from './svg.js';
export { renderTerminal, type TerminalOptions } from './terminal.js';
export { escapeTerminal } from './text.js';
