// The rules and an exhaustive search, written apart from the library so that they can judge it.
// A state lists each disk's cell, smallest disk first.

const same = (a, b) => a[0] === b[0] && a[1] === b[1];

export const startOf = (disks) => Array.from({ length: disks }, () => [1, 1]);
export const isSolved = (cells, rows, cols) => cells.every((cell) => same(cell, [rows, cols]));
export const after = (cells, { disk, to }) => cells.with(disk - 1, to);

export function legalMoves(cells, rows, cols) {
  const top = (cell) => cells.findIndex((other) => same(other, cell)) + 1;
  return cells.flatMap((from, i) =>
    [
      [from[0] + 1, from[1]],
      [from[0], from[1] + 1],
    ]
      .filter((to) => top(from) === i + 1 && to[0] <= rows && to[1] <= cols)
      .filter((to) => top(to) === 0 || (same(to, [rows, cols]) && top(to) > i + 1))
      .map((to) => ({ disk: i + 1, from, to })),
  );
}

export function finishes(start, rows, cols, moves) {
  let cells = start;
  for (const move of moves) {
    const isIt = ({ disk, from, to }) =>
      disk === move.disk && same(from, move.from) && same(to, move.to);
    if (!legalMoves(cells, rows, cols).some(isIt)) return false;
    cells = after(cells, move);
  }
  return isSolved(cells, rows, cols);
}

/** Every reachable state in breadth-first order, with its depth and whether it can be won. */
export function explore(disks, rows, cols) {
  const states = new Map([[`${startOf(disks)}`, { cells: startOf(disks), depth: 0 }]]);
  for (const state of states.values()) {
    state.next = legalMoves(state.cells, rows, cols).map((move) => {
      const cells = after(state.cells, move);
      if (!states.has(`${cells}`)) states.set(`${cells}`, { cells, depth: state.depth + 1 });
      return states.get(`${cells}`);
    });
  }
  const all = [...states.values()];
  for (const state of all.toReversed()) {
    state.winnable = isSolved(state.cells, rows, cols) || state.next.some((n) => n.winnable);
  }
  return all;
}
