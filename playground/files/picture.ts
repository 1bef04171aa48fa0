// A scene and its answer as a picture of 'gridroute/render'.
import type { Scene as Picture } from 'gridroute/render';
import { gridOf } from '../scene/grid.js';
import { usesGoal } from '../scene/pieces.js';
import type { Scene } from '../scene/scene.js';
import type { Answer, BlockAnswer, GroupAnswer, TourAnswer } from '../solve/answer.js';

function tourParts({ stops }: Scene, { result }: TourAnswer): Partial<Picture> {
  if (result.status !== 'found') return { marks: [{ label: 'stop', cells: stops }] };
  const marks = [{ label: 'out of reach', cells: result.skipped.map((stop) => stops[stop]) }];
  return { path: result.path, stops: result.order.map((stop) => stops[stop]), marks };
}

function groupParts({ groups }: Scene, { result, rivals }: GroupAnswer): Partial<Picture> {
  const marks = groups.map(({ name, cells }) => ({ label: name, cells }));
  if (result?.status !== 'found') return { marks };
  const [{ label, cells }] = marks.splice(rivals[result.group], 1);
  return { path: result.path, stops: result.order.map((stop) => cells[stop]), marks, labels: { path: label } };
}

function blockParts({ before, result, detours, sealing }: BlockAnswer): Partial<Picture> {
  if (!('path' in before)) return {};
  const placed = result?.status === 'found' && result.blocks.length > 0;
  return {
    ...(placed ? { path: result.path, blocks: result.blocks, before: before.path } : { path: before.path }),
    heat: detours.map(({ cell, extra }) => ({ cell, cost: extra })),
    marks: [{ label: 'would seal the way', cells: sealing }],
    labels: { heat: 'cost that a wall adds' },
  };
}

function partsOf(scene: Scene, answer: Answer): Partial<Picture> {
  if (answer.mode === 'tour') return tourParts(scene, answer);
  if (answer.mode === 'group') return groupParts(scene, answer);
  if (answer.mode === 'block') return blockParts(answer);
  return 'path' in answer.result ? { path: answer.result.path, smoothed: answer.smoothed } : {};
}

export function pictureOf(scene: Scene, answer: Answer | undefined): Picture {
  const parts = answer && partsOf(scene, answer);
  return {
    grid: gridOf(scene.map),
    title: scene.title,
    from: scene.start,
    to: usesGoal(scene) ? scene.goal : undefined,
    ...parts,
    marks: parts?.marks?.filter(({ cells }) => cells.length > 0),
  };
}
