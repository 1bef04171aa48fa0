// A scene as a file: the JSON of `writeMap`, which the library and the command read, with one more member for the rest.
import { writeMap } from 'gridroute/formats';
import { writeMapData } from '../link/map-data.js';
import { fields } from '../link/readers.js';
import { readSceneData, sceneVersionOf, writeSceneData } from '../link/scene-data.js';
import { gridOf } from '../scene/grid.js';
import { createScene, type Scene, type SceneMap } from '../scene/scene.js';

/** For other programs, markers of these names say where the pieces stand. */
const isPiece = ({ name }: { name: string }): boolean => ['start', 'goal', 'stop'].includes(name);

export function writeSceneFile(scene: Scene): string {
  const { map, start, goal, stops } = scene;
  const pieces = [
    { name: 'start', cells: [start] },
    { name: 'goal', cells: [goal] },
    { name: 'stop', cells: stops },
  ];
  const markers = [...map.markers.filter((marker) => !isPiece(marker)), ...pieces];
  const file = writeMap({ grid: gridOf({ ...map, markers }), frame: map.frame });
  const rest = {
    version: sceneVersionOf(scene),
    ...writeSceneData(scene),
    // The map stands once in the file, so an edit of it by hand counts.
    map: { ownMarkers: map.markers.filter(isPiece) },
  };
  return file.replace(/\n}\n$/, () => `,\n  "scene": ${JSON.stringify(rest)}\n}\n`);
}

/** The scene of a saved map, or undefined if the file holds the map alone. `map` is what the library read from it. */
export function readSceneFile(json: string, map: SceneMap): Scene | undefined {
  const { scene } = fields(JSON.parse(json), 'the file');
  if (scene === undefined) return undefined;
  const { version, map: extras, ...data } = fields(scene, 'scene');
  const { ownMarkers } = fields(extras, 'scene.map');
  const markers = [
    ...map.markers.filter((marker) => !isPiece(marker)),
    ...(Array.isArray(ownMarkers) ? ownMarkers : []),
  ];
  return createScene(readSceneData({ ...data, map: writeMapData({ ...map, markers }) }, version));
}
