import { Signal } from '../signal.js';
import type { Mode, Scene } from './scene.js';
import { changedRows } from './terrain.js';

const MAX_STEPS = 200;

/** The most cells that the undo history may hold: 256 MB of costs. */
const MAX_KEPT_CELLS = 2 ** 25;

interface Step {
  scene: Scene;
  /** The cells that this scene does not share with the next. */
  cells: number;
  /** The mode that the edit ended in. */
  modeAfter: Mode;
}

/** The present scene, with undo and redo. */
export class Store {
  /** True from `begin` until the undo step ends. */
  drafting = false;
  /** Counts the ends of undo steps, which a watcher of the scene does not hear of. */
  readonly steps = new Signal(0);
  private readonly present: Signal<Scene>;
  /** The scene as it was when the open undo step began. */
  private settled: Scene;
  private readonly past: Step[] = [];
  private future: Scene[] = [];

  constructor(scene: Scene) {
    this.present = new Signal(scene);
    this.settled = scene;
  }

  get scene(): Scene {
    return this.present.value;
  }

  /** Whether the open undo step has changed the terrain. */
  get isPainting(): boolean {
    return this.scene.map.terrain !== this.settled.map.terrain;
  }

  get canUndo(): boolean {
    return this.past.length > 0 || this.scene !== this.settled;
  }

  get canRedo(): boolean {
    return this.future.length > 0 && this.scene === this.settled;
  }

  /** Calls `listener` now and after every change. */
  watch(listener: () => void): void {
    this.present.watch(listener);
  }

  /** Begins a gesture with its first draft. */
  begin(scene: Scene): void {
    this.commit();
    this.drafting = true;
    this.draft(scene);
  }

  /** Shows a scene in the middle of a gesture. All drafts up to the next `commit` are one undo step. */
  draft(scene: Scene): void {
    this.present.set(scene);
  }

  /** Ends the undo step, with `scene` if one is given. */
  commit(scene: Scene = this.scene): void {
    if (scene !== this.settled) {
      this.remember(scene);
      this.future = [];
    }
    this.settle(scene);
  }

  /** Shows another question about the same scene. That is no undo step, and leaves redo as it is. */
  setMode(mode: Mode): void {
    this.commit();
    if (mode !== this.scene.mode) this.settle({ ...this.scene, mode });
  }

  /** Drops the drafts since the last commit. */
  revert(): void {
    this.settle(this.settled);
  }

  undo(): void {
    this.commit();
    const step = this.past.pop();
    if (!step) return;
    this.future.push(this.scene.mode === step.modeAfter ? this.scene : { ...this.scene, mode: step.modeAfter });
    this.settle(this.inFittingMode(step.scene));
  }

  redo(): void {
    this.commit();
    const scene = this.future.pop();
    if (!scene) return;
    this.remember(scene);
    this.settle(this.inFittingMode(scene));
  }

  /** An edit of what all modes share is undone in the present mode; any other in its own, where it can be seen. */
  private inFittingMode(scene: Scene): Scene {
    const { title, map, start, goal, mode } = this.scene;
    const shared = scene.title === title && (scene.map !== map || scene.start !== start || scene.goal !== goal);
    return shared && scene.mode !== mode ? { ...scene, mode } : scene;
  }

  private settle(scene: Scene): void {
    this.drafting = false;
    this.settled = scene;
    this.draft(scene);
    this.steps.set(this.steps.value + 1);
  }

  private remember(next: Scene): void {
    const { terrain } = this.settled.map;
    this.past.push({
      scene: this.settled,
      modeAfter: next.mode,
      cells: changedRows(next.map.terrain, terrain).length * terrain.width,
    });
    const kept = (): number => this.past.reduce((sum, step) => sum + step.cells, 0);
    while (this.past.length > MAX_STEPS || kept() > MAX_KEPT_CELLS) this.past.shift();
  }
}
