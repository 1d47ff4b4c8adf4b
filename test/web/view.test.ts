import { describe, expect, test } from 'vitest';
import { generate } from '../../src/hitori/index.js';
import { eventually, fragmentOf, isInView, SMALL, SMALL_PHONES, visit, visitSmall } from './app.js';

const LARGE = generate({ rows: 25, seed: 1 });

/** Checks that the board, the tools and the card all show, and gives where the tools stand. */
async function seesAll(app) {
  for (const part of ['[role=grid]', '.tools', '.card'])
    await eventually(async () => [part, await isInView(app.page.locator(part))]).toEqual([
      part,
      true,
    ]);
  return app.page.locator('.tools').boundingBox();
}

describe.each(SMALL_PHONES)('at $viewport.width by $viewport.height', (phone) => {
  test('the board shows with each message of a game, and no button moves', async () => {
    const app = await visitSmall(phone);
    await app.press('Hint');
    const tools = await seesAll(app);
    const corners = new Set();
    for (const next of ['Name the technique', 'Show the step', 'Make the move']) {
      expect(await seesAll(app)).toEqual(tools);
      const { x, y, width } = await app.button(next).boundingBox();
      corners.add(`${Math.round(x + width)} ${y}`);
      await app.press(next);
    }
    expect(corners.size).toBe(1);
    await app.press('Restart', 'Walk through it');
    await app.page.getByRole('slider').waitFor();
    expect(await seesAll(app)).toEqual(tools);
    await app.press('Close');
    for (const [cell, mark] of [...SMALL.solution].entries())
      if (mark === '#') await app.cell(cell).click();
    await app.sees(/^Solved/);
    expect(await seesAll(app)).toEqual(tools);
  });

  test('the editor shows its board with the pad and the verdict, and then with the reason', async () => {
    const app = await visit('#editor', phone);
    await app.paste(JSON.stringify(Array(12).fill(Array(12).fill(1))));
    await app.button('Show why').waitFor();
    const tools = await seesAll(app);
    expect(await isInView(app.page.locator('.pad'))).toBe(true);
    await app.press('Show why');
    await app.page.getByRole('slider').waitFor();
    expect(await seesAll(app)).toEqual(tools);
  });
});

test('a zoomed board scrolls to the cells of a hint and of a mistake', async () => {
  const app = await visit(fragmentOf(LARGE.grid), SMALL_PHONES[0]);
  await app.sees('25 × 25');
  await app.press(...Array(5).fill('Zoom in'));
  const scrollToEnd = () =>
    app.page.locator('.viewport').evaluate((view) => view.scrollTo(1e4, 1e4));
  const shows = async (words) => {
    await eventually(() => app.cellsWith(words)).not.toEqual([]);
    const [first] = await app.cellsWith(words);
    await eventually(() => isInView(app.cell(first))).toBe(true);
  };
  await scrollToEnd();
  await app.press('Hint');
  await shows('look here');
  await app.press('Close');
  await app.cell(LARGE.solution[0].indexOf('.')).click();
  await scrollToEnd();
  await app.press('Check', 'Show where');
  await shows('mistaken');
});

describe('at 320 pixels wide', () => {
  const NARROW = { ...SMALL_PHONES[0], viewport: { width: 320, height: 568 } };
  const edges = (locator) => locator.evaluate((part) => part.getBoundingClientRect().toJSON());

  test('the editor’s buttons neither leave the screen nor cover the verdict', async () => {
    const app = await visit('#editor', NARROW);
    await app.button('Repair it').waitFor();
    expect((await edges(app.button('Play it'))).right).toBeLessThanOrEqual(320 - 8);
    expect((await edges(app.page.locator('.card h2'))).right).toBeLessThanOrEqual(
      (await edges(app.button('Find the typo'))).left,
    );
  });

  test('More covers no control, and a trial’s buttons share a row', async () => {
    const app = await visitSmall(NARROW);
    await app.sees('Effort');
    expect((await edges(app.button('More'))).bottom).toBeLessThanOrEqual(
      (await edges(app.page.locator('.panel'))).top,
    );
    await app.press('Trial');
    expect((await edges(app.button('Rule out'))).top).toBe((await edges(app.button('Accept'))).top);
  });

  test('a dialog’s note is not squeezed beside its buttons', async () => {
    const app = await visit('', NARROW);
    await app.press('New');
    expect((await edges(app.page.getByText('A game in progress'))).width).toBeGreaterThan(100);
  });

  test('the call stack shows a whole call', async () => {
    const app = await visit('#towers?code=python&disks=3&step=3', NARROW);
    const call = app.page.locator('.calls li').last();
    expect(await call.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  });
});

test('the browser’s own Print shows the shading, in light colours', async () => {
  const app = await visitSmall({ colorScheme: 'dark' });
  await app.cell(1).click();
  await app.page.emulateMedia({ media: 'print' });
  const style = await app.cell(1).evaluate((cell) => {
    const { printColorAdjust, colorScheme } = getComputedStyle(cell);
    return { printColorAdjust, colorScheme };
  });
  expect(style).toEqual({ printColorAdjust: 'exact', colorScheme: 'light' });
});
