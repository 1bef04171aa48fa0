// Fuzzes the readers for a while: npm run build && npx tsx scripts/fuzz.ts [SECONDS] [FIRST_SEED]
import { fuzzer } from '../bench/samples/mutations.ts';

const SLOW_MS = 1000;

const [seconds = 60, first = 1]: number[] = process.argv.slice(2).map(Number);
const attempt: (seed: number) => Promise<boolean> = fuzzer();
const end: number = performance.now() + seconds * 1000;
let seed: number = first;
let refused = 0;
let faults = 0;
for (; performance.now() < end && faults < 20; seed++) {
  const start = performance.now();
  try {
    if (await attempt(seed)) refused++;
    if (performance.now() - start > SLOW_MS)
      console.log(`seed ${seed} took ${Math.round(performance.now() - start)} ms`);
  } catch (error) {
    faults++;
    console.log(error);
  }
}
console.log(`seeds ${first} to ${seed - 1}: ${refused} maps refused, ${faults} faults`);
process.exitCode = faults > 0 ? 1 : 0;
