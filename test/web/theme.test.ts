// Designing a puzzle in the editor: locks, a drawn shading, Fill the rest, Another, and typos.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromGrid, generate, grade, repair, solve, toGrid } from '../../src/hitori/index.js';
import { ROOT } from '../support/cli.js';
import { centreOf, eventually, isInView, SMALL, SMALL_PHONES, visit } from './app.js';
import { clippedTexts } from './clipping.js';

const blank = (side) => Array(side).fill(Array(side).fill(null));
const fixture = (name) => JSON.parse(readFileSync(join(ROOT, 'test/fixtures', name), 'utf8'));
const indexesOf = (changes, cols) => [
  ...new Set(changes.map(({ cell: [row, col] }) => (row - 1) * cols + col - 1)),
];

/** The editor, on a draft as version 1.0 stored it. */
function visitDraft(grid, options) {
  const saves = { 'hanori:draft': { version: 1, data: { entries: [grid], at: 1 } } };
  return visit('#editor', { saves, ...options });
}

/** Runs `action`, and gives the puzzle that takes the draft's place. */
async function filledBy(app, action) {
  const before = await app.symbols();
  await action();
  await eventually(() => app.symbols()).not.toBe(before);
  await app.sees(/^One solution, graded/);
  return app.puzzle();
}

test('a theme is typed, drawn and filled by keyboard, and each step is undone in one', async () => {
  const app = await visitDraft(blank(7));
  await app.page.getByRole('grid').focus();
  await app.page.keyboard.type('2027');
  await app.keys('ArrowDown', 'ArrowDown', '#', 'End', '#', '#');
  await eventually(() => app.cellsWith('kept')).toEqual([20]);
  const drawn = await app.labels();
  const fitsTheme = (puzzle) => {
    const { verdict, solutions } = solve(puzzle);
    expect([verdict, toGrid(puzzle)[0].slice(0, 4)]).toEqual(['unique', [2, 0, 2, 7]]);
    expect(solutions[0][2]).toMatch(/#..$/);
    expect([solutions[0][2][6], grade(puzzle).grade]).toEqual(['.', 'medium']);
  };

  fitsTheme(await filledBy(app, () => app.keys('Control+Enter')));
  expect(await app.cellsWith('locked')).toEqual([0, 1, 2, 3]);
  const first = await app.labels();
  fitsTheme(await filledBy(app, () => app.press('Another')));

  await app.page.reload();
  await app.press('Undo');
  await eventually(() => app.labels()).toEqual(first);
  await app.press('Undo');
  await eventually(() => app.labels()).toEqual(drawn);
});

test('Fill takes a grade, a technique and symmetry, or a whole drawn solution', async () => {
  const app = await visitDraft(blank(6));
  await app.press('Fill');
  await app.page.getByLabel('Hard').check();
  await app.page.getByLabel('A technique').selectOption('twin exits');
  await app.page.getByLabel('Symmetric').check();
  const puzzle = await filledBy(app, () => app.press('Fill the rest'));
  expect(grade(puzzle)).toMatchObject({
    grade: 'hard',
    techniques: { 'twin exits': expect.any(Number) },
  });
  const signs = [...solve(puzzle).solutions[0].join('')];
  expect(signs).toEqual(signs.toReversed());

  await app.press('Shade');
  for (const [cell, sign] of signs.entries()) if (sign === '#') await app.cell(cell).click();
  await app.press('Fill');
  await app.page.getByLabel('Medium').check();
  await app.page.getByLabel('Shade no other cell').check();
  const other = await filledBy(app, () => app.press('Another'));
  expect([solve(other).solutions, grade(other).grade]).toEqual([solve(puzzle).solutions, 'medium']);
});

test('a theme that cannot work gets the reason and its cells, and stays as it was', async () => {
  const app = await visitDraft(blank(6));
  await app.cell(0).click();
  await app.page.keyboard.type('3333');
  const typed = await app.labels();
  await app.press('Fill', 'Fill the rest');
  await app.sees(/leaves no solution/);
  expect(await app.cellsWith('breaks a rule')).toEqual([0, 1, 2, 3]);
  await app.keys('Escape');
  await eventually(() => app.labels()).toEqual(typed);
  await app.press('Shade');
  for (const cell of [20, 21]) await app.cell(cell).click();
  await app.sees('Shaded cells touch');
});

test('a slow fill can be cancelled, and an edit ends it too', async () => {
  const { grid } = generate({ rows: 12, grade: 'easy', seed: 1 });
  // Too few blanks to make it expert, and too many to prove that.
  const app = await visitDraft(grid.with(0, [...Array(5).fill(null), ...grid[0].slice(5)]));
  await app.press('Fill');
  await app.page.getByLabel('Expert').check();
  await app.press('Fill the rest');
  await app.sees('Filling…');
  await app.press('Cancel');
  await app.button('Backspace').waitFor();
  await app.keys('Control+Enter');
  await app.sees('Filling…');
  // The mark falls between the two digits of one symbol, and must outlast them.
  await app.page.keyboard.type('1#2');
  await app.button('Backspace').waitFor();
  await eventually(async () => (await app.labels())[0]).toMatch(/^12, shaded/);
});

test('Repair and the typos leave locked symbols alone', async () => {
  const app = await visit('#editor');
  await app.button('Repair it').waitFor();
  const before = toGrid(await app.puzzle()).flat();
  const suspects = await app.cellsWith('typo');
  expect(suspects).toEqual(indexesOf(repair(await app.puzzle()).changes, 6));
  const offer = await app.page.locator('.card-text').textContent();
  const [, row, col] = /The repair changes row (\d), column (\d)/.exec(offer);
  const locked = [...new Set([(row - 1) * 6 + (col - 1), 23, 35])];
  await app.press('Lock');
  for (const cell of locked) await app.cell(cell).click();
  await app.press('Lock');
  await app.button('Repair it').waitFor();
  expect(await app.cellsWith('typo')).toEqual(suspects.filter((cell) => !locked.includes(cell)));
  const after = toGrid(await filledBy(app, () => app.press('Repair it'))).flat();
  expect(locked.map((cell) => after[cell])).toEqual(locked.map((cell) => before[cell]));
  await app.press('Lock', 'Lock all', 'Fill', 'Another');
  await app.sees('Every symbol is locked');
});

/** A generated 8x8, and a slip in its first row that leaves no solution. */
function mistyped() {
  const { grid } = generate({ rows: 8, seed: 'typo' });
  const slips = grid[0].map((symbol, col) => grid.with(0, grid[0].with(col, (symbol % 8) + 1)));
  const col = slips.findIndex((slip) => solve(fromGrid(slip)).verdict === 'none');
  return { grid, col, slip: slips[col] };
}

test.each(SMALL_PHONES)('a typo is found and mended by touch at $viewport', async (phone) => {
  const { grid, col, slip } = mistyped();
  const app = await visitDraft(slip.with(7, slip[7].with(7, null)), phone);
  await app.sees('1 cell to go');
  expect(await app.page.locator('.card, .suspect').count()).toBe(0);
  await app.cell(63).tap();
  await app.button(String(grid[7][7])).tap();
  await app.button('Show why').waitFor();
  const suspects = indexesOf(repair(fromGrid(slip)).changes, 8);
  expect(await app.cellsWith('typo')).toEqual(suspects);
  for (const name of ['Find the typo', 'Show why'])
    expect(await isInView(app.button(name))).toBe(true);
  await app.button('Find the typo').tap();
  for (let rank = 0; suspects[rank] !== col; rank++) await app.button('Next suspect').tap();
  await app.sees(`A typo at row 1, column ${col + 1}?`);
  await app.button(`(1,${col + 1}) ${slip[0][col]} → ${grid[0][col]}`).tap();
  await app.sees(/^One solution/);
  expect(toGrid(await app.puzzle())).toEqual(grid);
});

test.each(SMALL_PHONES)(
  'the tools work by touch, in view and still, at $viewport',
  async (phone) => {
    const app = await visitDraft(generate({ rows: 7, seed: 1 }).grid, phone);
    const board = app.page.getByRole('grid');
    await app.sees(/^One solution/);
    const place = await board.boundingBox();
    const isAllInView = async (name) => {
      await app.button(name).waitFor();
      for (const part of [board, app.page.locator('.card'), app.button(name)])
        expect(await isInView(part)).toBe(true);
    };
    await app.button('Lock').tap();
    await app.touch(await Promise.all([0, 1, 2].map((cell) => centreOf(app.cell(cell)))));
    await eventually(() => app.cellsWith('locked')).toEqual([0, 1, 2]);
    await isAllInView('Unlock all');
    expect(await board.boundingBox()).toEqual(place);
    await app.button('Undo').tap();
    await eventually(() => app.cellsWith('locked')).toEqual([]);
    await app.button('Shade').tap();
    await app.cell(24).tap();
    await eventually(() => app.cellsWith('shaded')).toEqual([24]);
    await isAllInView('Clear the shading');
    expect(await board.boundingBox()).toEqual(place);
    await app.button('Fill').tap();
    await filledBy(app, () => app.button('Another').tap());
    // A verdict that names many techniques takes room from the board, and shows whole.
    await isAllInView('Another');
    expect(await app.page.evaluate(clippedTexts)).toEqual([]);
  },
);

test('drafts of versions 2 and 3 open whole, with their histories', async () => {
  const older = await visit('#editor', { saves: fixture('saves-draft-version-2.json') });
  await eventually(() => older.symbols()).toBe('11a12blank');
  await older.press('Undo', 'Undo');
  await eventually(() => older.symbols()).toBe('1112');

  const app = await visit('#editor', { saves: fixture('saves-draft-version-3.json') });
  await app.button('Another').waitFor();
  expect([await app.symbols(), await app.marks()]).toEqual([SMALL.symbols, '.#..o.......']);
  expect(await app.cellsWith('locked')).toEqual([0, 11]);
  await app.press('Redo');
  await eventually(async () => (await app.labels())[11]).toMatch(/^x, .*locked/);
  await app.press('Undo', 'Undo', 'Undo');
  await app.sees('11 cells to go');
  expect([await app.marks(), await app.cellsWith('locked')]).toEqual(['.#..o.......', []]);
});
