// Loads one file in this fresh process, and prints the time and the memory that it took. Usage: measure.ts FILE WARM_UP
import { loadMap } from 'gridroute/node';

export interface Measurement {
  /** 'read', or the code of the refusal. */
  outcome: string;
  walls: number;
  /** Processor time, of all threads. */
  milliseconds: number;
  /** The peak of the whole process, and how far loading raised it. */
  peakMegabytes: number;
  addedMegabytes: number;
}

const [file, warmUp]: string[] = process.argv.slice(2);
const peak = (): number => process.resourceUsage().maxRSS / 1024;

// A small file of the same format brings in its libraries.
if (warmUp) await loadMap(warmUp);
const before: number = process.memoryUsage.rss() / 2 ** 20;
const start: NodeJS.CpuUsage = process.cpuUsage();
const result = await loadMap(file).catch((error: { code?: string }) => error);
const { user, system }: NodeJS.CpuUsage = process.cpuUsage(start);
const milliseconds: number = (user + system) / 1000;
const peakMegabytes: number = peak();
let walls = 0;
if ('grid' in result) {
  const { grid } = result;
  for (let y = 0; y < grid.height; y++) for (let x = 0; x < grid.width; x++) walls += +(grid.costAt({ x, y }) > 1);
}
const outcome: string = 'grid' in result ? 'read' : String(result.code);
const measurement: Measurement = {
  outcome,
  walls,
  milliseconds,
  peakMegabytes,
  addedMegabytes: peakMegabytes - before,
};
console.log(JSON.stringify(measurement));
