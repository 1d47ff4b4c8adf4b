import { describe, expect, test } from 'vitest';
import { eventually, PHONE, visit } from './app.js';

const figures = (app) => app.page.locator('.figures dd').allTextContents();
const place = (app, index) => app.page.locator('[data-place]').nth(index);
const places = (app) =>
  app.page.$$eval('[data-place]', (all) => all.map(({ ariaLabel }) => ariaLabel.split(': ')[1]));

async function newGame(app, choices, variant) {
  await app.press('New');
  for (const [label, value] of Object.entries(choices))
    await app.page.getByLabel(label, { exact: true }).selectOption(String(value));
  if (variant) await app.page.getByRole('radio', { name: variant }).check();
  await app.press('Play');
}

describe('Towers', () => {
  test('are played by dragging, tapping and keys, and refuse an illegal move', async () => {
    const app = await visit('#towers', PHONE);
    await newGame(app, { Disks: 2 });
    await eventually(() => figures(app)).toEqual(['0', '3']);
    await app.drag(place(app, 0), place(app, 1));
    await eventually(() => figures(app)).toEqual(['1', '2']);
    await app.keys('1', '2');
    await app.sees(/Disk 2 cannot lie on the smaller disk 1/);
    for (const peg of [0, 2]) await place(app, peg).tap();
    await app.press('Hint');
    await eventually(() => app.announced()).toBe('Hint. Move disk 1 from B to C.');
    await app.keys('2', '3');
    await app.sees('Solved in 3 moves');
    await app.sees('No way is shorter.');
  });

  test('count the fewest moves of each variant', async () => {
    const app = await visit('#towers');
    await newGame(app, { Disks: 10, Pegs: 4 });
    await eventually(() => figures(app)).toEqual(['0', '49']);
    await newGame(app, { Disks: 3, Pegs: 3 }, 'Adjacent');
    await eventually(() => figures(app)).toEqual(['0', '26']);
    await app.keys('1', '3');
    await app.sees(/not neighbours/);
  });

  test('finish from any position, with the call stack beside them', async () => {
    const app = await visit('#towers');
    await app.press('Watch a solution');
    await app.page.getByRole('slider').fill('8');
    await eventually(() => places(app)).toEqual(['empty', 'disks 3, 2, 1', 'disks 4']);
    const calls = await app.page
      .getByRole('region', { name: 'Call stack' })
      .getByRole('listitem')
      .allTextContents();
    expect(calls.slice(0, 3)).toEqual([
      '4 disks from A to C via B',
      '3 disks from B to C via A',
      '2 disks from B to A via C',
    ]);
    await app.press('Play on from here');
    await app.keys('2', '1');
    await eventually(() => figures(app)).toEqual(['9', '7']);
    await app.press('Finish');
    await app.page.getByLabel('Speed').selectOption('64');
    await app.press('Play', 'Keep these moves');
    await app.sees('Solved in 16 moves');
    await app.sees('It can be done in 15.');
  });

  test('keep the innermost call in view on a short screen', async () => {
    const app = await visit('#towers', { viewport: { width: 1024, height: 700 } });
    await newGame(app, { Disks: 12 });
    await app.press('Finish');
    const { y, height } = await app.page.locator('.calls li').last().boundingBox();
    expect(y + height).toBeLessThan(700);
  });

  test('are left clean by a restart in mid-animation', async () => {
    const app = await visit('#towers', { reducedMotion: 'no-preference' });
    await app.page.clock.install();
    await newGame(app, { Disks: 8 });
    await app.press('Finish');
    await eventually(async () => (await places(app))[1]).not.toBe('empty');
    await app.press('Restart');
    await app.page.clock.runFor(10_000);
    expect(await places(app)).toEqual(['disks 8, 7, 6, 5, 4, 3, 2, 1', 'empty', 'empty']);
    await app.keys('1', '2');
    await eventually(() => figures(app)).toEqual(['1', '254']);
  });

  test('jump to the first wrong move of a pasted list', async () => {
    const app = await visit('#towers');
    await app.paste('moves = [[1, 0, 1], [2, 0, 2], [1, 1, 0], [1, 0, 1], [2, 2, 1], [1, 1, 2]]');
    await app.press('Check');
    await app.sees(/Move 5, on line 1, breaks a rule/);
    expect(await places(app)).toEqual(['disks 4, 3', 'disks 1', 'disks 2']);
    await app.press('Move 3 is wasted');
    await eventually(() => app.page.getByRole('slider').inputValue()).toBe('2');
  });
});

describe('Grid', () => {
  test('warns when stuck, goes back, and is won by keys and by dragging', async () => {
    const app = await visit('#grid');
    await newGame(app, { Rows: 2, Columns: 2 });
    await eventually(() => figures(app)).toEqual(['0', '4', '2']);
    await app.drag(place(app, 0), place(app, 3));
    await app.sees(/Disk 1 reached the goal before/);
    await app.press('Back to before the dead end');
    await eventually(() => places(app)).toEqual(['disk 2', 'disk 1', 'empty', 'empty']);
    await app.press('Hint');
    await app.sees('Move disk 2 from (1,1) to (2,1).');
    await place(app, 0).focus();
    await app.keys('Space', 'ArrowDown', 'ArrowRight', 'Space');
    await eventually(() => places(app)).toEqual(['empty', 'disk 1', 'empty', 'disk 2']);
    await app.drag(place(app, 1), place(app, 3));
    await app.sees('Solved in 4 moves');
  });

  test('animates a solution, and says when there is none', async () => {
    const app = await visit('#grid');
    await app.press('Watch a solution');
    await app.page.getByLabel('Speed').selectOption('16');
    await app.press('Play');
    await app.sees('Done in 20 moves.');
    expect((await places(app)).at(-1)).toBe('disk 1 on 4 others');
    await newGame(app, { Disks: 6 });
    await app.sees(/at most 5 disks, so 6 disks cannot cross/);
  });
});
