import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board } from '../../src/hitori/explain/board.js';
import { Spotter } from '../../src/hitori/explain/spotter.js';
import { requestOf } from '../../src/hitori/generate/request.js';
import { everyTwoRowPuzzle } from '../../src/hitori/generate/two-rows.js';
import { fromGrid, generate, grade, solve, toGrid } from '../../src/hitori/index.js';
import { TECHNIQUES } from '../../src/hitori/internal.js';
import { bruteSolutions, filled, transposed } from '../support/brute.js';
import { file, hanori, records } from '../support/cli.js';
import { clingoSolutions } from '../support/clingo.js';

const GRADES = ['easy', 'medium', 'hard', 'expert'];
const gridOf = (text) => text.split('/').map((row) => [...row].map((n) => Number(n) || null));
const THEME = filled(9, 9, (row, col) => (row === col ? 7 : row === 0 ? col + 1 : null));

function expectKeeps(grid, theme) {
  expect(grid).toEqual(
    filled(grid.length, grid[0].length, (row, col) => theme[row][col] ?? expect.anything()),
  );
}

function refusal(options) {
  try {
    return generate({ seed: 1, ...options });
  } catch (error) {
    return error;
  }
}

describe('a theme', () => {
  test.each(GRADES)('is filled to a %s puzzle, as clingo confirms', async (wanted) => {
    for (const symmetric of [false, true]) {
      const { grid, solution } = generate({ fill: THEME, grade: wanted, symmetric, seed: 1 });
      expectKeeps(grid, THEME);
      expect(await clingoSolutions(grid)).toEqual([solution]);
      expect(grade(fromGrid(grid)).grade).toBe(wanted);
      const cells = [...solution.join('')];
      if (symmetric) expect(cells).toEqual(cells.toReversed());
    }
  });

  test('may be most of a puzzle, with or without its shading', () => {
    for (let seed = 1; seed <= 12; seed++) {
      const { grid, solution } = generate({ rows: 8, cols: 10, seed });
      const fill = grid.map((line, row) =>
        line.map((n, col) => ((row * 3 + col) % 4 < seed % 4 ? n : null)),
      );
      const shading = seed > 6 ? solution : undefined;
      const made = generate({ fill, shading, seed });
      expectKeeps(made.grid, fill);
      expect(solve(fromGrid(made.grid)).solutions).toEqual([shading ?? made.solution]);
    }
  });

  test.each(['easy', 'medium', 'hard'])('may be nine tenths of a large %s puzzle', (wanted) => {
    for (let seed = 1; seed <= 6; seed++) {
      const options = { grade: wanted, symmetric: seed > 4, seed };
      const fill = generate({ rows: 20, ...options }).grid.map((line, row) =>
        line.map((n, col) => ((row * 3 + col) % 10 ? n : null)),
      );
      const { grid, solution } = generate({ fill, ...options });
      expectKeeps(grid, fill);
      expect(solve(fromGrid(grid))).toMatchObject({ verdict: 'unique', solutions: [solution] });
      expect(grade(fromGrid(grid)).grade).toBe(wanted);
      const cells = [...solution.join('')];
      if (options.symmetric) expect(cells).toEqual(cells.toReversed());
    }
  });

  test('of nine tenths nearly always leaves a fifth of the shaded cells to hard steps', () => {
    let earned = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const fill = generate({ rows: 25, grade: 'hard', seed }).grid.map((line, row) =>
        line.map((n, col) => ((row * 3 + col) % 10 ? n : null)),
      );
      const { grid, solution } = generate({ fill, grade: 'hard', seed });
      const board = new Board(fromGrid(grid));
      new Spotter(board).exhaust();
      if (board.shadedCount <= 0.8 * solution.join('').match(/#/g).length) earned++;
    }
    expect(earned).toBeGreaterThanOrEqual(18);
  });

  test('is filled even where its blanks must give much away', () => {
    const fill = gridOf('.492218/6857294/35.14../16.897./7712319/9434682/57.83.5/523.761/596686.');
    const { grid, solution } = generate({ fill, grade: 'hard', symmetric: true, seed: 1 });
    expectKeeps(grid, fill);
    expect(solve(fromGrid(grid))).toMatchObject({ verdict: 'unique', solutions: [solution] });
    expect(grade(fromGrid(grid)).grade).toBe('hard');
  });

  test('of letters is filled with letters, and blanks spare it', () => {
    const fill = filled(6, 6, (row, col) => (row === 2 ? 'HITORI'[col] : null));
    expect(generate({ fill, seed: 1 }).grid.flat().join('')).toMatch(/^[A-Z]{36}$/);
    expect(generate({ fill, seed: 1, blanks: true }).grid[2]).toEqual([...'HITORI']);
  });

  test('may leave part of the shading open', () => {
    const shading = filled(7, 7, (row, col) => (row === 3 ? '#.#.#.#'[col] : '?')).map((row) =>
      row.join(''),
    );
    expect(generate({ shading, seed: 1 }).solution[3]).toBe('#.#.#.#');
  });

  test.each([
    [{ fill: gridOf('1111./2..../...../..3..') }, /no solution/, '1,1 1,2 1,3 1,4'],
    [{ fill: gridOf('111./..../..../222.'), symmetric: true }, /no symmetric/],
    [{ shading: ['##..', '....', '....'] }, /share an edge/, '1,1 1,2'],
    [{ shading: ['.#..', '#...', '....'] }, /cut/, '1,2 2,1'],
    [{ shading: ['#..', '..#', '...'] }, /second solution/, '3,1'],
    [{ shading: ['..???', '..???', '?...?', '?...?', '?...?'] }, /second solution/, '1,1 4,3 5,3'],
    [{ shading: ['.#..', '...#', '#...'], symmetric: true }, /not symmetric/, '1,2 2,4 3,1'],
    [{ shading: ['.#..', '...#', '#...'], fill: gridOf('1.1./..../....') }, /both kept/, '1,1 1,3'],
    [{ shading: ['.#..', '...#', '#...'], fill: gridOf('1234/.3../.4..') }, /No kept cell/, '1,2'],
  ])('that cannot work gets the reason and the cells (%#)', (options, reason, cells) => {
    const error = refusal(options);
    expect([error.code, error.message]).toEqual(['impossible', expect.stringMatching(reason)]);
    if (cells) expect(error.cells.join(' ')).toBe(cells);
  });

  test('is called impossible only when no filling works, by brute force', () => {
    const outcomes = new Set();
    const cells = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 9, maxLength: 9 });
    const property = fc.property(
      cells,
      fc.shuffledSubarray([...Array(9).keys()], { minLength: 3, maxLength: 3 }),
      (symbols, blanks) => {
        const gridWith = (fills) =>
          filled(3, 3, (row, col) =>
            blanks.includes(3 * row + col)
              ? fills[blanks.indexOf(3 * row + col)]
              : symbols[3 * row + col],
          );
        const fillings = Array.from({ length: 27 }, (_, n) =>
          gridWith([n % 3, Math.floor(n / 3) % 3, Math.floor(n / 9)].map((digit) => digit + 1)),
        );
        const works = fillings.some(
          (grid) => bruteSolutions(grid).length === 1 && grade(fromGrid(grid)).grade === 'medium',
        );
        const { verdict, code } = refusal({ fill: gridWith([null, null, null]), timeout: 10 });
        outcomes.add(verdict ?? code);
        expect(verdict ?? code).toBe(works ? 'unique' : 'impossible');
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect(outcomes.size).toBe(2);
  });
});

test.each(TECHNIQUES)('a puzzle can be made to need $name', ({ name, grade: wanted }) => {
  const { grid, solution } = generate({ rows: 7, needs: name, seed: 1, timeout: 100 });
  const graded = grade(fromGrid(grid));
  expect([graded.grade, graded.techniques[name] > 0]).toEqual([wanted, true]);
  expect(solve(fromGrid(grid)).solutions).toEqual([solution]);
});

test.each([
  [30, 30, 'short what-if'],
  [40, 40, 'linked twins'],
  [20, 20, 'nested what-if'],
  [6, 30, 'nested what-if'],
])('a %ix%i can be made to need %s', (rows, cols, needs) => {
  const { grid, solution } = generate({ rows, cols, needs, seed: 1, timeout: 100 });
  expect(grade(fromGrid(grid)).techniques[needs]).toBeGreaterThan(0);
  expect(solve(fromGrid(grid))).toMatchObject({ verdict: 'unique', solutions: [solution] });
});

test('a technique goes with a theme and a higher grade, but not a lower one', () => {
  const { grid } = generate({ fill: THEME, needs: 'corner-quad', grade: 'hard', seed: 1 });
  expectKeeps(grid, THEME);
  expect(grade(fromGrid(grid))).toMatchObject({
    grade: 'hard',
    techniques: { 'corner quad': expect.anything() },
  });
  expect(refusal({ rows: 8, needs: 'long what-if', grade: 'hard' }).code).toBe('impossible');
  expect(refusal({ rows: 8, needs: 'guessing' }).code).toBe('usage');
});

describe('two rows', () => {
  test.each([
    { rows: 2, cols: 6, grade: 'expert' },
    { rows: 7, cols: 2, grade: 'expert', symmetric: true },
    { rows: 2, cols: 40, grade: 'easy', symmetric: true },
    { rows: 2, cols: 40, needs: 'nested what-if' },
  ])('%j is proved impossible', (options) => expect(refusal(options).code).toBe('impossible'));

  /** Which cells are twins, which is all that tells one puzzle from another. */
  const twinsOf = (grid) =>
    [...grid, ...transposed(grid)].map((line) => line.map((n) => line.indexOf(n)).join('')).join();
  const listed = (cols, options) => {
    const all = new Set();
    for (const puzzle of everyTwoRowPuzzle(requestOf({ rows: 2, cols, seed: 1, ...options }))) {
      const grid = toGrid(puzzle);
      all.add(twinsOf(grid)).add(twinsOf(grid.toReversed()));
    }
    return all;
  };

  test('the list of all puzzles misses no unique one', () => {
    const all = listed(5);
    const row = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 5, maxLength: 5 });
    const grids = fc.sample(fc.tuple(row, row), { seed: 1, numRuns: 20_000 });
    const unique = grids.filter((grid) => solve(fromGrid(grid)).verdict === 'unique');
    expect(unique.length).toBeGreaterThan(300);
    expect(unique.filter((grid) => !all.has(twinsOf(grid)))).toEqual([]);
  });

  test('nor does the shorter list for expert ones', () => {
    const request = { grade: 'expert', symmetric: true };
    const all = listed(8, request);
    for (let index = 0; index < 3; index++) {
      expect(
        all.has(twinsOf(generate({ rows: 2, cols: 8, seed: 1, index, ...request }).grid)),
      ).toBe(true);
    }
  });
});

test.each([
  '.#..\n...#\n#...\n',
  '\ufeffMine\r\n- x - -\r\n- - - x\r\nx - - -\r\n',
  '⬜⬛\ufe0f⬜⬜\n⬜⬜⬜⬛\n⬛⬜⬜⬜\n',
  'white,black,white,white\nwhite,white,white,black\nblack,white,white,white\n',
])('the command takes its size from the shading %j', (text) => {
  const { stdout } = hanori(['hitori', 'generate', '--shading', file(text), '--json']);
  expect(records(stdout)[0].solution).toEqual(['.#..', '...#', '#...']);
});

test('the command says how it read 0 and 1, and takes the flag that it advises', () => {
  const { stderr } = hanori('hitori generate --shading 0100/0001/1000 --seed 1');
  expect(stderr).toMatch(/^hanori: Read "1" as shaded\..*--shaded/);
  const told = hanori('hitori generate --shading 1011/1110/0111 --shaded 0 --seed 1 --json');
  expect(told.stderr).toBe('');
  expect(JSON.parse(told.stdout).solution).toEqual(['.#..', '...#', '#...']);
});

test('the command exits 1 for a theme that cannot work', () => {
  const { status, stderr } = hanori(['hitori', 'generate', '--fill', '1111/..../....']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('row 1, columns 1, 2, 3 and 4')]);
  expect(hanori('hitori generate').status).toBe(2);
});
