/** Why a call was refused. A code keeps its meaning in every release; the wording of a message may change. */
export type ErrorCode =
  | 'BAD_ARGUMENT'
  | 'UNKNOWN_OPTION'
  | 'CONFLICTING_OPTIONS'
  | 'BAD_CELL'
  | 'OUT_OF_BOUNDS'
  | 'BAD_COST'
  | 'EMPTY_MAP'
  | 'RAGGED_ROWS'
  | 'BAD_MARKER'
  | 'BAD_MATRIX'
  | 'ORDER_CYCLE'
  | 'BAD_PUZZLE'
  | 'BAD_FORMAT'
  | 'AMBIGUOUS'
  | 'UNSUPPORTED'
  | 'FILE_ERROR'
  | 'LIMIT_EXCEEDED'
  | 'GRID_CHANGED';

/** Where in a text the fault lies. Lines and columns count from 1, as editors do. */
export interface TextPlace {
  line?: number;
  column?: number;
}

/** The one error that gridroute throws for bad input. The message names the cause and the place. */
export class GridrouteError extends Error {
  readonly code: ErrorCode;
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(code: ErrorCode, message: string, place: TextPlace = {}) {
    super(message);
    this.name = 'GridrouteError';
    this.code = code;
    this.line = place.line;
    this.column = place.column;
  }
}

/** A user's value as a message shows it: short, with strings quoted and their control characters escaped. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    const quoted = JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
    return quoted.replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}
