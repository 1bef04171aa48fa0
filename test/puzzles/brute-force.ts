// Answers by trying everything: every order of stops, every square of the king. It shares no code with src/.

const cellsOf = (rows, mark) =>
  rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === mark ? [{ x, y }] : [])));

/** The fewest moves between two cells, by widening a ring. */
function moves(rows, isWall, from, to) {
  const seen = new Set([`${from.x},${from.y}`]);
  for (let ring = [from], count = 0; ring.length > 0; count++) {
    if (seen.has(`${to.x},${to.y}`)) return count;
    ring = ring
      .flatMap(({ x, y }) => [
        { x: x + 1, y },
        { x: x - 1, y },
        { x, y: y + 1 },
        { x, y: y - 1 },
      ])
      .filter(({ x, y }) => rows[y]?.[x] && !isWall(x, y) && !seen.has(`${x},${y}`) && seen.add(`${x},${y}`));
  }
  return Infinity;
}

function shortestWalk(distance, from, stops, end) {
  if (stops.length === 0) return end === undefined ? 0 : distance(from, end);
  const rest = (stop) => stops.filter((other) => other !== stop);
  return Math.min(...stops.map((stop) => distance(from, stop) + shortestWalk(distance, stop, rest(stop), end)));
}

const SOLVERS = {
  'cookie-crew'([, ...rows]) {
    const taxicab = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    const walks = [...'JCBW'].map((mark) =>
      shortestWalk(taxicab, cellsOf(rows, 'H')[0], cellsOf(rows, mark), cellsOf(rows, '#')[0]),
    );
    return ['Assassin', 'Healer', 'Mage', 'Tanker'][walks.indexOf(Math.min(...walks))];
  },
  'hide-n-seek'([, ...rows]) {
    const places = [...cellsOf(rows, 'G'), ...cellsOf(rows, 'H')];
    const table = places.map((from) => places.map((to) => moves(rows, (x, y) => rows[y][x] === 'X', from, to)));
    return shortestWalk((a, b) => table[a][b], 0, [...places.keys()].slice(1));
  },
  rook(lines) {
    const rows = lines.slice(0, 8);
    const squares = lines.slice(9).map((line) => line.split(' ').map(Number));
    const lengths = [[-1, -1], ...squares.filter(([y, x]) => rows[y][x] === '.')].map(([row, column]) =>
      moves(
        rows,
        (x, y) => rows[y][x] === '#' || (y === row && x === column),
        cellsOf(rows, '$')[0],
        cellsOf(rows, '?')[0],
      ),
    );
    return Math.max(...lengths.filter(Number.isFinite));
  },
};

/** The answer to a clean, valid case. */
export const bruteForce = (name, input) => String(SOLVERS[name](input.trim().split('\n')));
