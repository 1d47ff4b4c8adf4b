import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromGrid, generate, toGrid, write } from '../../src/hitori/index.js';
import { hanori, scratch } from '../support/cli.js';
import { eventually, fragmentOf, PHONE, SMALL, visit } from './app.js';
import { clippedTexts } from './clipping.js';
import { serve } from './serve.js';

const GRID = [
  [4, 2, 1, 2],
  [2, 1, 3, 2],
  [2, 2, 4, 1],
];
const SHADING = ['.#..', '...#', '#...'];
const AWKWARD = `<img src=x> "Zoë" & 'Co' #1 + 50%`;
const [SITE, BLOG] = ['site', 'blog'].map((name) => join(scratch, name));

// The exported app and the page that embeds it have different origins, and no CORS headers.
let site: Awaited<ReturnType<typeof serve>>;
let blog: typeof site;
let pages = 0;

beforeAll(async () => {
  expect(hanori(['play', '--export', SITE]).status).toBe(0);
  mkdirSync(BLOG);
  [site, blog] = await Promise.all([SITE, BLOG].map(serve));
});

afterAll(() => {
  site?.close();
  blog?.close();
});

const script = () => `<script src="${site.address}embed.js"></script>`;
const element = (more = '') => `<hanori-hitori puzzle="${SMALL.link}" ${more}></hanori-hitori>`;

/** Opens a page of the blog. `window.wins` collects its events and messages. */
function visitPage(body, options = {}) {
  const name = `${pages++}.html`;
  writeFileSync(join(BLOG, name), `<!doctype html><title>Blog</title><h1>Blog</h1>${body}`);
  const before = () => {
    window.wins = [];
    addEventListener('hanori-solved', ({ target, detail }) => wins.push([target.id, detail]));
    addEventListener('message', ({ data }) => wins.push(data));
  };
  return visit(name, { address: blog.address, mayCall: site.address, before, ...options });
}

async function solveIn(board) {
  for (const cell of [1, 7, 8]) await board.getByRole('gridcell').nth(cell).click();
  await board.getByText('All three rules hold').waitFor();
}

test('two boards play apart, report a win once, and store nothing', async () => {
  const app = await visitPage(script() + element('id="a"') + script() + element('id="b"'));
  await solveIn(app.page.locator('#b'));
  expect(await app.marks()).toBe('.'.repeat(12) + SMALL.solution);
  await app.keys('Control+z');
  await eventually(() => app.marks()).toBe(`${'.'.repeat(12)}.#.....#....`);
  await app.keys('Control+y');
  await app.page.evaluate(() => document.body.prepend(b));
  await eventually(() => app.marks()).toBe(SMALL.solution + '.'.repeat(12));
  expect(await app.page.evaluate(() => wins)).toEqual([['b', { shading: SHADING }]]);
  expect(await app.page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('a listener for the win can set the next puzzle', async () => {
  const app = await visitPage(script() + element('id="a"'));
  await app.page.evaluate(() =>
    a.addEventListener('hanori-solved', () => a.setAttribute('puzzle', '11/12')),
  );
  for (const cell of [1, 7, 8]) await app.cell(cell).click();
  await eventually(() => app.marks()).toBe('....');
  await app.cell(0).click();
  await eventually(() => app.page.evaluate(() => wins.map(([, win]) => win.shading))).toEqual([
    SHADING,
    ['#.', '..'],
  ]);
});

test('hints alone solve it by keyboard, and the page neither scrolls nor hears the keys', async () => {
  const app = await visitPage(`${script()}<p style="height: 2000px"></p>${element()}`);
  await app.page.getByRole('grid').focus();
  const scrolled = await app.page.evaluate(() => {
    addEventListener('keydown', ({ key }) => wins.push(key));
    return scrollY;
  });
  await app.keys('s', 'h');
  await app.page.getByText('1 mark cannot stay').waitFor();
  await app.keys('Delete', 'h');
  await app.page.getByText('Where to look').waitFor();
  expect(await app.cellsWith('look here')).not.toEqual([]);
  await eventually(async () => {
    if (await app.page.getByText('All three rules hold').isVisible()) return true;
    return app.keys('h');
  }).toBe(true);
  expect(await app.page.evaluate(() => [scrollY, wins])).toEqual([
    scrolled,
    [['', { shading: SHADING }]],
  ]);
});

test('with hints off there is no button and no key for one', async () => {
  const app = await visitPage(script() + element('hints="off"'), PHONE);
  await app.cell(0).tap();
  await app.keys('h');
  await eventually(() => app.marks()).toBe('#...........');
  expect(await app.page.getByText(/Hint|cannot stay/).count()).toBe(0);
});

test('it takes every link and rows, and says what is wrong with anything else', async () => {
  const app = await visitPage(script() + element('id="a"'));
  const show = (text) => app.page.evaluate((puzzle) => a.setAttribute('puzzle', puzzle), text);
  const links = ['puzzlink', 'tatham', 'penpa'].map((to) => write(fromGrid(GRID), to).text);
  const appLinks = [SMALL.fragment, fragmentOf(GRID)].map((end) => `${site.address}${end}`);
  const rows = [
    '\n    4 2 1 2\n    2 1 3 2\n    2 2 4 1\n  ',
    JSON.stringify(GRID),
    '4212/2132/2241',
    '4, 2, 1, 2 / 2, 1, 3, 2 / 2, 2, 4, 1',
  ];
  for (const text of [...links, ...appLinks, ...rows]) {
    await show('');
    await app.page.getByText('No puzzle is given').waitFor();
    await show(text);
    await eventually(() => app.symbols()).toBe(SMALL.symbols);
  }
  await show(SMALL.link.slice(0, -2));
  await app.page.getByText('cut off').waitFor();
  await show(`${SMALL.link}\n${SMALL.link}`);
  await app.page.getByText('Give one link').waitFor();
  const problems = {
    'https://example.com/a/b': 'neither a link',
    '[[1, 2], [': 'not whole JSON',
    '421221322241': 'only one row',
    '1 2 / 3': 'Row 2 has 1 cell',
    [`${'1'.repeat(200)}/`.repeat(2)]: 'the limit is',
  };
  for (const [text, problem] of Object.entries(problems)) {
    await show(text);
    await app.page.getByText(problem).waitFor();
  }
  await show('10 . / a 10');
  await eventually(() => app.symbols()).toBe('10blanka10');
});

test('it fits its box, and no style crosses its edge', async () => {
  const boxes = ['width: 260px; height: 400px', 'width: 700px; height: 260px', 'width: 320px'];
  const app = await visitPage(
    `<p class="board button">Mine</p>${script()}${boxes.map((box) => element(`style="${box}"`)).join('')}`,
  );
  const measure = () =>
    app.page.locator('hanori-hitori').evaluateAll((all) =>
      all.map((host) => {
        const box = host.getBoundingClientRect();
        return [...host.shadowRoot.querySelectorAll('.board, button, .note p')].map((part) => {
          const { x, y, right, bottom, width, height } = part.getBoundingClientRect();
          const { font, color, letterSpacing, textTransform } = getComputedStyle(part);
          const fits = x >= box.x && y >= box.y && right <= box.right && bottom <= box.bottom;
          const size = [x - box.x, y - box.y, width, height].map(Math.round);
          return { fits, size, font, color, letterSpacing, textTransform };
        });
      }),
    );
  await eventually(async () => (await measure()).flat().every(({ fits }) => fits)).toBe(true);
  const plain = await measure();
  expect(plain.map(([board]) => board.size[2] > 200)).toEqual([true, true, true]);
  await app.page.addStyleTag({
    content: `html { font-size: 62.5%; --ink: red; direction: rtl }
      * { font: italic 3rem/3 serif; color: red; letter-spacing: 4px; text-transform: uppercase }`,
  });
  expect(await measure()).toEqual(plain);
  const mine = await app.page.getByText('Mine').evaluate((p) => getComputedStyle(p).cursor);
  expect(mine).toBe('auto');
});

test.each(['en', 'de', 'es', 'ja'])('no text is clipped from hint to win, in %s', async (lang) => {
  const { grid } = generate({ rows: 6, grade: 'hard', seed: 1 });
  const boxes = ['width: 260px; height: 400px', 'width: 700px; height: 260px', 'width: 320px'];
  const board = (puzzle, box) =>
    `<hanori-hitori lang="${lang}" puzzle="${puzzle}" title="Monday" author="Ann" style="${box}"></hanori-hitori>`;
  const boards = boxes.map((box) => board(JSON.stringify(grid), box));
  const { page } = await visitPage(script() + boards.join('') + board('1 2', boxes[0]));
  const faults = new Set();
  for (const host of await page.locator('hanori-hitori').all()) {
    const box = host.locator('.box');
    do {
      for (const fault of await box.evaluate(clippedTexts)) faults.add(fault);
      if ((await box.locator('.game:not(:has(.solved))').count()) === 0) break;
      await box.locator('.tools > :last-child').dispatchEvent('click');
    } while (faults.size === 0);
  }
  expect([...faults]).toEqual([]);
  expect(await page.locator('.note.good').count()).toBe(boxes.length);
});

test('axe finds nothing in either theme, with a hint on show', async () => {
  const boards = ['title="Monday" author="Ann"', 'theme="dark"'].map(element).join('');
  const app = await visitPage(script() + boards);
  await app.press('Hint', 'Name the technique', 'Show the step');
  await app.page.evaluate(axe.source);
  const { violations } = await app.page.evaluate(() =>
    window.axe.run('hanori-hitori', { resultTypes: ['violations'] }),
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

test('it works under a strict content policy, in a page of another encoding', async () => {
  const policy = `default-src 'none'; script-src ${site.address}`;
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  writeFileSync(
    join(BLOG, 'old.html'),
    `<!doctype html>${head}<h1>Old</h1>${script()}${element()}`,
  );
  const app = await visit('old.html', {
    address: blog.address,
    mayCall: site.address,
  });
  await solveIn(app.page);
  // A test server names UTF-8 in its headers, and many hosts do not.
  expect(readFileSync(join(SITE, 'embed.js'), 'utf8')[0]).toBe('\uFEFF');
});

test.each(['An element', 'An iframe'])('Share gives a snippet that plays: %s', async (kind) => {
  const grid = toGrid(fromGrid(GRID.map((row) => row.map((n) => ['<b>', 'é', 'x', '&'][n - 1]))));
  const app = await visit(fragmentOf(grid), { address: site.address });
  await app.sees('3 × 4');
  await app.press('Share');
  await app.page.getByText('Put a playable board').click();
  await app.page.getByLabel('Title').fill(AWKWARD);
  await app.page.getByLabel('Author').fill('</hanori-hitori>');
  await app.page.getByLabel('Offer hints').uncheck();
  await app.page.getByLabel(kind).check();
  const snippet = await app.page.getByLabel('The HTML to paste').inputValue();

  const { page } = await visitPage(snippet.replace('<iframe', '<iframe sandbox="allow-scripts"'));
  const board = kind === 'An iframe' ? page.frameLocator('iframe') : page;
  await board.getByText(AWKWARD).waitFor();
  await board.getByText('by </hanori-hitori>').waitFor();
  expect(await board.getByRole('gridcell').allTextContents()).toEqual(grid.flat());
  expect(await board.getByRole('button').count()).toBe(3);
  await solveIn(board);
  await eventually(() => page.evaluate(() => wins)).toEqual([
    kind === 'An iframe' ? { type: 'hanori-solved', shading: SHADING } : ['', { shading: SHADING }],
  ]);
});

test('the installed app neither answers for the board’s address nor shares its saves', async () => {
  const app = await visit('', { address: site.address, serviceWorkers: 'allow' });
  await eventually(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe(
    'activated',
  );
  const page = await app.page.context().newPage();
  await app.page.close();
  const response = await page.goto(`${site.address}embed.html#puzzle=${SMALL.link}`);
  expect(response.fromServiceWorker()).toBe(false);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await solveIn(page);
  expect(await stored()).toEqual(before);
});

test('a board speaks its own lang, or else its page’s, and fetches no other', async () => {
  site.requested.clear();
  const app = await visitPage(
    `${script()}<div lang="de-CH">${element('id="a"')}${element('id="b" lang="ja"')}${element('id="c" lang="en"')}</div>`,
  );
  const [a, b, c] = ['#a', '#b', '#c'].map((id) => app.page.locator(id));
  for (const [board, hint] of [
    [a, 'Tipp'],
    [b, 'ヒント'],
    [c, 'Hint'],
  ])
    await board.getByRole('button', { name: hint }).click();
  await a.getByText('Betrachten Sie').waitFor();
  await c.getByText('Where to look').waitFor();
  await b.getByRole('gridcell').nth(1).click();
  await b.getByRole('gridcell', { name: /黒マス、1行2列/ }).waitFor();
  expect([...site.requested].sort()).toEqual(['/embed.de.js', '/embed.ja.js', '/embed.js']);

  await b.evaluate((board) => board.setAttribute('lang', 'es'));
  await b.getByRole('gridcell', { name: /sombreada, fila 1, columna 2/ }).waitFor();
  expect(await b.locator('.box').getAttribute('lang')).toBe('es');
});

test('a board whose catalogue is not on the host is English', async () => {
  copyFileSync(join(SITE, 'embed.js'), join(BLOG, 'embed.js'));
  const app = await visitPage(`<script src="embed.js"></script>${element('lang="de"')}`);
  await solveIn(app.page);
});

test('a frame takes lang from its address', async () => {
  const app = await visitPage(
    `<iframe sandbox="allow-scripts" src="${site.address}embed.html#puzzle=11/12&lang=de"></iframe>`,
  );
  await app.page.frameLocator('iframe').getByRole('button', { name: 'Tipp' }).waitFor();
});

test('the script is under 55 kB gzipped', () => {
  expect(gzipSync(readFileSync(join(SITE, 'embed.js'))).length).toBeLessThan(55_000);
});
