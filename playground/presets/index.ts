import type { Scene } from '../scene/scene.js';
import { blank, caves, maze, patrol, warehouse } from './generated.js';
import { dungeon, picking, rushHour } from './indoors.js';
import { hexWorld, hills, wilderness } from './landscapes.js';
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
  { title: 'Order picking', about: 'Four pickers share thirty orders', create: picking },
  { title: 'Rush hour', about: '300 units: draw walls while they walk', create: rushHour },
  { title: 'Tower defence', about: 'Where do three towers hurt most?', create: towerDefence },
  { title: 'Hex world', about: 'Hexes, with the left side joined to the right', create: hexWorld },
  { title: 'Dungeon', about: 'Drag S to move its field of view', create: dungeon },
  { title: 'Hills', about: 'Each step uphill has an extra cost', create: hills },
  { title: 'Maze', about: 'Replay the search through it', create: maze },
  { title: 'Caves', about: '512 × 512 cells: drag the goal', create: caves },
  { title: 'Wilderness', about: '512 × 512 with costs: paint across the path', create: wilderness },
  { title: 'Patrol', about: '200 stops: watch the tour improve', create: patrol },
  { title: 'Blank', about: 'Start from nothing', create: blank },
];
