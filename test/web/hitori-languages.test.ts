// The Hitori side of the app in each other language: no English is left, and nothing is cut off.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';
import { drawPage } from '../support/pictures.js';
import { PHONE, SMALL, visit } from './app.js';
import { clippedTexts } from './clipping.js';

const ENGLISH =
  /\b(the|and|of|is|your|with|row|column|cells?|hints?|shaded|kept|solution|solved|puzzles?|easy|medium|undefined)\b|[{}]/i;
const GRID = ['516334', '143126', '123546', '254321', '425212', '534654'].map((row) => [...row]);

const json = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** Runs in the page: what is spoken, or shown only on hovering or in an empty field. */
function labelsOnPage() {
  const root = document.querySelector('dialog[open]') ?? document.querySelector('main');
  return [...root.querySelectorAll('[aria-label], [title], [alt], [placeholder]')].flatMap(
    ({ ariaLabel, title, alt, placeholder }) =>
      [ariaLabel, title, alt, placeholder].filter(Boolean),
  );
}

async function tour(locale, fragment, saves) {
  const t = json('languages', `${locale}.json`);
  const viewport = { width: 360, height: 640 };
  const app = await visit(fragment, { ...PHONE, viewport, locale, saves });
  const look = async (words) => {
    await app.sees(words);
    const texts = await app.page.locator('main, dialog, .notice').allInnerTexts();
    const shown = [...texts.join('\n').split('\n'), ...(await app.page.evaluate(labelsOnPage))];
    expect.soft(shown.filter((line) => ENGLISH.test(line))).toEqual([]);
    expect.soft(await app.page.evaluate(clippedTexts), words).toEqual([]);
  };
  /** Presses a button, and looks at the screen once it has these words. */
  const step = async (button, words) => {
    await app.press(button);
    await look(words);
  };
  return { app, t, look, step };
}

const LANGUAGES = ['de', 'es', 'ja'];

test.each(LANGUAGES)('a game and the record of an older version, in %s', async (locale) => {
  const saves = { ...json('test/fixtures/saves-learning.json'), 'hanori:settings': 'damaged' };
  const { app, t, look, step } = await tour(locale, SMALL.fragment, saves);
  const { play, advice, common } = t;
  await app.sees('3 × 4');
  await look(t.saves.moved);
  await app.page.locator('.notice button').last().click();
  await step(common.hint, advice.where);
  await step(advice.after.look, advice.after.technique);
  await step(advice.after.technique, advice.after.step);
  await app.keys('Escape');
  await app.press(play.trial.name);
  for (const cell of [2, 3]) await app.cell(cell).click();
  await look(play.trial.refute);
  await app.press(play.trial.accept, common.check);
  await step(advice.wrong.show, advice.wrong.title);
  await app.press(common.restart);
  for (const cell of [1, 7, 8]) await app.cell(cell).click();
  await look(play.win.rules);
  for (const [button, words] of [
    [play.menu.record, t.record.hinted],
    [play.menu.daily, t.record.daily.today],
    [play.menu.games, play.games.kept],
    [play.menu.open, t.open.formats],
    [common.share, t.share.embed.summary],
    [common.new, play.new.stays],
  ]) {
    await step(button, words);
    await app.keys('Escape');
  }
});

test.each(LANGUAGES)('the editor and a picture, in %s', async (locale) => {
  const { app, t, look, step } = await tour(locale, '#editor');
  const { editor, common, photo } = t;
  await look(editor.repair.action);
  await step(editor.verdict.findTypo, t.typing.compare);
  await step(editor.lock.tool, editor.lock.how);
  await step(editor.shade.tool, editor.shade.how);
  await app.keys('Escape');
  await app.press(editor.clear);
  await app.keys('1', '1', '1', '1');
  await look(editor.clash);
  await step(editor.fill.tool, editor.fill.halfTurn);
  await step(editor.fill.rest, editor.fill.refused);
  await app.keys('Escape');
  await app.press(common.open, t.shell.photo);
  await look(photo.about);
  const buffer = await drawPage([{ grid: GRID.with(1, GRID[1].with(2, '☂')) }]);
  await app.page
    .getByLabel(photo.choose)
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await look(photo.check.title);
  await step(photo.tools.corners, photo.corners.how);
  await app.press(common.back);
  await step(GRID[1][2], photo.check.tap);
  await step(photo.tools.edit, editor.title);
  await look(t['technique-titles'].sandwich);
});
