// Each screen's main job, in the engines that test/web does not run. Every step waits for its result.
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { ROOT } from '../support/cli.js';
import { drawPage } from '../support/pictures.js';
import { serve } from '../web/serve.js';
import { PATIENCE_MS, startFirefox, startWebKit } from './drivers.js';

const PATIENTLY = { timeout: PATIENCE_MS, interval: 100 };

/** Runs in the page: the centre of the last control with this name, once a click there reaches it. */
function centreOf(name) {
  const control = [...document.querySelectorAll('button, a, [role=gridcell]')].findLast((each) =>
    new RegExp(name).test(each.getAttribute('aria-label') ?? each.textContent),
  );
  if (!control || control.ariaDisabled === 'true') return null;
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const centre = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return control.contains(document.elementFromPoint(...centre)) ? centre : null;
}

describe.each([
  ['WebKit', startWebKit],
  ['Firefox', startFirefox],
])('%s', (_, start) => {
  let site: Awaited<ReturnType<typeof serve>>;
  let browser: Awaited<ReturnType<typeof startWebKit>>;
  let visits = 0;
  beforeAll(async () => {
    site = await serve(join(ROOT, 'dist/web'));
    browser = await start(site.address);
  });
  afterAll(async () => {
    await browser?.close();
    site.close();
  });

  // A new query makes it a whole new load, and not a change of fragment.
  const open = (fragment) => browser.open(`${site.address}?${visits++}${fragment}`);
  const sees = (text) =>
    expect.poll(() => browser.run(() => document.body.textContent), PATIENTLY).toMatch(text);
  const press = async (...names) => {
    for (const name of names) {
      const centre = await vi.waitFor(async () => {
        const found = await browser.run(centreOf, name.source);
        expect(found, `a control named ${name}`).not.toBeNull();
        return found;
      }, PATIENTLY);
      await browser.click(...centre);
    }
  };

  test('a linked Hitori gives a hint, is won by clicks, and is still won after a reload', async () => {
    await open('#?hitori/4/3/421221322241');
    await sees('3 × 4');
    await press(/^Hint$/);
    await sees('Where to look');
    await press(/row 1, column 2$/, /row 2, column 4$/, /row 3, column 1$/);
    await sees('Solved in');
    await open('#hitori');
    await sees('Solved in');
  });

  test('a new Hitori is generated', async () => {
    await open('#hitori');
    await press(/^New$/, /^Play$/);
    await sees('7 × 7 · Easy');
  });

  test('a lesson’s example is made, and answered', async () => {
    await open('#learn?lesson=sandwich');
    await press(/^Try it$/, /^Show the step$/, /says to keep it/);
    await sees('Find one yourself');
  });

  test('a dropped picture is read, and gives a hint', async () => {
    const grid = ['51233', '53312', '45424', '21435', '12541'].map((row) => [...row].map(Number));
    await open('#hitori');
    await sees('Photo');
    await browser.run(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], 'a.png', { type: 'image/png' }));
        document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
      },
      [...(await drawPage([{ grid }]))],
    );
    await sees('One solution');
    await press(/^Play$/, /^Hint$/);
    await sees(new RegExp(`${grid.flat().join('')}.*Where to look`));
  });

  test('a Hitori is printed', async () => {
    await open('#hitori');
    // The file is read in the page, since neither driver reports downloads.
    await browser.run(() => {
      URL.createObjectURL = (file) => {
        file.text().then((text) => document.body.append(text.slice(0, 5)));
        return '';
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await press(/^Print$/, /^Download$/);
    await sees('%PDF-');
  });

  test('a puzzle is typed into the editor, and gets its verdict', async () => {
    await open('#editor');
    await press(/^Clear$/);
    await sees('36 cells to go');
    await browser.type('226156 142365 465321 544232 123314 351141');
    await sees('One solution, graded easy');
  });

  test('a theme is filled in the editor', async () => {
    await open('#editor');
    await press(/^Clear$/);
    await browser.type('2027');
    await press(/^Fill$/, /^Fill the rest$/);
    await sees('One solution, graded medium');
  });

  test('the embedded board fills its frame, gives a hint and is won', async () => {
    await browser.open(`${site.address}embed.html#puzzle=4212/2132/2241`);
    const click = async (selector) => {
      const centre = await browser.run((wanted) => {
        const part = document.querySelector('hanori-hitori').shadowRoot.querySelector(wanted);
        const { x, y, width, height } = part.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      }, selector);
      await browser.click(...centre);
    };
    const shows = (text) =>
      expect
        .poll(
          () => browser.run(() => document.querySelector('hanori-hitori')?.shadowRoot.textContent),
          PATIENTLY,
        )
        .toMatch(text);
    await shows('Shade cells');
    await click('[title^=Hint]');
    await shows('Where to look');
    for (const cell of [1, 7, 8]) await click(`[data-cell="${cell}"]`);
    await shows('All three rules hold');
  });

  test('the Towers are won', async () => {
    await open('#towers');
    await press(/^Peg A/, /^Peg B/);
    await sees(/Moves made1Fewest left14/);
    await browser.type('1323123132121323213123121323');
    await sees('Solved in 15 moves');
  });

  test('a disk moves on the Grid, and a hint follows', async () => {
    await open('#grid');
    await press(/row 1, column 1:/, /row 1, column 2:/);
    await sees(/Moves made1\D/);
    await press(/^Hint$/);
    await sees(/Move disk \d/);
  });

  test('the app installs for use offline', async () => {
    await open('#hitori');
    const state = () => browser.run(() => navigator.serviceWorker.controller?.state ?? 'none');
    await expect.poll(state, PATIENTLY).toBe('activated');
  });
});
