// A scene and its answer as a picture of 'gridroute/render'.
import type { Cell, Grid } from 'gridroute';
import { type Scene as Picture, scheduleScene } from 'gridroute/render';
import { gridOf } from '../scene/grid.js';
import { usesGoal, usesStart } from '../scene/pieces.js';
import type { Scene } from '../scene/scene.js';
import type { Answer, BlockAnswer, FleetAnswer, GroupAnswer, PathAnswer, TourAnswer } from '../solve/answer.js';
import type { CrowdAnswer } from '../solve/crowd.js';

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
    marks: [{ label: 'would leave no path', cells: sealing }],
    labels: { heat: 'cost that a wall adds' },
  };
}

function pathParts({ result, smoothed, seen = [] }: PathAnswer): Partial<Picture> {
  return { ...('path' in result && { path: result.path, smoothed }), marks: [{ label: 'in sight', cells: seen }] };
}

function crowdParts({ units }: CrowdAnswer): Partial<Picture> {
  const cellsOf = (wanted: boolean): Cell[] => units.filter(({ stuck }) => stuck === wanted).map(({ to }) => to);
  return {
    marks: [
      { label: 'unit', cells: cellsOf(false) },
      { label: 'unit without a path', cells: cellsOf(true) },
    ],
  };
}

function fleetParts(grid: Grid, { schedule }: FleetAnswer): Partial<Picture> {
  const { routes, labels } = scheduleScene(grid, schedule);
  const marks = [
    { label: 'pick', cells: schedule.trips.flatMap(({ picks }) => picks.map(({ bin }) => bin)) },
    { label: 'left out', cells: schedule.unserved.flatMap(({ lines }) => lines.map(({ cells }) => cells[0])) },
  ];
  return { routes, labels, marks };
}

function partsOf(grid: Grid, scene: Scene, answer: Answer): Partial<Picture> {
  if (answer.mode === 'tour') return tourParts(scene, answer);
  if (answer.mode === 'group') return groupParts(scene, answer);
  if (answer.mode === 'block') return blockParts(answer);
  if (answer.mode === 'crowd') return crowdParts(answer);
  return answer.mode === 'fleet' ? fleetParts(grid, answer) : pathParts(answer);
}

export function pictureOf(scene: Scene, answer: Answer | undefined): Picture {
  const grid = gridOf(scene.map);
  const parts = answer && partsOf(grid, scene, answer);
  return {
    grid,
    title: scene.title,
    from: usesStart(scene) ? scene.start : undefined,
    to: usesGoal(scene) ? scene.goal : undefined,
    ...parts,
    marks: parts?.marks?.filter(({ cells }) => cells.length > 0),
  };
}
