import { placeDefaults } from '../scene/place-defaults.js';
import type { Scene } from '../scene/scene.js';
import { sketch } from './map-builders.js';

const PLAN = `
############################
#....#..........#..........#
#....#..........#..........#
#....#...###....#...####...#
#........###........####...#
#S.......###....#......#...#
#....#..........#......#...#
#....#..........#####..#...#
#....####..######......#...#
#..............,,,.....##.##
#.............,,,,,....#...#
#...###.......,,,,,....#...#
#...###...##...,,,.....#...#
#...###...##...........#.G.#
#.........##......##...#...#
#.........##......##...#...#
############################`;

/** Creeps walk from the start to a keep with one gate. */
export function towerDefence(): Scene {
  const { map, find } = sketch(PLAN, { moves: 4 });
  const scene = placeDefaults('Tower defence', map);
  return { ...scene, mode: 'block', start: find('S')[0], goal: find('G')[0], block: { count: 3, candidates: null } };
}
