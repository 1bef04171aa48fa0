export { ChoiceError, SheetChoiceError } from './common/choose.js';
export { toText as readText } from './common/decode.js';
export { nearestName } from './common/nearest.js';
export { downsample } from './downsample.js';
export { cellToMetres, metresToCell, type Point } from './frame.js';
export { keepOut } from './keep-out.js';
export { type CrowdCsvOptions, writeCrowdCsv } from './lists/crowd-csv.js';
export { readVrp, type VrpInstance } from './lists/cvrplib.js';
export { type Matrix, readMatrix } from './lists/matrix.js';
export { readQueries } from './lists/queries.js';
export type { BadQuery, Query } from './lists/query.js';
export { readStops } from './lists/read-stops.js';
export { type RouteCsvOptions, writeRouteCsv } from './lists/route-csv.js';
export { readScenarios, type Scenario } from './lists/scenarios.js';
export type { ListOptions, NamedStop, ReadStopsOptions, StopList } from './lists/stop.js';
export { writeMap } from './maps/saved.js';
export { gridFromTiled, type TiledOptions } from './maps/tiled/from-object.js';
export { type Faces, pickFaces, type Side } from './orders/faces.js';
export { writePickCsv } from './orders/pick-csv.js';
export {
  type ListedOrder,
  type OrderLine,
  type OrderList,
  type ReadOrdersOptions,
  readOrders,
} from './orders/read-orders.js';
export {
  fleetOrders,
  type Picking,
  type Schedule,
  type ScheduledPick,
  type ScheduledTrip,
  scheduleOf,
} from './orders/schedule.js';
export { readClock, writeClock } from './orders/times.js';
export { cellToPixel, pixelToCell } from './pixels.js';
export { type Waypoint, withYaws } from './poses.js';
export { readMap } from './read-map.js';
export { cellsInRectangle } from './rectangle.js';
export type * from './types.js';
