import type { Cell } from '../topology/cell.js';
import type { Stop } from '../tour/types.js';

/** A row of a cost matrix, or several of which any one serves. */
export type MatrixStop = number | readonly number[];

/** Stops that ride in one trip, in any sequence. Time is in units of cost. */
export interface Order<Place = Stop> {
  stops: readonly Place[];
  /** What the whole order takes of a vehicle's capacity. Default 0. */
  load?: number;
  /** The time spent at each of its stops. Default 0. */
  service?: number;
  /** `[earliest, latest]`: when service may start at each of its stops. A vehicle that is early waits. */
  window?: readonly number[];
  /** When its trip must be back at the depot. */
  due?: number;
}

/** 'cost': the least total cost. 'finish': the last vehicle is back soonest, and then the least cost. */
export type FleetObjective = 'cost' | 'finish';

/** What fleets on a grid and on a matrix have in common. */
export interface FleetRules {
  /** Default: as many as help. */
  vehicles?: number;
  /** The most load in one trip. Default: no limit. */
  capacity?: number;
  /** `[start, end]`: no trip leaves before the start or is back after the end. Default `[0, Infinity]`. */
  shift?: readonly number[];
  /** Lets a vehicle make several trips. */
  reload?: boolean;
  /** Default 'cost'. Serving more orders always comes first. */
  objective?: FleetObjective;
}

export interface FleetQuery extends FleetRules {
  depot: Cell;
  orders: readonly Order[];
  /** Lets a stop lie in a wall. It is then served from the best open neighbour. */
  adjacent?: boolean;
  /** Cells that are walls for this call alone. */
  avoid?: readonly Cell[];
}

export interface MatrixFleetQuery extends FleetRules {
  /** A row of the matrix. Default 0. */
  depot?: number;
  orders: readonly Order<MatrixStop>[];
}

export interface Visit {
  /** An index into `orders`. */
  order: number;
  /** An index into that order's `stops`. */
  stop: number;
  /** The time at which service starts. */
  at: number;
}

export interface GridVisit extends Visit {
  /** The cell from which the stop is served. */
  cell: Cell;
  /** The index of that cell in the trip's `path`. */
  pathIndex: number;
}

export interface MatrixVisit extends Visit {
  /** The row from which the stop is served. */
  place: number;
}

/** From the depot, past some stops, and back. */
export interface Trip<TripVisit extends Visit = Visit> {
  /** Vehicles count from 0. */
  vehicle: number;
  /** When it leaves the depot: at the start of the shift, or when the vehicle's previous trip ends. */
  start: number;
  /** When it is back. */
  end: number;
  load: number;
  /** The cost of travel, without service and waiting. */
  cost: number;
  visits: TripVisit[];
}

export interface GridTrip extends Trip<GridVisit> {
  /** The whole path, with the depot at both ends. */
  path: Cell[];
}

export type MatrixTrip = Trip<MatrixVisit>;

/**
 * Why an order is left out: the first of these that applies.
 * - 'too-heavy': its load is above the capacity.
 * - 'no-way': no trip from the depot passes all its stops and returns.
 * - 'no-time': its window, its due time or the shift cannot be kept, alone or beside the orders that are served.
 * - 'no-room': every vehicle is taken, and none may reload.
 */
export type UnservedReason = 'too-heavy' | 'no-way' | 'no-time' | 'no-room';

export interface Unserved {
  /** An index into `orders`. */
  order: number;
  reason: UnservedReason;
}

/** A plan. There always is one, though it may serve no order. */
export interface FleetResult<FleetTrip extends Trip = GridTrip> {
  status: 'found';
  /** The sum of the trips' costs. */
  cost: number;
  /** When the last vehicle is back; the start of the shift if there is no trip. */
  finish: number;
  /** By vehicle, and then by time. */
  trips: FleetTrip[];
  /** In ascending order. */
  unserved: Unserved[];
  /** Whether it is proved that no plan serves more orders, or as many with a better objective. */
  optimal: boolean;
}

export type MatrixFleetResult = FleetResult<MatrixTrip>;
