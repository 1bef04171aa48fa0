// The controls for the movement rules, which hold in every mode.
import type { FullRules } from 'gridroute';
import { withMap } from '../scene/scene.js';
import type { Store } from '../scene/store.js';
import { type Binding, segments, slider } from './controls.js';
import { formatNumber } from './summaries.js';

/** A unit is square or round, so setting one of its sizes clears the other. */
const CLEARS: { [Name in keyof FullRules]?: Partial<FullRules> } = {
  unitSize: { clearance: 0 },
  clearance: { unitSize: 1 },
};

function rule<Name extends keyof FullRules>(name: Name, label: string): Binding<FullRules[Name]> {
  return {
    label,
    get: ({ map }) => map.rules[name],
    set: (scene, value) => withMap(scene, { rules: { ...scene.map.rules, ...CLEARS[name], [name]: value } }),
    applies: ({ map }) => map.rules.moves === 8 || (name !== 'cornerCutting' && name !== 'diagonalCost'),
  };
}

export function ruleControls(store: Store): HTMLElement[] {
  return [
    segments(store, rule('moves', 'Moves'), [
      [4, '4 ways'],
      [8, '8 ways'],
    ]),
    segments(store, rule('cornerCutting', 'Cut corners'), [
      ['never', 'Never'],
      ['one-wall', 'One wall'],
      ['always', 'Always'],
    ]),
    segments(store, rule('diagonalCost', 'Diagonal'), [
      [1, '1'],
      [Math.SQRT2, '√2'],
      [1.5, '1.5'],
      [2, '2'],
    ]),
    slider(store, rule('unitSize', 'Unit size'), { min: 1, max: 6, step: 1 }),
    slider(store, rule('clearance', 'Clearance'), { min: 0, max: 6, step: 0.5 }, formatNumber),
  ];
}
