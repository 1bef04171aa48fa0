// The modes, the tools, undo and zoom, and the line under the map.
import type { App } from '../app.js';
import { BRUSH_COSTS, type Tool } from '../input/gestures.js';
import { hasStops } from '../scene/pieces.js';
import { MODES } from '../scene/scene.js';
import { contains } from '../scene/terrain.js';
import { watchAll } from '../signal.js';
import { radio } from './controls.js';
import { byId, el, icon, setText } from './dom.js';
import { describeCell } from './summaries.js';

export const ZOOM_STEP = 1.4;

export const TOOLS: readonly { tool: Tool; label: string; key: string; hint: string }[] = [
  { tool: 'wall', label: 'Wall', key: 'w', hint: 'Draw walls, or drag a piece.' },
  {
    tool: 'woods',
    label: `Woods ×${BRUSH_COSTS.woods}`,
    key: 'd',
    hint: `Paint woods: a step into them costs ${BRUSH_COSTS.woods}.`,
  },
  {
    tool: 'water',
    label: `Water ×${BRUSH_COSTS.water}`,
    key: 'a',
    hint: `Paint water: a step into it costs ${BRUSH_COSTS.water}.`,
  },
  { tool: 'erase', label: 'Erase', key: 'e', hint: 'Rub out walls, terrain, stops and portals.' },
  { tool: 'stop', label: 'Stop', key: 't', hint: 'Press a cell to add a stop, or a stop to remove it.' },
  { tool: 'portal', label: 'Portal', key: 'p', hint: 'Drag from the entrance to the exit.' },
  { tool: 'one-way', label: 'One-way', key: 'o', hint: 'Drag along a lane, in the direction that it allows.' },
  { tool: 'pan', label: 'Pan', key: 'h', hint: 'Drag to pan. Scroll or pinch to zoom.' },
];

function attachModes({ store }: App): void {
  for (const mode of MODES) {
    const label = mode[0].toUpperCase() + mode.slice(1);
    const [face, input] = radio('mode', () => store.setMode(mode), icon(mode), el('span', {}, label));
    store.watch(() => {
      input.checked = store.scene.mode === mode;
    });
    byId('modes').append(face);
  }
}

function attachTools(app: App): void {
  for (const { tool, label, key, hint } of TOOLS) {
    const [face, input] = radio('tool', () => app.tool.set(tool), icon(tool), el('span', {}, label));
    face.title = `${hint} (${key.toUpperCase()})`;
    watchAll([app.store, app.tool], () => {
      face.hidden = tool === 'stop' && !hasStops(app.store.scene);
      if (face.hidden && app.tool.value === tool) app.tool.set('wall');
      input.checked = app.tool.value === tool;
    });
    byId('tools').append(face);
  }
}

function attachReadout({ store, solver, cursor, tool }: App): void {
  watchAll([store, solver.outcome, cursor, tool], () => {
    const { scene } = store;
    const { terrain } = scene.map;
    const cell = cursor.value && contains(terrain, cursor.value) ? cursor.value : undefined;
    setText(
      byId('readout'),
      cell
        ? describeCell(scene, solver.answerFor(scene), cell)
        : `${scene.title} · ${terrain.width} × ${terrain.height}`,
    );
    const hint = TOOLS.find((entry) => entry.tool === tool.value)?.hint ?? '';
    setText(byId('hint'), scene.mode === 'crowd' && tool.value === 'wall' ? 'Draw walls while the units walk.' : hint);
  });
}

export function attachToolbar(app: App): void {
  const { store, camera } = app;
  attachModes(app);
  attachTools(app);
  attachReadout(app);
  const first = store.scene;
  byId('undo').onclick = (): void => store.undo();
  byId('redo').onclick = (): void => store.redo();
  byId('zoom-in').onclick = (): void => camera.zoom(ZOOM_STEP);
  byId('zoom-out').onclick = (): void => camera.zoom(1 / ZOOM_STEP);
  byId('fit').onclick = (): void => camera.fit();
  store.watch(() => {
    if (store.scene !== first) byId('invitation').hidden = true;
    document.title = `${store.scene.title} · gridroute playground`;
    byId('undo').ariaDisabled = String(!store.canUndo);
    byId('redo').ariaDisabled = String(!store.canRedo);
  });
}
