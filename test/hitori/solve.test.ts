import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { Random } from '../../src/core/random.js';
import { check, count, explain, fromGrid, grade, hint, solve } from '../../src/hitori/index.js';
import { KEPT, UNDECIDED } from '../../src/hitori/marks.js';
import { literal } from '../../src/hitori/solver/literal.js';
import { startSearch } from '../../src/hitori/solver/search.js';
import {
  bruteSolutions,
  digits,
  filled,
  fits,
  letters,
  markedGrids,
  smallGrids,
  verdictOf,
} from '../support/brute.js';
import { clingoSolutions } from '../support/clingo.js';

const SEEDED = { seed: 1, numRuns: 1500 };

function randomGrid(seed, side, symbols) {
  const random = new Random(seed);
  return filled(side, side, () => random.below(symbols));
}

test('verdicts, solutions and counts equal brute force', () => {
  const verdicts = new Set();
  const agrees = (grid) => {
    const all = bruteSolutions(grid);
    const { verdict, solutions, differences } = solve(fromGrid(grid));
    verdicts.add(verdict);
    expect(verdict).toBe(verdictOf(all));
    expect(new Set(solutions.map(String)).size).toBe(Math.min(all.length, 2));
    for (const solution of solutions) expect(all.map(String)).toContain(String(solution));
    expect(differences.length > 0).toBe(verdict === 'multiple');
    for (const [r, c] of differences) {
      expect(solutions[0][r - 1][c - 1]).not.toBe(solutions[1][r - 1][c - 1]);
    }
    expect(count(fromGrid(grid))).toEqual({ verdict, count: BigInt(all.length) });
  };
  fc.assert(fc.property(smallGrids, agrees), SEEDED);
  expect(verdicts.size).toBe(3);
});

test('marks narrow the solutions', () => {
  const agrees = ({ grid, marks }) => {
    const fitting = bruteSolutions(grid).filter((solution) => fits(marks, solution));
    const { verdict, solutions } = solve(fromGrid(grid), { marks });
    expect(verdict).toBe(verdictOf(fitting));
    for (const solution of solutions) expect(fitting.map(String)).toContain(String(solution));
  };
  fc.assert(fc.property(markedGrids('#..?????????'), agrees), SEEDED);
});

test('check accepts exactly the solutions', () => {
  const agrees = ({ grid, marks }) => {
    const all = bruteSolutions(grid);
    const expected = all.map(String).includes(String(marks)) ? 'correct' : 'wrong';
    expect(check(fromGrid(grid), marks).verdict).toBe(expected);
    if (all.length > 0) expect(check(fromGrid(grid), all[0]).verdict).toBe('correct');
  };
  fc.assert(fc.property(markedGrids('#...'), agrees), SEEDED);
});

test.each([
  [
    '.#../...#/....',
    'duplicate',
    [
      [2, 1],
      [3, 1],
    ],
  ],
  [
    '##??/????/????',
    'adjacent',
    [
      [1, 1],
      [1, 2],
    ],
  ],
  [
    '?#??/#???/????',
    'split',
    [
      [1, 2],
      [2, 1],
    ],
  ],
])('check names what %s breaks', (marks, rule, cells) => {
  const { faults } = check(fromGrid(digits('4212/2132/2241')), marks.split('/'));
  expect(faults).toContainEqual({ rule, cells, text: expect.any(String) });
});

test('marks that break no rule yet are unfinished', () => {
  const checked = check(fromGrid(digits('4212/2132/2241')), ['#???', '????', '????']);
  expect(checked).toEqual({ verdict: 'unfinished', faults: [] });
});

test('blank squares have the published numbers of shadings', () => {
  const counts = [1, 2, 3, 4, 5, 6].map((n) => count(fromGrid(filled(n, n, () => null))).count);
  expect(counts).toEqual([1n, 5n, 39n, 562n, 20_297n, 1_646_096n]);
});

test('clingo agrees on larger grids', async () => {
  const verdicts = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const side = 6 + (seed % 10);
    const grid = randomGrid(seed, side, side * (2 + (seed % 3)));
    const { verdict, solutions } = solve(fromGrid(grid));
    verdicts.add(verdict);
    expect(verdict).toBe(verdictOf(await clingoSolutions(grid)));
    for (const solution of solutions) expect(check(fromGrid(grid), solution).faults).toEqual([]);
  }
  expect([...verdicts]).toEqual(expect.arrayContaining(['none', 'multiple']));
});

test('a search that runs out of time says unknown', () => {
  const blank = fromGrid(filled(40, 40, () => null));
  expect(count(blank, { timeout: 0.05 })).toEqual({ verdict: 'unknown', count: null });
  const large = fromGrid(randomGrid(1, 300, 3000));
  expect(solve(large, { timeout: 1e-9 })).toMatchObject({ verdict: 'unknown', solutions: [] });
});

test('a search that restarts and forgets clauses still agrees with clingo', async () => {
  const grid = letters('ab.b.a.c/....d.ed/fg.h.i.g/f.j.j.e./.k.h.i.c/..l.l.l./.k.h.m.m/n.o.o.n.');
  const search = startSearch(fromGrid(grid));
  const { trail } = search;
  // No known puzzle learns enough clauses to forget any, so one rule is stated many times.
  expect([trail.marks[0], trail.marks[1]]).toEqual([UNDECIDED, UNDECIDED]);
  for (let copy = 0; copy < 5000; copy++) trail.watch([literal(0, KEPT), literal(1, KEPT)]);
  expect(search.run(new Budget())).toBe('exhausted');
  expect(trail.clauses.length).toBeLessThan(5000);
  expect(await clingoSolutions(grid)).toEqual([]);
});

test('arguments of the wrong kind are refused, never ignored', () => {
  const puzzle = fromGrid(digits('12/21'));
  const marks = ['#?', '??'];
  const usage = expect.objectContaining({ code: 'usage' });
  for (const ask of [solve, count, explain, grade]) {
    for (const options of [null, 5, marks]) expect(() => ask(puzzle, options)).toThrow(usage);
    expect(() => ask(JSON.parse(JSON.stringify(puzzle)))).toThrow('fromGrid');
  }
  expect(() => hint(puzzle, marks, null)).toThrow(usage);
  expect(() => solve(puzzle, { marks: '' })).toThrow('Marks are a list');
  expect(() => fromGrid([[1n]])).toThrow('holds a bigint');
});
