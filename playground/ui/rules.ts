// The controls for the movement rules, which hold in every mode.
import type { FullRules, Rules } from 'gridroute';
import { changeRules } from '../scene/rules.js';
import type { Scene } from '../scene/scene.js';
import type { Store } from '../scene/store.js';
import { type Binding, segments, slider } from './controls.js';
import { showError, showNews } from './notices.js';
import { counted, formatNumber } from './summaries.js';

/** A unit is square or round, so setting one of its sizes clears the other. */
const CLEARS: { [Name in keyof FullRules]?: Partial<FullRules> } = {
  unitSize: { clearance: 0 },
  clearance: { unitSize: 1 },
};

/** The scene under other rules, or as it is if the library refuses them. Either way, the user is told of any loss. */
function withRules(scene: Scene, rules: Rules): Scene {
  try {
    const changed = changeRules(scene, rules);
    const lost = `${counted(changed.dropped, 'one-way step or edge cost', 'one-way steps or edge costs')}`;
    if (changed.dropped > 0)
      showNews(`Removed ${lost}`, 'Their cells are no longer neighbours. Undo brings them back.');
    return changed.scene;
  } catch (error) {
    showError('That rule does not fit this map', error);
    return scene;
  }
}

function rule<Name extends keyof FullRules>(
  name: Name,
  label: string,
  applies: (rules: FullRules) => boolean,
): Binding<FullRules[Name]> {
  return {
    label,
    get: ({ map }) => map.rules[name],
    set(scene: Scene, value: FullRules[Name]): Scene {
      const { rules } = scene.map;
      // Hexes take none of the rules for squares.
      const kept = rules.hex ? { hex: rules.hex, wrap: rules.wrap } : rules;
      return withRules(scene, { ...kept, ...CLEARS[name], [name]: value });
    },
    applies: ({ map }) => applies(map.rules),
  };
}

const MOVES: Binding<4 | 8 | 'hex'> = {
  label: 'Moves',
  get: ({ map }) => (map.rules.hex ? 'hex' : map.rules.moves),
  set(scene: Scene, moves: 4 | 8 | 'hex'): Scene {
    const { rules } = scene.map;
    return withRules(scene, moves === 'hex' ? { hex: 'odd-r', wrap: rules.wrap } : { ...rules, hex: undefined, moves });
  },
};

export function ruleControls(store: Store): HTMLElement[] {
  const onSquares = ({ hex }: FullRules): boolean => !hex;
  const hasDiagonals = ({ hex, moves }: FullRules): boolean => !hex && moves === 8;
  return [
    segments(store, MOVES, [
      [4, '4 ways'],
      [8, '8 ways'],
      ['hex', 'Hexes'],
    ]),
    segments(
      store,
      rule('hex', 'Layout', (rules) => !onSquares(rules)),
      (['odd-r', 'even-r', 'odd-q', 'even-q'] as const).map((layout) => [layout, layout]),
    ),
    segments(store, rule('cornerCutting', 'Cut corners', hasDiagonals), [
      ['never', 'Never'],
      ['one-wall', 'One wall'],
      ['always', 'Always'],
    ]),
    segments(store, rule('diagonalCost', 'Diagonal', hasDiagonals), [
      [1, '1'],
      [Math.SQRT2, '√2'],
      [1.5, '1.5'],
      [2, '2'],
    ]),
    slider(store, rule('unitSize', 'Unit size', onSquares), { min: 1, max: 6, step: 1 }),
    slider(store, rule('clearance', 'Clearance', onSquares), { min: 0, max: 6, step: 0.5 }, formatNumber),
    segments(
      store,
      rule('wrap', 'Wrap', () => true),
      [
        [undefined, 'None'],
        ['x', 'x'],
        ['y', 'y'],
        ['both', 'Both'],
      ],
    ),
  ];
}
