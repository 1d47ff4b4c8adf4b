// Hitori by its rules alone, sharing no code with the product.
import fc from 'fast-check';

export const digits = (text) =>
  text.split('/').map((row) => [...row].map((digit) => (digit === '.' ? null : Number(digit))));

export const letters = (text) =>
  text.split('/').map((row) => [...row].map((letter) => (letter === '.' ? null : letter)));

export const filled = (rows, cols, symbol) =>
  Array.from({ length: rows }, (_, r) => Array.from({ length: cols }, (_, c) => symbol(r, c)));

export const transposed = (grid) => filled(grid[0].length, grid.length, (r, c) => grid[c][r]);

/** All eight ways to turn and mirror a grid. */
export function orientations(grid) {
  return [grid, transposed(grid)]
    .flatMap((each) => [each, each.toReversed()])
    .flatMap((each) => [each, each.map((row) => row.toReversed())]);
}

export function neighbours(grid, [r, c]) {
  const around = [
    [r - 1, c],
    [r, c - 1],
    [r, c + 1],
    [r + 1, c],
  ];
  return around.filter(([row, col]) => grid[row]?.[col] !== undefined);
}

/** Whether the cells that are not `#` form one non-empty region. */
export function connected(marks) {
  const open = [...marks].flatMap((line, r) =>
    [...line].flatMap((m, c) => (m === '#' ? [] : [[r, c]])),
  );
  if (open.length === 0) return false;
  const reached = new Map([[`${open[0]}`, open[0]]]);
  for (const cell of reached.values()) {
    for (const [r, c] of neighbours(marks, cell)) {
      if (marks[r][c] !== '#') reached.set(`${[r, c]}`, [r, c]);
    }
  }
  return reached.size === open.length;
}

/** Every solution, as strings. */
export function bruteSolutions(grid) {
  const cols = grid[0].length;
  const marks = grid.map((row) => row.map(() => '?'));
  const solutions = [];
  const repeats = (r, c) =>
    grid[r][c] !== null &&
    (grid[r].some((symbol, k) => k < c && symbol === grid[r][c] && marks[r][k] === '.') ||
      grid.some((row, k) => k < r && row[c] === grid[r][c] && marks[k][c] === '.'));
  (function extend(cell) {
    const [r, c] = [Math.floor(cell / cols), cell % cols];
    if (r === grid.length) {
      if (connected(marks)) solutions.push(marks.map((row) => row.join('')));
      return;
    }
    marks[r][c] = '.';
    if (!repeats(r, c)) extend(cell + 1);
    marks[r][c] = '#';
    if (marks[r][c - 1] !== '#' && marks[r - 1]?.[c] !== '#') extend(cell + 1);
  })(0);
  return solutions;
}

export const verdictOf = (solutions) => ['none', 'unique'][solutions.length] ?? 'multiple';

/** The marks that all of some solutions share. */
export const agreement = (solutions) =>
  solutions[0].map((line, r) =>
    [...line].map((mark, c) => (solutions.every((s) => s[r][c] === mark) ? mark : '?')).join(''),
  );

export const fits = (marks, solution) =>
  marks.every((line, r) => [...line].every((mark, c) => mark === '?' || mark === solution[r][c]));

const matrix = (rows, cols, cell) =>
  fc.array(fc.array(cell, { minLength: cols, maxLength: cols }), {
    minLength: rows,
    maxLength: rows,
  });

/** Grids up to 4x5 on about as many symbols as make all three verdicts common, with some blanks. */
export const smallGrids = fc.noBias(
  fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 5 }), fc.nat(2))
    .chain(([rows, cols, extra]) => {
      const symbol = fc.nat(Math.max(rows, cols, 2) - 2 + extra);
      return matrix(rows, cols, fc.option(symbol, { freq: 15 }));
    }),
);

/** A small grid with marks drawn from `spelling`. */
export const markedGrids = (spelling) =>
  smallGrids.chain((grid) =>
    fc
      .noBias(matrix(grid.length, grid[0].length, fc.constantFrom(...spelling)))
      .map((rows) => ({ grid, marks: rows.map((row) => row.join('')) })),
  );
