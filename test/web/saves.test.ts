import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';
import { eventually, openTab, SMALL, visit, visitSmall } from './app.js';

// Never edit this file: it stands for what players already have. A new version adds another.
const VERSION_1 = JSON.parse(
  readFileSync(join(ROOT, 'test/fixtures/saves-version-1.json'), 'utf8'),
);
const GAME = 'hanori:game:mjl0a1b2-k3x9qz';

const theme = (app) => app.page.evaluate(() => document.documentElement.dataset.theme);
const movesMade = (app) => app.page.locator('.figures dd').first().textContent();

test('saves of version 1 open, with their history', async () => {
  const app = await visit('', { saves: VERSION_1 });
  await app.sees(/3 × 4 · Medium · [1-9]:/);
  expect([await theme(app), await app.marks()]).toEqual(['dark', 'o#o.........']);
  await app.press('Redo');
  await eventually(() => app.marks()).toBe('o#o....#....');
  await app.goTo('Editor');
  expect(await app.symbols()).toBe('aa0blank');
  await app.press('Undo');
  await eventually(() => app.symbols()).toBe('1112');
  await app.goTo('Towers');
  await app.sees('3 disks · 3 pegs · Cyclic');
  expect(await movesMade(app)).toBe('2');
  await app.goTo('Grid');
  expect(await movesMade(app)).toBe('1');
  expect(await app.page.locator('.notice').count()).toBe(0);
});

test('games, drafts and settings survive a reload', async () => {
  const app = await visitSmall();
  await app.cell(1).click();
  await app.press('Settings');
  await app.page.getByRole('radio', { name: 'Dark' }).check();
  await app.press('Close', 'Edit a copy', 'Blank');
  await app.goTo('Towers');
  await app.keys('1', '2');
  await app.page.reload();
  expect([await movesMade(app), await theme(app)]).toEqual(['1', 'dark']);
  await app.goTo('Editor');
  expect(await app.symbols()).toBe(`blank${SMALL.symbols.slice(1)}`);
  await app.goTo('Hitori');
  expect(await app.marks()).toBe('.#..........');
});

test('a link destroys no game, not even one of its own puzzle', async () => {
  const app = await visitSmall();
  await app.cell(1).click();
  const address = app.page.url().split('#')[0];
  await app.page.goto(`${address}#2x2:1112`);
  await eventually(() => app.symbols()).toBe('1112');
  await app.cell(0).click();
  await app.page.goto(address + SMALL.fragment);
  await eventually(() => app.marks()).toBe('.#..........');
  await app.press('Your puzzles');
  await app.page.getByRole('button', { name: /^2 × 2.*Solved/ }).click();
  await app.page.reload();
  await eventually(() => app.marks()).toBe('#...');
});

const edited = (key, change) =>
  JSON.stringify({ version: 1, data: { ...VERSION_1[key].data, ...change } });

test.each([
  ['cut short', GAME, JSON.stringify(VERSION_1[GAME]).slice(0, 60), /is damaged/],
  ['with a ragged grid', GAME, edited(GAME, { grid: [[1, 2], [1]] }), /is damaged/],
  [
    'with an illegal move',
    'hanori:towers',
    edited('hanori:towers', {
      variant: 'adjacent',
      disks: 1,
      history: { at: 1, entries: [{ disk: 1, from: 'A', to: 'C' }] },
    }),
    /is damaged/,
  ],
  [
    'from a newer version',
    'hanori:settings',
    '{"version":2,"data":{"theme":"sepia"}}',
    /newer version/,
  ],
])('a save %s is reported and set aside unchanged', async (_, key, text, report) => {
  const app = await visit('#towers', { saves: { [key]: text } });
  await app.sees(report);
  expect(readFileSync(await app.download('Download it'), 'utf8')).toBe(text);
  await app.keys('1', '2');
  await app.page.reload();
  expect(await movesMade(app)).toBe('1');
  await app.press('Settings');
  await app.sees('Saves set aside');
  expect(Object.values(await app.stored())).toContain(text);
});

test('two tabs share one game, and keep to their own when they differ', async () => {
  const first = await visitSmall();
  const second = await openTab(first.page.context(), first.page.url());
  await first.cell(1).click();
  await eventually(() => second.marks()).toBe('.#..........');
  await second.cell(7).click();
  await eventually(() => first.marks()).toBe('.#.....#....');
  await second.paste('2x2:1112');
  await eventually(() => second.symbols()).toBe('1112');
  await first.page.reload();
  await eventually(() => first.marks()).toBe('.#.....#....');
});

test('with no move made, a link replaces only the first puzzle, and New any generated one', async () => {
  const app = await visitSmall();
  const listed = async () => {
    await app.press('Your puzzles');
    await app.sees('On the board');
    const names = await app.page.locator('.entries li').allTextContents();
    await app.press('Close');
    return names.map((name) => name.slice(0, 5));
  };
  expect(await listed()).toEqual(['3 × 4']);
  for (const side of ['5', '8']) {
    await app.press('New');
    await app.page.getByRole('radio', { name: side, exact: true }).check();
    await app.press('Play');
    await app.sees(`${side} × ${side}`);
  }
  expect(await listed()).toEqual(['8 × 8', '3 × 4']);
  await app.paste('2x2:1112');
  await app.sees('2 × 2');
  expect(await listed()).toEqual(['2 × 2', '8 × 8', '3 × 4']);
});

test('a tab keeps the puzzle on its board when another tab drops it', async () => {
  const first = await visit();
  const symbols = await first.symbols();
  const second = await openTab(first.page.context(), first.page.url());
  await second.press('New', 'Play');
  await second.sees('7 × 7');
  const games = async () => Object.keys(await second.stored()).filter((key) => /:game:/.test(key));
  await eventually(games).toHaveLength(2);
  await first.page.reload();
  await eventually(() => first.symbols()).toBe(symbols);
});

test('Undo of a deleted game keeps the moves that another tab has made in it since', async () => {
  const playing = await visitSmall();
  await playing.cell(1).click();
  const deleting = await openTab(playing.page.context(), playing.page.url());
  await deleting.paste('2x2:1112');
  await deleting.sees('2 × 2');
  const games = async () => Object.keys(await playing.stored()).filter((key) => /:game:/.test(key));
  const before = (await games()).length;
  await deleting.press('Your puzzles');
  await deleting.page.getByRole('button', { name: /^Delete 3 × 4/ }).click();
  await eventually(games).toHaveLength(before);
  await playing.cell(7).click();
  await deleting.press('Undo');
  await deleting.page.getByRole('button', { name: /^3 × 4/ }).click();
  await eventually(() => deleting.marks()).toBe('.#.....#....');
  expect(await games()).toHaveLength(before);
});

test('marks that come with a puzzle replace a game’s with a notice, and can be undone', async () => {
  const app = await visitSmall();
  await app.cell(1).click();
  await app.paste('pzprv3\nhitori\n3\n4\n4 2 1 2\n2 1 3 2\n2 2 4 1\n+ . . .\n. . . .\n. . . .\n');
  await app.sees(/replaced yours/);
  await eventually(() => app.marks()).toBe('o...........');
  await app.press('Undo');
  await eventually(() => app.marks()).toBe('.#..........');
  await app.paste('2x2:1112');
  await app.sees('2 × 2');
  expect(await app.page.locator('.notice').count()).toBe(0);
});

test('an idle tab leaves a newer version’s save in place, and sets it aside only to write', async () => {
  const old = await visit('', { saves: VERSION_1 });
  await old.sees('very quick');
  const { page } = await openTab(old.page.context(), `${old.page.url()}#towers`);
  const newer = '{"version":99,"data":"newer"}';
  await page.evaluate(
    ([key, text]) => {
      localStorage.setItem(key, text);
      localStorage.setItem('hanori:settings', '{"version":1,"data":{"theme":"light"}}');
    },
    [GAME, newer],
  );
  await eventually(() => theme(old)).toBe('light');
  expect((await old.stored())[GAME]).toBe(newer);
  await old.cell(8).click();
  await old.sees(/newer version/);
  expect(Object.values(await old.stored())).toContain(newer);
});

function fillStorage() {
  let filler = '';
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem('filler', filler + 'x'.repeat(size));
      filler += 'x'.repeat(size);
    } catch {}
  }
}

test('full storage is reported, spares a damaged save, and catches up when there is room', async () => {
  const damaged = `{"version":1,"data":"${'?'.repeat(2000)}`;
  const app = await visitSmall({ saves: { 'hanori:towers': damaged } });
  await app.sees('3 × 4 · Medium');
  await app.page.evaluate(fillStorage);
  await app.cell(1).click();
  await app.sees(/not being saved/);
  await app.goTo('Towers');
  await app.sees(/is damaged. It was left as it is/);
  await app.keys('1', '2');
  await eventually(() => movesMade(app)).toBe('1');
  expect((await app.stored())['hanori:towers']).toBe(damaged);

  await app.page.evaluate(() => localStorage.removeItem('filler'));
  await app.keys('1', '3');
  await app.page.getByText(/not being saved/).waitFor({ state: 'detached' });
  await app.page.reload();
  expect(await movesMade(app)).toBe('2');
  expect(Object.values(await app.stored())).toContain(damaged);
  await app.goTo('Hitori');
  expect(await app.marks()).toBe('.#..........');
});

test('blocked storage is reported, and the game still plays', async () => {
  const before = () => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  };
  const app = await visitSmall({ before });
  await app.sees(/not being saved/);
  for (const cell of [1, 7, 8]) await app.cell(cell).click();
  await app.sees(/^Solved/);
});
