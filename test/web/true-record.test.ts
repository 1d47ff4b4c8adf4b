// The record says what happened: hints, wins, the clock, and what an import adds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solve } from '../../src/hitori/index.js';
import { ROOT } from '../support/cli.js';
import { eventually, fragmentOf, SMALL, visit, visitSmall } from './app.js';

// Never edit these files: they stand for what players already have.
const fixture = (name) => JSON.parse(readFileSync(join(ROOT, 'test/fixtures', name), 'utf8'));
const UNANNOUNCED = { 'hanori:settings': { version: 1, data: { announceWin: false } } };

const startingWith = (app, words) =>
  app.page.getByRole('button', { name: new RegExp(`^${words}`) }).first();
const timer = (app) => app.page.getByRole('timer').textContent();
const toggleAnnouncing = async (app) => {
  await app.press('Settings');
  await app.page.getByLabel('Announce a win').click();
  await app.press('Close');
};

async function shadeSolution(app) {
  const [solution] = solve(await app.puzzle()).solutions;
  for (const [cell, sign] of [...solution.join('')].entries())
    if (sign === '#') await app.cell(cell).click();
}

async function record(app) {
  await app.press('Your record');
  await app.sees('Streak');
  const text = await app.page.getByRole('dialog').innerText();
  await app.press('Close');
  return text;
}

async function playDaily(app) {
  await app.press('Daily puzzles');
  await startingWith(app, 'Easy').click();
  await app.sees(/^Daily, /);
}

async function deleteGame(app, name) {
  await app.press('New', 'Play');
  await app.sees('7 × 7');
  await app.press('Your puzzles');
  await startingWith(app, `Delete ${name}`).click();
  await app.page.reload();
}

const fileOf = (name, saves) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(
    JSON.stringify({
      format: 'hanori-saves',
      version: 1,
      saves: Object.fromEntries(
        Object.entries(saves).map(([key, save]) => [key.slice(7), JSON.stringify(save)]),
      ),
    }),
  ),
});

test('a daily with a hint and no move is kept, and its save holds no English', async () => {
  const app = await visit();
  await playDaily(app);
  await app.press('Hint');
  await app.sees('Where to look');
  await app.press('New', 'Play');
  await app.sees('7 × 7');
  await app.press('Your puzzles');
  await startingWith(app, 'Daily, ').click();
  await shadeSolution(app);
  await app.sees('with 1 hint.');
  expect(JSON.stringify(await app.stored())).not.toContain('Daily');
});

test('a deleted game keeps its hints, and its puzzle is won only once', async () => {
  const app = await visitSmall();
  const reopen = async () => {
    await deleteGame(app, '3 × 4');
    const text = await record(app);
    await app.paste(SMALL.fragment.replace('#', 'https://puzz.link/p'));
    await eventually(() => app.marks()).toBe('............');
    await shadeSolution(app);
    await app.sees('with 1 hint.');
    return text;
  };
  await app.press('Hint');
  await app.sees('Where to look');
  expect(await reopen()).toMatch(/Solved\s+0\s.*1 hint/s);
  await reopen();
  expect(await record(app)).toMatch(/Solved\s+1\s.* 1 hint\s+Drill/s);
});

test('deleting a game of version 2 keeps the hints that it counted', async () => {
  const app = await visit('', { saves: fixture('saves-learning.json') });
  await deleteGame(app, 'Daily');
  expect(await record(app)).toContain('Sandwich 1 hint');
});

test.each(['on the board', 'on another screen', 'in another game'])(
  'a win is recorded when announcing is switched on later, %s',
  async (where) => {
    const app = await visitSmall({ saves: UNANNOUNCED });
    await shadeSolution(app);
    expect(await record(app)).toMatch(/Solved\s+0\s/);
    if (where === 'on another screen') await app.goTo('Editor');
    if (where === 'in another game') {
      await app.press('New', 'Play');
      await app.sees('7 × 7');
    }
    await toggleAnnouncing(app);
    if (where === 'on another screen') await app.goTo('Hitori');
    expect(await record(app)).toMatch(/Solved\s+1\s/);
  },
);

test('the clock stops for good at a win, and an unannounced one is timed at its last move', async () => {
  const app = await visit('#editor', { saves: UNANNOUNCED });
  await app.holdTime();
  await app.page.clock.resume();
  await app.page.evaluate((hash) => location.assign(hash), SMALL.fragment);
  await eventually(() => app.symbols()).toBe(SMALL.symbols);
  await shadeSolution(app);
  const minutes = async () => Number((await timer(app)).split(':')[0]);
  await app.page.clock.runFor(120_000);
  await eventually(minutes).toBe(2);
  await app.press('Check');
  await app.sees(/^Solved in 0:/);
  const time = await timer(app);
  await app.press('Undo');
  await app.page.clock.runFor(120_000);
  await app.press('Redo');
  await app.sees(`Solved in ${time}`);
  expect(await timer(app)).toBe(time);
});

test('a puzzle with nothing to shade, or that comes solved, is no win', async () => {
  const app = await visit('#editor');
  await app.press('Clear', 'Play it');
  await app.sees('Nothing to solve');
  await app.cell(0).click();
  await app.keys('c');
  expect(await app.page.getByText(/^Solved/).count()).toBe(0);
  await app.paste(
    JSON.stringify({
      grid: [
        [4, 2, 1, 2],
        [2, 1, 3, 2],
        [2, 2, 4, 1],
      ],
      marks: SMALL.solution.match(/..../g),
    }),
  );
  await eventually(async () => (await app.marks()).replaceAll('o', '.')).toBe(SMALL.solution);
  expect(await record(app)).toMatch(/Solved\s+0\s/);
  await app.page.evaluate((hash) => location.assign(hash), fragmentOf([[1, 2]]));
  await app.sees('Nothing to solve');
});

test('imports are a union, of several files at once, and a second changes nothing', async () => {
  const saves = fixture('saves-learning.json');
  const daily = saves['hanori:solve:mjk0a0a0-aaaaaa'];
  const lessons = (data) => ({ 'hanori:lessons': { version: 1, data } });
  const later = { ...daily.data, at: daily.data.at + 3e8, day: '2026-12-26', seconds: 5 };
  const files = [
    fileOf('a.json', { 'hanori:solve:mjz0a0a0-zzzzzz': { version: 1, data: later } }),
    { name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('[]') },
    fileOf('b.json', lessons({ sandwich: 1, pair: 2 })),
    fileOf('c.json', lessons({ sandwich: 3 })),
  ];
  const app = await visit('', { saves });
  const dataTransfer = await app.page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      for (const [name, text] of texts) transfer.items.add(new File([text], name));
      return transfer;
    },
    files.map(({ name, buffer }) => [name, String(buffer)]),
  );
  await app.page.dispatchEvent('main', 'drop', { dataTransfer });
  await app.sees(/^Imported 2 saves\.$/);
  await app.sees('notes.json is not a file of Hanori saves');
  const once = await app.stored();
  expect(JSON.parse(once['hanori:lessons']).data).toEqual({
    rules: 1,
    'shaded neighbour': 3,
    sandwich: 3,
    pair: 2,
  });
  await app.page.getByLabel('Import saves').setInputFiles(files);
  await app.sees('already here');
  expect(await app.stored()).toEqual(once);
  await app.press('Close');
  expect(await record(app)).toMatch(/Solved\s+2\s.*Longest streak\s+3 days.*6 × 6\s+1:35\s/s);
});

async function importInto(app, file) {
  await app.press('Settings');
  await app.page.getByLabel('Import saves').setInputFiles(file);
}

async function gamesIn(app) {
  return Object.keys(await app.stored()).filter((key) => key.startsWith('hanori:game:')).length;
}

test('a puzzle that was begun on two devices is one game, and the player chooses which', async () => {
  const [from, to] = [await visitSmall(), await visitSmall()];
  await shadeSolution(from);
  await from.press('Settings');
  const file = await from.download('Export all saves');
  await to.cell(1).click();
  await importInto(to, file);
  await to.sees(/Kept .*a Hitori game/);
  expect([await gamesIn(to), await to.marks()]).toEqual([1, '.#..........']);
  await to.press('Use the file’s');
  await eventually(() => to.marks()).toBe(SMALL.solution);
  await to.press('Bring them back');
  await eventually(() => to.marks()).toBe('.#..........');
  await to.press('Close');
  expect(await record(to)).toMatch(/Solved\s+1\s/);
});

test('an unplayed game gives way to a played one of its puzzle, on either side', async () => {
  const [played, unplayed] = [await visit(), await visit()];
  await played.cell(0).click();
  const marks = await played.marks();
  const files = [];
  for (const app of [unplayed, played]) {
    await app.press('Settings');
    files.push(await app.download('Export all saves'));
    await app.press('Close');
  }
  await importInto(played, files[0]);
  await played.sees('already here');
  await importInto(unplayed, files[1]);
  await unplayed.sees(/^Imported \d saves?\.$/);
  await unplayed.page.getByLabel('Import saves').setInputFiles(files[1]);
  await unplayed.sees('already here');
  for (const app of [played, unplayed])
    expect([await gamesIn(app), await app.marks()]).toEqual([1, marks]);
});

/** As 1.1 stored the small puzzle, won: its win does not say which puzzle it was. */
function wonInVersion1() {
  const help = { hints: [], others: [] };
  const grid = SMALL.symbols.match(/..../g).map((row) => [...row].map(Number));
  const history = { entries: [1, 7, 8].map((cell) => [[cell, 2]]), at: 3 };
  const [at, grade] = [Date.UTC(2026, 0, 5), 'medium'];
  const game = { grid, title: '', grade, help, dealt: false, won: true, opened: at + 9e8, history };
  const win = { at, day: '2026-01-05', rows: 3, cols: 4, grade, seconds: 61, daily: null, help };
  return {
    'hanori:game:mk0-aaaaaa': { version: 2, data: game },
    'hanori:time:mk0-aaaaaa': { version: 1, data: 61 },
    'hanori:solve:mk0-aaaaaa': { version: 1, data: win },
  };
}

test('a file with two games of one puzzle keeps both, and its second import adds none', async () => {
  const { data } = wonInVersion1()['hanori:game:mk0-aaaaaa'];
  const begun = (cell, opened) => {
    const history = { entries: [[[cell, 2]]], at: 1 };
    return { version: 2, data: { ...data, won: false, opened, history } };
  };
  const saves = { 'hanori:game:mk0-aaaaaa': begun(1, 1), 'hanori:game:mk1-bbbbbb': begun(7, 2) };
  const app = await visitSmall();
  await importInto(app, fileOf('a.json', saves));
  await app.sees('Imported 2 saves');
  await app.page.getByLabel('Import saves').setInputFiles(fileOf('a.json', saves));
  await app.sees('already here');
  expect(await gamesIn(app)).toBe(2);
});

test('an import leaves a game that a newer version has played in another tab', async () => {
  const app = await visitSmall();
  await app.sees('Medium');
  const key = Object.keys(await app.stored()).find((name) => name.startsWith('hanori:game:'));
  const newer = '{"version":99,"data":"many moves"}';
  await app.page.evaluate(([name, text]) => localStorage.setItem(name, text), [key, newer]);
  await importInto(app, fileOf('a.json', wonInVersion1()));
  await app.sees(/^Imported/);
  expect(Object.values(await app.stored())).toContain(newer);
});

test('a win from 1.1 counts once when its game is deleted and its puzzle won again', async () => {
  const saves = wonInVersion1();
  const { data } = saves['hanori:game:mk0-aaaaaa'];
  // With another game on the board, nothing but the delete looks at the won one.
  const other = { ...data, grid: [[1, 1]], opened: Date.now(), history: { entries: [], at: 0 } };
  saves['hanori:game:mk1-bbbbbb'] = { version: 2, data: other };
  const app = await visit('', { saves });
  await deleteGame(app, '3 × 4');
  await app.paste(SMALL.link);
  await eventually(() => app.marks()).toBe('............');
  await shadeSolution(app);
  expect(await record(app)).toMatch(/Solved\s+1\s.*1:01/s);
});

test('a win from 1.1 that is imported onto a game of its puzzle counts once, on its day', async () => {
  const app = await visitSmall();
  await importInto(app, fileOf('a.json', wonInVersion1()));
  await eventually(() => app.marks()).toBe(SMALL.solution);
  await app.press('Close');
  expect(await gamesIn(app)).toBe(1);
  expect(await record(app)).toMatch(/Solved\s+1\s+Streak\s+0 days.*1:01/s);
});

test('the saves of version 3 open, and an import adds to a puzzle’s hints', async () => {
  const saves = fixture('saves-game-version-3.json');
  const app = await visit('', { saves });
  await app.sees('Daily, 24 Dec 2026');
  expect(await app.marks()).toBe('.#..........');
  const [puzzle] = Object.keys(saves['hanori:help'].data);
  const help = { hints: [{ cell: 5, technique: 'sandwich' }], others: [] };
  await app.press('Settings');
  const file = fileOf('a.json', { 'hanori:help': { version: 1, data: { [puzzle]: help } } });
  await app.page.getByLabel('Import saves').setInputFiles(file);
  await app.sees(/^Imported 1 save\.$/);
  await app.press('Close');
  for (const cell of [7, 8]) await app.cell(cell).click();
  await app.sees('with 2 hints.');
  expect(await record(app)).toMatch(/Solved\s+2\s/);
});

test('a game of version 2 keeps the mark that it ruled out, and loses its English title', async () => {
  const key = 'hanori:game:mjn2d3e4-t5u6vw';
  const { data } = fixture('saves-game-version-3.json')[key];
  const old = { version: 2, data: { ...data, title: 'Daily, 24 Dec 2026' } };
  const app = await visit('', { saves: { [key]: old } });
  await app.page.reload();
  await app.sees('Daily, 24 Dec 2026');
  expect(await app.marks()).toBe('o...........');
  expect(JSON.parse((await app.stored())[key])).toMatchObject({ version: 3, data: { title: '' } });
});
