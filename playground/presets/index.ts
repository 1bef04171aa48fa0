import type { Scene } from '../scene/scene.js';
import { blank, caves, maze, patrol, warehouse } from './generated.js';
import { towerDefence } from './tower-defence.js';
import { village } from './village.js';

interface Preset {
  title: string;
  about: string;
  create(): Scene;
}

export const PRESETS: readonly Preset[] = [
  { title: 'Village', about: 'Woods, a river and two bridges', create: village },
  { title: 'Warehouse', about: 'Thirty picks, served from the aisles', create: warehouse },
  { title: 'Tower defence', about: 'Where do three towers hurt most?', create: towerDefence },
  { title: 'Maze', about: 'Replay the search through it', create: maze },
  { title: 'Caves', about: '512 × 512 cells: drag the goal', create: caves },
  { title: 'Patrol', about: '200 stops: watch the tour improve', create: patrol },
  { title: 'Blank', about: 'Start from nothing', create: blank },
];
