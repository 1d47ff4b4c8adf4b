import { expect, test } from 'vitest';
import { generate } from '../../src/hitori/index.js';
import { centreOf, eventually, fragmentOf, PHONE, SMALL_PHONES, visit, visitSmall } from './app.js';

const LARGE = fragmentOf(generate({ rows: 25, seed: 1 }).grid);
const NO_MARKS = /^\.+$/;

const rest = (app) => () => app.page.locator('.held').waitFor();
const line = ([x, y], dx, dy) =>
  [0, 1, 2, 3, 4].map((at) => [x + (at * dx) / 4, y + (at * dy) / 4]);

async function visitZoomed() {
  const app = await visit(LARGE, PHONE);
  await app.sees('25 × 25');
  await app.press('Zoom in', 'Zoom in', 'Zoom in');
  return app;
}

test('a phone wins by touch, with a long press to keep and a sideways drag to keep a run', async () => {
  const app = await visitSmall(PHONE);
  await app.touch([await centreOf(app.cell(0))], rest(app));
  await eventually(() => app.marks()).toBe('o...........');
  await app.touch([await centreOf(app.cell(9)), await centreOf(app.cell(11))]);
  await app.holdTime();
  for (const cell of [1, 7, 8]) await app.cell(cell).tap();
  await app.sees(/^Solved/);
  expect(await app.marks()).toBe('o#.....##ooo');
});

test('a swipe up the board scrolls the page and marks nothing, even after a rest', async () => {
  const app = await visit('', SMALL_PHONES[0]);
  await app.touch(line(await centreOf(app.cell(32)), 20, -150), rest(app));
  await eventually(() => app.page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await app.marks()).toMatch(NO_MARKS);
});

test('a large board zooms by pinch, and a finger then pans it without a mark', async () => {
  const app = await visit(LARGE, PHONE);
  await app.sees('25 × 25');
  await app.touch(line(await centreOf(app.cell(302)), 150, 0));
  const devtools = await app.page.context().newCDPSession(app.page);
  const box = () => app.cell(0).boundingBox();
  const fitted = await box();
  for (const [type, xs] of [
    ['touchStart', [170, 230]],
    ['touchMove', [140, 260]],
    ['touchMove', [100, 300]],
    ['touchEnd', []],
  ]) {
    const touchPoints = xs.map((x, id) => ({ x, y: 300, id }));
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await eventually(async () => (await box()).width).toBeGreaterThan(2.5 * fitted.width);
  const zoomed = await box();
  await app.touch(line([300, 300], -100, 0), rest(app));
  await eventually(async () => (await box()).x).toBeLessThan(zoomed.x - 50);
  expect(await app.marks()).toMatch(NO_MARKS);
  await app.press('Fit the board');
  await eventually(async () => (await box()).width).toBe(fitted.width);
});

test('two taps at the edge of a zoomed view land on one cell', async () => {
  const app = await visitZoomed();
  const { x, y, width, height } = await app.page.locator('.viewport').boundingBox();
  await app.holdTime();
  for (const expected of [/^\.+#\.+$/, /^\.+o\.+$/]) {
    await app.page.touchscreen.tap(x + width - 12, y + height - 12);
    await app.page.clock.runFor(200);
    await eventually(() => app.marks()).toMatch(expected);
  }
});

test('a tap highlights equal symbols', async () => {
  const saves = { 'hanori:settings': { version: 1, data: { highlightEqual: true } } };
  const app = await visitSmall({ ...PHONE, saves });
  await app.cell(0).tap();
  await eventually(() => app.marks()).not.toMatch(NO_MARKS);
  expect(await app.page.locator('.equal').allTextContents()).toEqual(['4', '4']);
});

test.each([
  ['cells', '', '[data-cell="0"]', '[data-cell="4"]'],
  ['a disk', '#towers', '[data-disk="1"]', '[data-place="2"]'],
])('a tap counts straight after a quick drag of %s', async (_, fragment, ...ends) => {
  const app = await visit(fragment, PHONE);
  const [from, to] = await Promise.all(ends.map((end) => centreOf(app.page.locator(end))));
  const undo = await centreOf(app.button('Undo'));
  const way = Array.from({ length: 21 }, (__, step) =>
    from.map((at, axis) => at + ((to[axis] - at) * step) / 20),
  );
  await app.touch(way);
  await app.page.touchscreen.tap(...undo);
  await eventually(() => app.button('Redo').getAttribute('aria-disabled')).toBe(null);
});
