/*
 * The rows that a solution breaks because it falls apart. A tour crosses twice between any set of sites that holds a
 * whole stop and the start (Fischetti, Salazar and Toth, 1997). It also reaches a stop without passing one that must
 * come later (Balas, Fischetti and Pulleyblank, 1995). Each is a flow that the solution must be able to carry.
 */
import type { Task } from '../../../core/job.js';
import type { Model } from './model.js';
import { type Row, rowOf } from './program.js';

/** A flow that falls short by less than this is not worth a row. */
const SHORTFALL = 1e-3;

const OUTSIDE = 0;
const INSIDE = 1;
const BANNED = 2;

/** The steps that a solution takes, with their values as capacities. Arc `a ^ 1` is the reverse of arc `a`. */
class Network {
  work = 0;
  /** By site, after a flow that fell short: its side of the cut. */
  readonly sides: Uint8Array;
  private readonly model: Model;
  private readonly firstArc: Int32Array;
  private readonly nextArc: number[] = [];
  private readonly heads: number[] = [];
  private readonly capacities: number[] = [];
  private readonly room: Float64Array;
  private readonly queue: Int32Array;
  private readonly cameBy: Int32Array;

  constructor(model: Model, x: Float64Array) {
    const { size } = model.problem.costs;
    this.model = model;
    this.sides = new Uint8Array(size);
    this.firstArc = new Int32Array(size).fill(-1);
    this.queue = new Int32Array(size);
    this.cameBy = new Int32Array(size);
    for (let column = 0; column < model.from.length; column++) {
      if (x[column] < 1e-7) continue;
      this.addArc(model.from[column], model.to[column], x[column]);
      this.addArc(model.to[column], model.from[column], model.directed ? 0 : x[column]);
    }
    this.room = new Float64Array(this.capacities.length);
  }

  /** Whether a whole tour's worth can flow from one stop to another without passing the banned ones. */
  carries(source: number, sink: number, banned: readonly number[]): boolean {
    const { room, cameBy, heads } = this;
    room.set(this.capacities);
    for (let wanted = this.model.directed ? 1 : 2; wanted > SHORTFALL; ) {
      const reached = this.findWay(source, sink, banned);
      if (reached < 0) return false;
      let flow = wanted;
      for (let arc = cameBy[reached]; arc >= 0; arc = cameBy[heads[arc ^ 1]]) flow = Math.min(flow, room[arc]);
      for (let arc = cameBy[reached]; arc >= 0; arc = cameBy[heads[arc ^ 1]]) {
        room[arc] -= flow;
        room[arc ^ 1] += flow;
      }
      wanted -= flow;
    }
    return true;
  }

  private addArc(from: number, to: number, capacity: number): void {
    this.nextArc.push(this.firstArc[from]);
    this.firstArc[from] = this.heads.push(to) - 1;
    this.capacities.push(capacity);
  }

  /** A breadth-first search over the arcs with room. Returns the site of the sink that it reaches, or -1. */
  private findWay(source: number, sink: number, banned: readonly number[]): number {
    const { sides, queue, cameBy, heads, room, firstArc, nextArc } = this;
    const { firstSite, stopOf } = this.model.problem;
    sides.fill(OUTSIDE);
    for (const stop of banned) sides.fill(BANNED, firstSite[stop], firstSite[stop + 1]);
    let length = 0;
    for (let site = firstSite[source]; site < firstSite[source + 1]; site++) {
      sides[site] = INSIDE;
      cameBy[site] = -1;
      queue[length++] = site;
    }
    for (let i = 0; i < length; i++, this.work++) {
      for (let arc = firstArc[queue[i]]; arc >= 0; arc = nextArc[arc]) {
        const site = heads[arc];
        if (sides[site] !== OUTSIDE || room[arc] < 1e-9) continue;
        sides[site] = INSIDE;
        cameBy[site] = arc;
        if (stopOf[site] === sink) return site;
        queue[length++] = site;
      }
    }
    return -1;
  }
}

/** "At least two steps cross", less the degree rows of the whole stops on the smaller side, which makes it sparse. */
function crossingRow({ from, to, problem, count, directed }: Model, sides: Uint8Array): Row {
  const { firstSite, stopOf } = problem;
  const side = 2 * sides.reduce((sum, inside) => sum + inside, 0) <= sides.length ? INSIDE : OUTSIDE;
  const whole = new Uint8Array(count).fill(1);
  for (let site = 0; site < firstSite[count]; site++) if (sides[site] !== side) whole[stopOf[site]] = 0;
  const dense = new Int32Array(from.length);
  let odd = 0;
  for (let column = 0; column < dense.length; column++) {
    const a = from[column];
    const b = to[column];
    dense[column] = directed
      ? +(sides[a] === side && sides[b] !== side) - whole[stopOf[a]]
      : (sides[a] ^ sides[b]) - whole[stopOf[a]] - whole[stopOf[b]];
    odd |= dense[column] & 1;
  }
  const least = 1 - whole.reduce((sum, one) => sum + one, 0);
  if (directed) return rowOf(dense, least);
  return odd
    ? rowOf(dense, 2 * least)
    : rowOf(
        dense.map((weight) => weight / 2),
        least,
      );
}

function leavingRow({ from, to }: Model, sides: Uint8Array): Row {
  return rowOf(
    from.map((site, column) => +(sides[site] === INSIDE && sides[to[column]] === OUTSIDE)),
    1,
  );
}

/** The stops that need no flow of their own: a whole step ties each to a lesser one, which is cut off if it is. */
function tiedStops({ from, to, problem, count }: Model, x: Float64Array): Uint8Array {
  const tied = new Uint8Array(count);
  if (problem.costs.size > problem.count) return tied;
  for (let column = 0; column < from.length; column++) {
    if (x[column] > 1 - 1e-7 && from[column] * to[column] > 0) tied[Math.max(from[column], to[column])] = 1;
  }
  return tied;
}

/** Rows that `x` breaks. If it is in whole numbers and there are none, it is a tour. */
export function* findCuts(model: Model, x: Float64Array): Task<Row[]> {
  const { count, firstSite, earlier, later, ordered } = model.problem;
  const network = new Network(model, x);
  const { sides } = network;
  const rows: Row[] = [];
  const done = tiedStops(model, x);
  for (let stop = 1; stop < model.count; stop++) {
    if (done[stop] || network.carries(stop, 0, [])) continue;
    rows.push(crossingRow(model, sides));
    yield model.from.length >> 1;
    for (let other = stop; other < model.count; other++) {
      if (!sides.subarray(firstSite[other], firstSite[other + 1]).includes(OUTSIDE)) done[other] = 1;
    }
  }
  const demands: [source: number, sink: number, banned: number[]][] = [];
  for (let stop = 1; ordered && stop < count - 1; stop++) {
    if (later[stop].length > 0) demands.push([0, stop, [count - 1, ...later[stop]]]);
    if (earlier[stop].length > 0) demands.push([stop, count - 1, [0, ...earlier[stop]]]);
    for (const next of later[stop]) demands.push([stop, next, [0, count - 1, ...earlier[stop], ...later[next]]]);
  }
  for (const demand of demands) {
    if (rows.length >= count || network.carries(...demand)) continue;
    rows.push(leavingRow(model, sides));
    yield model.from.length >> 1;
  }
  yield network.work + (model.from.length >> 1);
  return rows;
}
