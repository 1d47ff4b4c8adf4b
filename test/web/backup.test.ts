import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, ROOT } from '../support/cli.js';
import { eventually, isInView, openTab, SMALL_PHONES, visit, visitSmall } from './app.js';

// Never edit this file: it stands for what players already have.
const FILE_1 = join(ROOT, 'test/fixtures/saves-file-1.json');

async function importSaves(app, path) {
  await app.page.getByLabel('Import saves').setInputFiles(path);
}

/** The file that a button saves, under the name that the app gives it. */
async function downloaded(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.press(button)]);
  const buffer = readFileSync(await download.path());
  return { name: download.suggestedFilename(), mimeType: 'application/json', buffer };
}

test('exported saves of every kind, even an unknown one, arrive in another browser', async () => {
  const unknown = '{"version":7,"data":"Łódź"}';
  const from = await visitSmall({ saves: { 'hanori:later-kind': unknown } });
  await from.cell(1).click();
  await from.press('Settings');
  const exported = await from.download('Export all saves');

  const to = await visit();
  await to.press('Settings');
  await importSaves(to, exported);
  await to.sees(/^Imported \d+ saves\.$/);
  expect((await to.stored())['hanori:later-kind']).toBe(unknown);
  await to.press('Close', 'Your puzzles');
  await to.page.getByRole('button', { name: /^3 × 4/ }).click();
  await eventually(() => to.marks()).toBe('.#..........');
});

test('a file of version 1 opens whole, and what it replaced comes back in one step', async () => {
  const app = await visit('#editor', SMALL_PHONES[0]);
  await app.keys('9');
  const mine = await app.symbols();
  await app.press('Settings');
  await importSaves(app, FILE_1);
  await app.sees(/^Imported 3 saves. Kept 1 save of yours .*: the editor’s draft/);
  expect(await app.symbols()).toBe(mine);
  await eventually(() => isInView(app.button('Use the file’s'))).toBe(true);
  await app.press('Use the file’s');
  await app.sees('What an import replaced');
  await eventually(() => app.symbols()).toBe('1blank12');
  await app.press('Bring them back');
  await eventually(() => app.symbols()).toBe(mine);
  await app.press('Use the file’s', 'Close', 'Undo');
  await eventually(() => app.symbols()).toBe('1blank312a');
  await app.goTo('Hitori');
  await app.press('Your puzzles');
  await app.sees('Solved · 1:01');
});

test('an older file undoes no newer move unasked, and no step of an import drops one', async () => {
  const app = await visitSmall();
  await app.cell(1).click();
  await app.press('Settings');
  const older = await app.download('Export all saves');
  await app.press('Close');
  await app.cell(7).click();
  await app.press('Settings');
  await importSaves(app, older);
  await app.sees(/Kept .*a Hitori game/);
  expect(await app.marks()).toBe('.#.....#....');

  await app.press('Use the file’s');
  const other = await openTab(app.page.context(), app.page.url());
  await other.cell(11).click();
  await eventually(() => app.marks()).toBe('.#.........#');
  await app.press('Bring them back');
  await eventually(() => app.marks()).toBe('.#.....#....');
  const setAside = app.page.getByRole('button', { name: /^Download aside/ });
  await importSaves(app, await app.download(await setAside.getAttribute('aria-label')));
  await app.press('Use the file’s');
  await eventually(() => app.marks()).toBe('.#.........#');
});

test('a draft that found no room in storage is kept, replaced and brought back as well', async () => {
  const app = await visit('#editor');
  await app.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.keys('9');
  await app.sees('not being saved');
  const mine = await app.symbols();
  await app.press('Settings');
  await importSaves(app, FILE_1);
  await app.press('Use the file’s');
  await eventually(() => app.symbols()).toBe('1blank12');
  await app.press('Bring them back');
  await eventually(() => app.symbols()).toBe(mine);
  expect(await app.page.locator('.notice').count()).toBe(0);
});

test('a file that cannot be imported changes nothing, and the cause is named', async () => {
  const app = await visit('#editor');
  await app.press('Settings');
  const before = await app.stored();
  const good = JSON.parse(readFileSync(FILE_1, 'utf8'));
  for (const [content, cause] of [
    [{ grid: [[1]] }, /not a file of Hanori saves/],
    [{ ...good, version: 2 }, /newer version/],
    [{ ...good, saves: { ...good.saves, last: 3 } }, /damaged/],
    [{ ...good, saves: { ...good.saves, last: 'x'.repeat(6e6) } }, /storage is full/],
  ]) {
    await importSaves(app, file(JSON.stringify(content)));
    await app.sees(cause);
    expect(await app.stored()).toEqual(before);
  }
});

const SAVES_1 = JSON.parse(readFileSync(FILE_1, 'utf8')).saves;
const GAME = 'game:mjl0a1b2-k3x9qz';

test('a game that was set aside is imported from its download, and rejoins its time', async () => {
  const aside = `aside:${GAME}:mjl0zzzz-a1b2c3`;
  const time = GAME.replace('game', 'time');
  const app = await visit('', {
    saves: { [`hanori:${aside}`]: SAVES_1[GAME], [`hanori:${time}`]: SAVES_1[time] },
  });
  await app.press('Settings');
  await importSaves(app, await downloaded(app, `Download ${aside}`));
  await app.sees('Imported 1 save.');
  await app.press('Close', 'Your puzzles');
  await app.sees('Solved · 1:01');
});

test('a single save is refused while it is unusable or renamed, and imported once mended', async () => {
  const newer = SAVES_1.draft.replace('"version":2', '"version":99');
  const app = await visit('#editor', { saves: { 'hanori:draft': newer } });
  const save = await downloaded(app, 'Download it');
  await app.keys('9');
  const mine = await app.symbols();
  await app.press('Settings');
  const before = await app.stored();
  const mended = { ...save, buffer: Buffer.from(SAVES_1.draft) };
  for (const [refused, cause] of [
    [save, 'hanori-draft.json comes from a newer version'],
    [{ ...save, buffer: Buffer.from('{"version":2,"data":0}') }, 'hanori-draft.json is damaged'],
    [{ ...mended, name: 'mine.json' }, 'the name that it was downloaded with'],
  ]) {
    await importSaves(app, refused);
    await app.sees(cause);
    expect(await app.stored()).toEqual(before);
  }
  await importSaves(app, { ...mended, name: 'hanori-draft (1).json' });
  await app.sees(/Kept 1 save of yours .*: the editor’s draft/);
  expect(await app.symbols()).toBe(mine);
  await app.press('Use the file’s');
  await eventually(() => app.symbols()).toBe('1blank12');
});

test.each(['#hitori', '#towers'])('saves dropped on %s are imported', async (screen) => {
  const app = await visit(screen, SMALL_PHONES[0]);
  await app.drop(`hanori-${GAME.replace(':', '-')}.json`, Buffer.from(SAVES_1[GAME]));
  await app.sees('Imported 1 save.');
  await app.drop('renamed', readFileSync(FILE_1));
  const report = app.page.getByText('Imported 3 saves.');
  await eventually(() => isInView(report)).toBe(true);
});

test('a dropped puzzle is opened, even under the name of a save', async () => {
  const app = await visit();
  await app.drop('hanori-grid.json', Buffer.from('{"grid":[[1,1],[1,2]]}'));
  await eventually(() => app.symbols()).toBe('1112');
});

test('Open a puzzle says where a file of saves belongs', async () => {
  const app = await visit();
  await app.press('Open a puzzle');
  await app.page.getByLabel('Choose a file').setInputFiles(FILE_1);
  await app.sees('Settings > Import saves');
});

test('persistent storage is asked for once, with the first move', async () => {
  const before = () => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0;
  };
  const app = await visit('', { before });
  for (const cell of [1, 3]) await app.cell(cell).click();
  expect(await app.page.evaluate(() => window.asked)).toBe(1);
});
