import { readMap } from 'gridroute/formats';
import { expect, it } from 'vitest';
import { BOMBS } from '../../bench/samples/bombs.js';
import { tmj } from '../../bench/samples/maps.js';
import { fuzzer } from '../../bench/samples/mutations.js';
import { refusal } from './support.js';

// The benchmark measures the time and memory that each takes, the slow ones too.
it.each(Object.entries(BOMBS).filter(([, { slow }]) => !slow))('refuses %s', (_, { make, code }) =>
  refusal(readMap(make()), code),
);

it('follows only so many references', () => {
  const objects = Array.from({ length: 1001 }, (_, i) => ({ template: `${i}.tj` }));
  return refusal(
    readMap(tmj(1, 1, [{ type: 'objectgroup', objects }]), { readFile: () => '{"object":{}}' }),
    'LIMIT_EXCEEDED',
    'references',
  );
});

it('throws nothing but GridrouteError for damaged files', async () => {
  const attempt = fuzzer();
  let refused = 0;
  for (let seed = 1; seed <= 3000; seed++) if (await attempt(seed)) refused++;
  // The damage is neither always fatal nor always harmless.
  expect(refused).toBeGreaterThan(500);
  expect(refused).toBeLessThan(2200);
});
