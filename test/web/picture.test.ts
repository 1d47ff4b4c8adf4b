import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { fromGrid, hint, solve, toGrid } from '../../src/hitori/index.js';
import { ROOT } from '../support/cli.js';
import { drawPage, photograph } from '../support/pictures.js';
import {
  centreOf,
  eventually,
  fragmentOf,
  isInView,
  PHONE,
  SMALL,
  SMALL_PHONES,
  visit,
} from './app.js';
import { serve } from './serve.js';

const gridOf = (rows) => rows.split(' ').map((row) => [...row].map(Number));
const GRID = gridOf('516334 143126 123546 254321 425212 534654');
const OTHER = gridOf('51233 53312 45424 21435 12541');
const [SOLUTION] = solve(fromGrid(GRID)).solutions;
const changed = (row, col, symbol) => GRID.with(row - 1, GRID[row - 1].with(col - 1, symbol));
const MISTYPED = changed(1, 1, 1);
const symbolsOf = (grid) => grid.flat().join('');

async function choose(app, buffer, label = 'Choose a picture') {
  await app.page.getByLabel(label).setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
}

async function visitWith(picture, options) {
  const app = await visit('', options);
  await app.press('Photo');
  await choose(app, await picture);
  return app;
}

/** Sends a `paste` or a `drop` of a picture, and perhaps of text too. */
function transfer(app, type, picture, text = '') {
  return app.page.evaluate(
    ([name, bytes, words]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }));
      if (words) data.setData('text', words);
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const Kind = name === 'paste' ? ClipboardEvent : DragEvent;
      document.activeElement.dispatchEvent(new Kind(name, init));
    },
    [type, [...picture], text],
  );
}

const cellsOf = (app) => app.page.locator('dialog [role=gridcell]');
const reading = async (app) => (await cellsOf(app).allTextContents()).join('');
const cellsThat = (app, words) =>
  cellsOf(app).evaluateAll(
    (cells, part) => cells.flatMap((cell, index) => (cell.ariaLabel.includes(part) ? index : [])),
    words,
  );

test.each(SMALL_PHONES)(
  'from the camera to a hint, without scrolling, at $viewport',
  async (phone) => {
    const app = await visit('', phone);
    expect(await isInView(app.button('Photo'))).toBe(true);
    await app.press('Photo');
    expect(await app.page.getByLabel('Take a photo').getAttribute('capture')).toBe('environment');
    await choose(app, await photograph(await drawPage([{ grid: GRID }])), 'Take a photo');
    await eventually(() => reading(app)).toBe(symbolsOf(GRID));
    const parts = ['[role=img]', '.board', '.finding', '.pad'].map((part) =>
      app.page.locator(`dialog ${part}`),
    );
    for (const part of [...parts, app.button('Play')]) expect(await isInView(part)).toBe(true);
    await app.press('Play', 'Hint');
    await app.sees('Where to look');
    expect(toGrid(await app.puzzle())).toEqual(GRID);
  },
);

test('shading and circles become marks, and the hint goes on from them', async () => {
  const marks = SOLUTION.map((row, at) => (at < 2 ? row : '??????'));
  const app = await visitWith(drawPage([{ grid: GRID, marks }]));
  await app.sees('One solution');
  await app.press('Play');
  await eventually(() => app.marks()).toBe(
    marks.join('').replaceAll('.', 'o').replaceAll('?', '.'),
  );
  await app.press('Hint', 'Name the technique');
  await app.sees(new RegExp(hint(fromGrid(GRID), marks).step.technique, 'i'));
});

test('numbers that shading hides stay blank, and do not stop the hint', async () => {
  const marks = SOLUTION.map((row, at) => (at < 2 ? row.replaceAll('.', '?') : '??????'));
  const hidden = [...marks.join('')].flatMap((mark, cell) => (mark === '#' ? cell : []));
  const app = await visitWith(drawPage([{ grid: GRID, marks }], { shade: '#111', dim: '#111' }));
  await app.sees(`Shading hides ${hidden.length} numbers`);
  expect(await cellsThat(app, 'blank, shaded, doubtful')).toEqual(hidden);
  await app.press('Play', 'Hint');
  await app.sees('Where to look');
});

test('doubtful cells are asked about in turn, and a close loses no correction', async () => {
  const smudged = GRID.map((row, at) => (at === 1 || at === 4 ? row.with(2, '☂') : row));
  const app = await visitWith(drawPage([{ grid: smudged }]), PHONE);
  await app.sees('2 cells to check');
  expect(await cellsThat(app, 'doubtful')).toEqual([8, 26]);
  await app.press(`${GRID[1][2]}`);
  await app.sees('Is (5,3)');
  await app.keys('Escape');
  await app.press('Photo');
  await app.sees('Is (5,3)');
  await app.press('Yes');
  expect(await cellsThat(app, 'doubtful')).toEqual([]);
  await app.keys('ControlOrMeta+z');
  await app.sees('1 cell to check');
  await app.keys(`${GRID[4][2]}`);
  await app.sees('One solution');

  await app.page.locator('dialog [role=img] span').nth(7).tap();
  await app.press('Shade');
  expect(await cellsThat(app, 'shaded')).toEqual([7]);
  await app.press('Play');
  await eventually(() => app.symbols()).toBe(symbolsOf(GRID));
  expect((await app.marks()).indexOf('#')).toBe(7);
});

test('a misprint in a picture is pointed out, and mended only when asked', async () => {
  const app = await visitWith(drawPage([{ grid: MISTYPED }]));
  await app.button('(1,1) 1 → 5').waitFor();
  expect(await reading(app)).toBe(symbolsOf(MISTYPED));
  expect(await cellsThat(app, 'may be a typo')).toContain(0);
  await app.press('(1,1) 1 → 5');
  await app.sees('One solution');
  await app.keys('Enter');
  await eventually(() => app.symbols()).toBe(symbolsOf(GRID));
});

test('so is a typo in opened text, and the marks made since are kept', async () => {
  const app = await visit(fragmentOf(MISTYPED));
  await app.sees(/A typo in .* would explain it/);
  await app.cell(9).click();
  await app.press('Show');
  await eventually(() => cellsThat(app, 'may be a typo')).toContain(0);
  await app.press('(1,1) 1 → 5');
  await eventually(() => app.symbols()).toBe(symbolsOf(GRID));
  expect((await app.marks()).indexOf('#')).toBe(9);
  expect(await app.page.locator('.notice').count()).toBe(0);
});

test('of several puzzles one is chosen, and the others wait', async () => {
  const app = await visitWith(drawPage([{ grid: GRID }, { grid: OTHER }]));
  await app.press('Puzzle 2 · 5 × 5', 'Play');
  await eventually(() => app.symbols()).toBe(symbolsOf(OTHER));
  await app.goTo('Editor');
  await app.press('Open', 'Photo', 'Back to the last picture', 'Back', 'Puzzle 1 · 6 × 6', 'Edit');
  await eventually(() => app.symbols()).toBe(symbolsOf(GRID));
  expect(app.page.url()).toMatch(/#editor$/);
});

test('a grid without lines is read from corners placed by touch and by keyboard', async () => {
  const picture = await drawPage([{ grid: GRID }], { line: '#fff' });
  const lined = await drawPage([{ grid: GRID }], { line: '#f00' });
  const { data, info } = await sharp(lined)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const red = [...Array(info.width * info.height).keys()].filter(
    (at) => data[3 * at] - data[3 * at + 1] > 200,
  );
  const [[left, top], [right, bottom]] = [red[0], red.at(-1)].map((at) => [
    (at % info.width) / info.width,
    at / info.width / info.height,
  ]);

  const app = await visitWith(picture, PHONE);
  await app.sees('No grid');
  const image = app.page.getByAltText('The page with the puzzle');
  await image.evaluate((element) => element.decode());
  const corner = (name) => app.page.getByRole('button', { name: `${name} corner` });
  const box = await image.boundingBox();
  const places = {
    'Top left': [left, top],
    'Top right': [right, top],
    'Bottom right': [right, bottom],
  };
  for (const [name, [x, y]] of Object.entries(places)) {
    await app.touch([
      await centreOf(corner(name)),
      [box.x + x * box.width, box.y + y * box.height],
    ]);
  }
  await corner('Bottom left').focus();
  for (const [by, keys] of [
    [left - 0.15, ['ArrowRight', 'ArrowLeft']],
    [bottom - 0.85, ['ArrowDown', 'ArrowUp']],
  ]) {
    await app.keys(...Array(Math.round(Math.abs(by) / 0.005)).fill(keys[by > 0 ? 0 : 1]));
  }
  await app.press('Close', 'Photo');
  for (const side of ['Rows', 'Columns']) await app.page.getByLabel(side).selectOption('6');
  await app.press('Read');
  await eventually(() => reading(app)).toBe(symbolsOf(GRID));

  await app.press('Corners');
  await app.page.getByLabel('Rows').selectOption('3');
  await app.page.getByLabel('Columns').selectOption('3');
  await app.press('Read');
  await eventually(() => cellsOf(app).count()).toBe(9);
  await app.press('Undo');
  await eventually(() => reading(app)).toBe(symbolsOf(GRID));
});

test('a picture can be pasted or dropped, and text beside it comes first', async () => {
  const [one, other] = await Promise.all([GRID, OTHER].map((grid) => drawPage([{ grid }])));
  const app = await visit();
  await transfer(app, 'paste', one, SMALL.link);
  await eventually(() => app.symbols()).toBe(SMALL.symbols);
  await app.press('Open a puzzle');
  await transfer(app, 'paste', one);
  await eventually(() => reading(app)).toBe(symbolsOf(GRID));
  await transfer(app, 'drop', other);
  await eventually(() => reading(app)).toBe(symbolsOf(OTHER));
  await app.drop('no-extension', one);
  await eventually(() => reading(app)).toBe(symbolsOf(GRID));
});

test('a bad file is told apart from a missed grid, and costs no earlier reading', async () => {
  const picture = await drawPage([{ grid: GRID }]);
  const huge = Buffer.from(picture);
  for (const offset of [16, 20]) huge.writeUInt32BE(50_000, offset);
  const app = await visitWith(picture);
  await app.press('Back');
  for (const [bytes, message] of [
    [picture.subarray(0, 60), 'damaged or incomplete'],
    [huge, 'past the limit'],
    [Buffer.from('1 2\n2 1'), 'not a PNG'],
  ]) {
    await choose(app, bytes);
    await app.sees(message);
    expect(await app.page.getByRole('heading', { name: 'Read a picture' }).count()).toBe(1);
  }
  await app.press('Back to the last picture');
  await eventually(() => reading(app)).toBe(symbolsOf(GRID));
});

test.each([
  ['works offline once it has been used', true, 'One solution'],
  ['is not downloaded before that, and says so offline', false, 'needs a connection once'],
])('the reader %s', async (_, isUsed, outcome) => {
  const picture = await drawPage([{ grid: GRID }]);
  const host = await serve(join(ROOT, 'dist/web'));
  onTestFinished(host.close);
  const app = await visit('', { address: host.address, serviceWorkers: 'allow' });
  await eventually(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe(
    'activated',
  );
  if (isUsed) {
    await transfer(app, 'drop', picture);
    await app.sees('One solution');
  }
  expect([...host.requested].some((path) => path.includes('/picture-'))).toBe(isUsed);

  host.close();
  await (await app.page.context().newCDPSession(app.page)).send('Network.clearBrowserCache');
  await app.page.reload();
  await app.press('Photo');
  await choose(app, picture);
  await app.sees(outcome);
});

test('a grid that was passed over is mentioned beside the reading', async () => {
  const unclear = GRID.map((row, r) => row.map((symbol, c) => ((r + c) % 3 ? symbol : 'K')));
  const app = await visitWith(drawPage([{ grid: GRID }, { grid: unclear }]), PHONE);
  await eventually(() => reading(app)).toBe(symbolsOf(GRID));
  await app.sees('Passed over 1 other grid');
});
