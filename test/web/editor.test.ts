import { expect, test } from 'vitest';
import { construct, fromGrid, solve } from '../../src/hitori/index.js';
import { hanori } from '../support/cli.js';
import { eventually, visit } from './app.js';

test('an ambiguous draft is repaired, exported in every format and played', async () => {
  const app = await visit('#editor');
  await app.sees('Several solutions');
  const before = await app.puzzle();
  const differing = solve(before).differences.map(([row, col]) => (row - 1) * 6 + col - 1);
  expect(await app.cellsWith('differs')).toEqual(differing);
  await app.press('Repair it');
  await app.sees(/One solution, graded/);
  expect(solve(await app.puzzle()).verdict).toBe('unique');

  const symbols = await app.symbols();
  await app.press('Export');
  const format = app.page.getByLabel('Export as');
  await format.waitFor();
  const names = await format.locator('option').evaluateAll((all) => all.map(({ value }) => value));
  expect(names).toHaveLength(9);
  for (const name of names) {
    await format.selectOption(name);
    const { stdout } = hanori(['hitori', 'convert', `6x6:${symbols}`, '--to', name]);
    await eventually(() => app.page.getByRole('textbox').last().inputValue()).toBe(stdout);
  }
  await app.press('Close', 'Play it');
  await app.page.getByRole('grid', { name: 'Hitori board' }).waitFor();
  expect(await app.symbols()).toBe(symbols);
});

test('a typed draft with no solution shows why', async () => {
  const app = await visit('#editor');
  await app.page.getByLabel('Rows').selectOption('2');
  await app.page.getByLabel('Columns').selectOption('2');
  await app.cell(0).click();
  await app.page.keyboard.type('1111');
  await app.sees(/forced step/);
  expect(await app.cellsWith('breaks a rule')).not.toEqual([]);
  await app.press('Step through why');
  await app.page.getByRole('slider').press('End');
  await app.page.locator('.card h2', { hasText: 'No solution' }).waitFor();
  await app.press('Undo');
  await eventually(() => app.symbols()).toBe('1113');
});

test('rows are typed with or without separators, and Backspace takes a slip back', async () => {
  const app = await visit('#editor');
  const start = async (count) =>
    (await app.labels())
      .slice(0, count)
      .map((label) => label.split(',')[0])
      .join(' ');
  await app.page.getByLabel('Columns').selectOption('12');
  await app.cell(0).click();
  await app.page.keyboard.type('1 2 10,3 . 45');
  await app.keys('Backspace', 'x');
  await eventually(() => start(7)).toBe('1 2 10 3 blank 4 x');
  await app.cell(0).click();
  await app.page.getByLabel('Symbol at row 1, column 1').focus();
  await app.page.keyboard.type('ox\nhen');
  await eventually(() => start(3)).toBe('ox hen 10');
});

test('the constructed 38x38 can be edited, two digits to a cell', async () => {
  const { grid } = construct({ size: 38 });
  const app = await visit('#editor');
  await app.paste(JSON.stringify(grid));
  await app.sees(/^One solution/);
  await app.page.getByRole('grid').focus();
  await app.page.keyboard.type('3712');
  await eventually(async () => (await app.labels()).slice(0, 2).join()).toMatch(/^37,.*,12,/);
  const { verdict } = solve(fromGrid(grid.with(0, grid[0].with(0, 37).with(1, 12))));
  await app.sees(
    { unique: 'One solution', multiple: 'Several solutions', none: 'No solution' }[verdict],
  );
});
