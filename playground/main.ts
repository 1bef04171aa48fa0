import { createApp } from './app.js';
import { attachKeyboard } from './input/keyboard.js';
import { attachPointer } from './input/pointer.js';
import { village } from './presets/village.js';
import { attachAnswerCard } from './ui/answer-card.js';
import { byId } from './ui/dom.js';
import { attachExamples } from './ui/examples.js';
import { attachExports } from './ui/exports.js';
import { attachOpening, openServedMap } from './ui/opening.js';
import { attachSettings } from './ui/settings.js';
import { attachSharing } from './ui/sharing.js';
import { attachShortcuts } from './ui/shortcuts.js';
import { attachTheme } from './ui/theme.js';
import { attachToolbar } from './ui/toolbar.js';
import { attachBoard } from './view/board.js';
import { spawnSolver } from './workers.js';

const app = createApp(village(), spawnSolver);
const canvas = byId<HTMLCanvasElement>('map');

attachToolbar(app);
attachAnswerCard(app);
attachSettings(app);
attachBoard(app, canvas, attachTheme());
attachPointer(app, canvas);
attachKeyboard(app, canvas);
attachShortcuts(app);
attachExamples(app);
attachOpening(app);
attachExports(app);
attachSharing(app);

// The query says that a map is served, so a static host is never asked for one.
if (location.hash === '' && new URLSearchParams(location.search).has('map')) openServedMap(app);
