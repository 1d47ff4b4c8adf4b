// Replays explanations from the three rules, knowing nothing of any technique.
import { expect } from 'vitest';
import { connected, filled } from './brute.js';

const OPPOSITE = { '#': '.', '.': '#' };

/** The rules broken by some marks, given as [row, col, mark], with all other cells left open. */
function brokenRules(grid, marked) {
  const rules = new Set();
  for (const [r, c, mark] of marked) {
    for (const [row, col, other] of marked) {
      if (other !== mark || (r === row && c === col)) continue;
      const symbol = grid[r - 1][c - 1];
      const twins =
        (r === row || c === col) && symbol !== null && symbol === grid[row - 1][col - 1];
      if (mark === '.' && twins) rules.add('duplicate');
      if (mark === '#' && Math.abs(r - row) + Math.abs(c - col) === 1) rules.add('adjacent');
    }
  }
  const board = filled(grid.length, grid[0].length, () => '.');
  for (const [r, c, mark] of marked) board[r - 1][c - 1] = mark;
  if (rules.size === 0 && !connected(board)) rules.add('split');
  return [...rules];
}

/** Whether every way to mark the undecided ones of `cells` breaks a rule among `cells` alone. */
function hopeless(grid, cells) {
  const open = cells.findIndex(([, , mark]) => mark === '?');
  if (open < 0) return brokenRules(grid, cells).length > 0;
  const [r, c] = cells[open];
  return [...'#.'].every((mark) => hopeless(grid, cells.with(open, [r, c, mark])));
}

const withMarks = (marks, cells) => cells.map(([r, c]) => [r, c, marks[r - 1][c - 1]]);

export function expectFault(grid, marks, { rule, cells }) {
  const marked = withMarks(marks, cells);
  expect(marked.map(([, , mark]) => mark)).not.toContain('?');
  expect(brokenRules(grid, marked)).toContain(rule);
}

/** Checks that each step follows from the cells it cites, and returns the marks after the last. */
export function replay(grid, steps, start = grid.map((row) => '?'.repeat(row.length))) {
  const marks = start.map((row) => [...row]);
  for (const { shade, keep, because, whatIf, text } of steps) {
    const decided = [...shade.map((cell) => [...cell, '#']), ...keep.map((cell) => [...cell, '.'])];
    expect(decided.length, text).toBeGreaterThan(0);
    for (const [r, c, mark] of decided) {
      expect(marks[r - 1][c - 1], text).toBe('?');
      const supposed = marks.with(r - 1, marks[r - 1].with(c - 1, OPPOSITE[mark]));
      if (whatIf) {
        expect([whatIf.cell, whatIf.assume]).toEqual([[r, c], mark === '#' ? 'kept' : 'shaded']);
        expectFault(grid, replay(grid, whatIf.chain, supposed), whatIf.fault);
      } else {
        const cited = [[r, c], ...because.filter(([row, col]) => row !== r || col !== c)];
        expect(hopeless(grid, withMarks(supposed, cited)), text).toBe(true);
      }
    }
    for (const [r, c, mark] of decided) marks[r - 1][c - 1] = mark;
  }
  return marks.map((row) => row.join(''));
}
