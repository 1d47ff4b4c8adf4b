import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { generate } from '../../src/hitori/index.js';
import { book, drawSvg } from '../../src/node/print.js';
import { fontPath, GRID, RARE_LETTER } from '../print/fixtures.js';
import { readPdf } from '../print/read-pdf.js';
import { ROOT } from '../support/cli.js';
import { drawPage } from '../support/pictures.js';
import { eventually, isInView, PHONE, visit, visitSmall } from './app.js';

const fixture = (name) => join(ROOT, 'test/fixtures/book', name);
const field = (app, label) => app.page.getByLabel(label, { exact: true });
const choose = (app, name) => app.page.getByRole('radio', { name, exact: true }).check();
const downloaded = async (app, button) => readFileSync(await app.download(button));
const pagesOf = async (app) => readPdf(await downloaded(app, 'Download')).pages;

describe('sheets', () => {
  test('settings and new puzzles stay the same, until others are asked for', async () => {
    const app = await visit();
    await app.press('Print');
    await choose(app, 'New ones');
    await field(app, 'How many').selectOption('2');
    await field(app, 'Title').fill('Łódź');
    const [withAnswers] = await pagesOf(app);
    await app.press('Close');
    await app.page.reload();
    await app.press('Print');
    await choose(app, 'New ones');
    await field(app, 'Answers at the back').uncheck();
    const plain = await pagesOf(app);
    expect(plain.map(({ words }) => words)).toEqual([
      withAnswers.words.filter((word) => !word.startsWith('Answers on')),
    ]);
    expect(plain[0].words[0]).toBe('Łódź');
    await app.press('Other puzzles');
    expect(await pagesOf(app)).not.toEqual(plain);
  });

  test('a chosen font is still there after a reload, until it is removed', async () => {
    const app = await visitSmall();
    const reopen = async () => {
      await app.page.reload();
      await app.press('Print');
    };
    await app.press('Print');
    await field(app, 'Title').fill(RARE_LETTER);
    await field(app, 'Another font').setInputFiles(fontPath('DejaVuMathTeXGyre'));
    const pages = await pagesOf(app);
    await reopen();
    await app.sees('DejaVuMathTeXGyre.ttf');
    expect(await pagesOf(app)).toEqual(pages);
    await app.press('Remove the font', 'Download');
    await app.sees(/U\+1D504.*Another font/);
    await reopen();
    await app.press('Download');
    await app.sees(/U\+1D504.*Another font/);
  });

  test('a font that finds no room is used, and the one before it does not come back', async () => {
    const app = await visitSmall();
    await app.press('Print');
    await field(app, 'Another font').setInputFiles(fontPath('DejaVuSerif'));
    await pagesOf(app);
    await app.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await app.press('Remove the font');
    await field(app, 'Title').fill(RARE_LETTER);
    await field(app, 'Another font').setInputFiles(fontPath('DejaVuMathTeXGyre'));
    await pagesOf(app);
    await app.page.reload();
    await app.press('Print', 'Download');
    await app.sees(/U\+1D504.*Another font/);
    expect(await app.button('Remove the font').count()).toBe(0);
  });

  test('a font is used where IndexedDB is blocked', async () => {
    const before = () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
    };
    const app = await visitSmall({ before });
    await app.press('Print');
    await field(app, 'Title').fill(RARE_LETTER);
    await field(app, 'Another font').setInputFiles(fontPath('DejaVuMathTeXGyre'));
    expect((await pagesOf(app)).length).toBeGreaterThan(0);
  });

  test('a title page comes only by its switch, and a bad font can be replaced', async () => {
    const app = await visitSmall();
    await app.press('Print');
    await field(app, 'Title').fill(RARE_LETTER);
    await app.press('Download');
    await app.sees(/U\+1D504.*Another font/);
    await field(app, 'Another font').setInputFiles(fixture('archive.txt'));
    await app.press('Download');
    await app.sees('This is not a font');
    await app.press('Remove the font');
    await field(app, 'Another font').setInputFiles(fontPath('DejaVuMathTeXGyre'));
    const frontMatter = app.page.getByLabel('Title page and rules');
    await frontMatter.check();
    await field(app, 'Author').fill('Someone');
    expect((await pagesOf(app)).map(({ words }) => words.includes('Someone'))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    await frontMatter.uncheck();
    expect(await pagesOf(app)).toHaveLength(2);
  });

  test("a file's puzzles keep their titles, and one with no solution gets a warning", async () => {
    const app = await visit();
    await app.paste('Monday\n1 1\n1 2\n\nTuesday\n1 1\n1 1');
    await app.press('Print them');
    await field(app, 'Answers at the back').uncheck();
    expect((await pagesOf(app))[0].words).toEqual(expect.arrayContaining(['Monday', 'Tuesday']));
    await app.sees('Puzzle 2 ("Tuesday") has no solution.');
  });
});

describe('books', () => {
  test('a recipe opens, gives the same book as in Node, and is saved whole', async () => {
    const path = fixture('recipe-version-1.json');
    const expected = await book(readFileSync(path), {
      readFile: (name) => readFileSync(fixture(name)),
    });
    const app = await visit();
    await app.press('Print');
    await choose(app, 'A book');
    await field(app, 'Open a recipe').setInputFiles(fixture('app-print-version-1.json'));
    await app.sees('app-print-version-1.json: data: There is no such key.');
    await field(app, 'Open a recipe').setInputFiles(path);
    await app.sees('Opened recipe-version-1.json.');
    expect(JSON.parse(await downloaded(app, 'Save the recipe'))).toEqual(
      JSON.parse(readFileSync(path)),
    );
    await app.press('Download');
    await app.sees('The book needs this file');
    await field(app, 'Choose that file').setInputFiles(fixture('archive.txt'));
    await app.page.getByRole('group', { name: 'Chapter 2' }).getByText('2 puzzles').waitFor();
    expect(await pagesOf(app)).toEqual(readPdf(expected.pdf).pages);
    expect(JSON.parse(await downloaded(app, 'Save its puzzles'))).toEqual(expected.recipe);
  });

  test('a half-typed draft of version 1 opens, and removing a chapter can be undone', async () => {
    const app = await visit('', {
      saves: { 'hanori:print': readFileSync(fixture('app-print-version-1.json'), 'utf8') },
    });
    await app.press('Print');
    expect(await field(app, 'Size, as 6x9 or 170x240mm').inputValue()).toBe('7.5x9.25');
    await choose(app, 'A book');
    expect(await app.page.getByLabel('Introduction').inputValue()).toBe('Half typed');
    const chapters = () =>
      app.page
        .locator('.chapter input[type=text]')
        .evaluateAll((all) => all.map(({ value }) => value));
    await app.press('Remove chapter 2');
    await eventually(chapters).toEqual(['Generated', 'Held']);
    await app.page.locator('dialog').getByRole('button', { name: 'Undo' }).click();
    await eventually(chapters).toEqual(['Generated', 'Unread', 'Held']);
    await app.press('Save the recipe');
    await app.sees('This must be a word or more.');
  });
});

describe('a series', () => {
  const openForm = async (options) => {
    const app = await visit('', options);
    await app.press('Print');
    await choose(app, 'A book');
    await app.press('Remove chapter 2');
    await field(app, 'How many').selectOption('4');
    return app;
  };
  const saved = async (app, button) => {
    const [file] = await Promise.all([app.page.waitForEvent('download'), app.press(button)]);
    return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
  };
  const gridsIn = ({ buffer }) =>
    JSON.parse(buffer).chapters[0].puzzles.map(({ grid }) => String(grid));

  test('a volume has its cover and hints, and its files have its name', async () => {
    const app = await openForm();
    await field(app, 'Title').fill('Łódź Nights');
    await field(app, 'Volume').selectOption('2');
    await app.page.getByLabel('Hints').check();
    await choose(app, 'Cream');
    await app.page.getByLabel('Back cover').fill('Quiet evenings.');
    const files = [];
    for (const button of ['Download', 'Save its cover', 'Save its puzzles', 'Save the recipe'])
      files.push(await saved(app, button));
    expect(files.map(({ name }) => name)).toEqual(
      ['.pdf', '-cover.pdf', '.puzzles.json', '.json'].map((end) => `łódź-nights-2${end}`),
    );
    expect(JSON.parse(files[3].buffer)).toMatchObject({
      volume: 2,
      hints: true,
      stock: 'cream',
      backCover: 'Quiet evenings.',
    });
    const { pdf, cover } = await book(files[3].buffer, { cover: true });
    expect(files.slice(0, 2).map(({ buffer }) => readPdf(buffer).pages)).toEqual(
      [pdf, cover].map((each) => readPdf(each).pages),
    );
  });

  test('an earlier book is avoided after a reload too, and another subtitle gives other puzzles', async () => {
    const app = await openForm();
    const puzzles = async () => {
      await saved(app, 'Download');
      return saved(app, 'Save its puzzles');
    };
    const first = await puzzles();
    const repeats = async () =>
      gridsIn(await puzzles()).filter((grid) => gridsIn(first).includes(grid));
    await field(app, 'Subtitle').fill('More');
    expect(await repeats()).toEqual([]);
    await field(app, 'Subtitle').fill('');
    await field(app, 'Avoid an earlier book’s puzzles').setInputFiles({
      ...first,
      mimeType: 'application/json',
    });
    await app.sees('No puzzle of hitori.puzzles.json comes again.');
    await app.press('Close');
    await app.page.reload();
    await app.press('Print');
    await choose(app, 'A book');
    expect(await repeats()).toEqual([]);
    await app.press('Remove hitori.puzzles.json');
    expect(await repeats()).toHaveLength(4);
  });

  test('on a small phone the form fits, and each mistake shows beside its field', async () => {
    const app = await openForm({ ...PHONE, viewport: { width: 360, height: 640 } });
    await field(app, 'Paper').selectOption('other');
    for (const [label, wrong, right, sentence] of [
      ['Title', '', 'Hitori', /^This must be a word or more\.$/],
      ['Chapter 1', RARE_LETTER, 'One', /^The text has .* Choose “Another font” that has it\.$/],
      ['Size, as 6x9 or 170x240mm', '170x240', '170x240mm', /^The paper .* end the size in mm\.$/],
      ['Back cover', 'word '.repeat(3000), 'Short.', /^This text does not fit/],
    ]) {
      const input = app.page.getByRole('textbox', { name: new RegExp(`^${label}`) });
      await input.fill(wrong);
      await app.press('Download');
      const problem = app.page.locator('.checked', { has: input }).getByRole('alert');
      expect(await problem.textContent()).toMatch(sentence);
      await eventually(async () => [await isInView(problem), await isInView(input)]).toEqual([
        true,
        true,
      ]);
      await input.fill(right);
      await eventually(() => problem.count()).toBe(0);
    }
    await saved(app, 'Download');
    for (const name of ['Save its cover', 'Save its puzzles', 'Download'])
      expect(await isInView(app.button(name)), name).toBe(true);
    const tooWide = await app.page.$$eval('dialog *', (all) =>
      all
        .filter(
          (each) =>
            !each.matches('.visually-hidden') &&
            each.scrollWidth > each.clientWidth + 1 &&
            !each.matches('form'),
        )
        .map(({ outerHTML }) => outerHTML.slice(0, 80)),
    );
    expect(tooWide).toEqual([]);
  });

  test('a draft of version 2 opens whole, and asks for the file that it lacks', async () => {
    const text = readFileSync(fixture('app-print-version-2.json'), 'utf8');
    const app = await visit('', { saves: { 'hanori:print': text } });
    await app.press('Print');
    await choose(app, 'A book');
    const { earlier: _, ...recipe } = JSON.parse(text).data.recipe;
    expect(JSON.parse(await downloaded(app, 'Save the recipe'))).toEqual(recipe);
    await app.press('Download');
    await app.page
      .locator('.checked', { hasText: 'unread.json' })
      .getByText('The book needs this file')
      .waitFor();
    expect(await field(app, 'Choose that file').count()).toBe(1);
  });

  test('a chapter takes a photo', async () => {
    const { grid } = generate({ rows: 6, cols: 6, grade: 'easy', seed: 1 });
    const app = await openForm();
    await field(app, 'Add from a file').setInputFiles({
      name: 'Monday.png',
      mimeType: 'image/png',
      buffer: await drawPage([{ grid }]),
    });
    await app.sees('1 puzzle, held in the recipe.');
    expect(JSON.parse(await downloaded(app, 'Save the recipe')).chapters[1]).toEqual({
      title: 'Monday',
      puzzles: [{ grid }],
    });
  });
});

describe('in German', () => {
  const openForm = async (saves) => {
    const app = await visit('', {
      ...PHONE,
      viewport: { width: 360, height: 640 },
      locale: 'de',
      saves,
    });
    await app.press('Drucken');
    await choose(app, 'Ein Buch');
    return app;
  };
  const titles = (app) =>
    app.page
      .locator('.chapter input[type=text]')
      .evaluateAll((all) => all.map(({ value }) => value));

  test('a book follows the app until it has a language of its own', async () => {
    const app = await openForm();
    expect(await app.page.locator('dialog').innerText()).not.toMatch(
      /\b(the|of|book|puzzles?|easy|undefined)\b|[{}]/i,
    );
    await app.press('Kapitel 2 entfernen');
    await app.press('Neues Kapitel');
    await eventually(() => titles(app)).toEqual(['Erste Schritte', 'Kapitel 2']);
    const contents = async () => readPdf(await downloaded(app, 'Herunterladen')).pages[2].words;
    expect(await contents()).toEqual(expect.arrayContaining(['Inhalt', 'Erste Schritte']));
    await field(app, 'Sprache').selectOption('en');
    await eventually(() => titles(app)).toEqual(['First steps', 'Chapter 2']);
    expect(await contents()).toEqual(expect.arrayContaining(['Contents', 'First steps']));
    await field(app, 'Sprache').selectOption('ja');
    await app.press('Herunterladen');
    await app.sees(/Seiten auf Japanisch .* IPAexGothic/);
  });

  test('the default titles that version 1 stored are translated, and typed ones are not', async () => {
    const save = JSON.parse(readFileSync(fixture('app-print-version-1.json')));
    Object.assign(save.data.recipe.chapters[0], { title: 'First steps' });
    const app = await openForm({ 'hanori:print': save });
    await eventually(() => titles(app)).toEqual(['Erste Schritte', 'Unread', 'Held']);
    await app.press('Vorlage speichern');
    await app.sees('Hier muss mindestens ein Wort stehen.');
  });
});

test('Share saves and copies the board as the library draws it', async () => {
  const app = await visitSmall({ permissions: ['clipboard-read', 'clipboard-write'] });
  await app.press('Share');
  expect(String(await downloaded(app, 'Save SVG'))).toBe(drawSvg(GRID, { cell: 100 }));
  await field(app, 'Shade the solution in it').check();
  const png = sharp(await downloaded(app, 'Save PNG')).greyscale();
  const { data, info } = await png.raw().toBuffer({ resolveWithObject: true });
  expect([30, 130].map((x) => data[30 * info.width + x] < 128)).toEqual([false, true]);
  await app.press('Copy image');
  await app.sees('Copied the image.');
  const copiedWidth = await app.page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType('image/png'))).width;
  });
  expect(copiedWidth).toBe(info.width);
});
