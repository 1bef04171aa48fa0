import { DX, DY, directionOf } from '../../topology/directions.js';

/** A step is pruned only where it loses by far more than rounding, so that pruning changes no cost by one bit. */
const MARGIN = 0.01;

const tables: Map<number, Uint8Array> = /* @__PURE__ */ new Map();

/**
 * For 8 moves at one cost. By `d << 8 | steps of the parent`: the steps worth trying from a node that was entered in
 * direction `d`. The others lead where the parent gets more cheaply without this node; in the open, three are left.
 * `sidesAreOpen` promises that each diagonal step could also be made as two straight ones, either way round.
 */
export function onwardSteps(diagonalCost: number, sidesAreOpen: boolean): Uint8Array {
  const diagonalWins = diagonalCost < 2 - MARGIN;
  const straightsWin = sidesAreOpen && diagonalCost > 1 + MARGIN;
  const kind = 2 * +diagonalWins + +straightsWin;
  const table = tables.get(kind) ?? buildTable(diagonalWins, straightsWin);
  tables.set(kind, table);
  return table;
}

function buildTable(diagonalWins: boolean, straightsWin: boolean): Uint8Array {
  const table = new Uint8Array(8 << 8).fill(255);
  for (let d = 0; d < 8; d++) {
    for (let turn = 0; turn < 8; turn++) {
      const dx = DX[d] + DX[turn];
      const dy = DY[d] + DY[turn];
      const direct = directionOf(dx, dy);
      const twoAway = Math.max(Math.abs(dx), Math.abs(dy)) === 2;
      if (direct >= 4 ? twoAway || !diagonalWins : twoAway && !(straightsWin && d >= 4)) continue;
      for (let steps = 0; steps < 256; steps++) {
        if (direct < 0 || steps & (1 << direct)) table[(d << 8) | steps] &= ~(1 << turn);
      }
    }
  }
  return table;
}
