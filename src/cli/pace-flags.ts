// The flags that turn costs into metres and minutes.
import { InvalidArgumentError, type Option } from 'commander';
import { decimal, section, valueFlag } from './flags.js';

export interface PaceFlags {
  cellSize?: number;
  speed?: number;
  stopSeconds?: number;
}

export function amountFlag(syntax: string, description: string, least: number, most: number): Option {
  return valueFlag(syntax, description, (text) => {
    const value = decimal(text);
    if (value !== undefined && value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      `It must be a number ${least > 0 ? 'above 0' : 'of 0 or more'}, such as 1.2, and at most ${most}.`,
    );
  });
}

export function cellSizeFlag(): Option {
  return amountFlag('--cell-size <metres>', 'the side of a cell, to show costs in metres', 1e-6, 1e6);
}

export function paceFlags(): Option[] {
  return section('Time (with --cell-size)', [
    amountFlag('--speed <m/s>', 'metres a second, to show minutes', 1e-6, 1e6),
    amountFlag('--stop-seconds <s>', 'the time spent at each stop', 0, 86400),
  ]);
}
