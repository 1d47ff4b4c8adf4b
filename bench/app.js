// What a player waits for in the app, in Chromium with the processor slowed fourfold, as on a cheap phone.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { generate } from 'hanori/hitori';
import { chromium } from 'playwright-core';
import serveStatic from 'serve-static';
import { race } from './measure.js';
import { spread, table } from './report.js';

const SLOWDOWN = 4;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const cells = (page, count) =>
  page
    .getByRole('gridcell')
    .nth(count - 1)
    .waitFor({ state: 'attached' });
const linkTo = (rows) =>
  `#json=${encodeURIComponent(JSON.stringify(generate({ rows, grade: 'expert', seed: 1 }).grid))}`;

/** Each gets a page ready, and gives the step to time. */
const WAITS = {
  'first load': async (page, site) => async () => {
    await page.goto(site);
    await cells(page, 1);
  },
  'a hint on an expert 25x25': async (page, site) => {
    await page.goto(site + linkTo(25));
    await cells(page, 625);
    return async () => {
      await press(page, 'Hint');
      await page.getByRole('button', { name: 'Name the technique' }).waitFor();
    };
  },
  'a new expert 25x25': async (page, site) => {
    await page.goto(site + linkTo(6));
    await press(page, 'New');
    for (const side of ['Rows', 'Columns'])
      await page.getByLabel(side, { exact: true }).selectOption('25');
    await page.getByRole('radio', { name: /expert/i }).check();
    return async () => {
      await page.locator('dialog').getByRole('button', { name: 'Play', exact: true }).click();
      await cells(page, 625);
    };
  },
  'a drill of nested what-ifs': async (page, site) => {
    await page.goto(`${site}#learn`);
    await page.locator('h1').waitFor();
    return async () => {
      await page.goto(`${site}#learn?lesson=nested-what-if&part=drill`);
      await cells(page, 1);
    };
  },
  'the default book': async (page, site) => {
    await page.goto(site + linkTo(6));
    await press(page, 'Print');
    await page.getByRole('radio', { name: /book/i }).check();
    return () => Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  },
};

/** Stops the pages' processes for most of each moment. Chromium's own slowdown spares workers. */
async function slowDown(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const hold = async (signal, ms) => {
    const start = performance.now();
    for (const pid of pids) process.kill(pid, signal);
    await setTimeout(ms);
    return performance.now() - start;
  };
  let isReleased = false;
  const cycles = (async () => {
    while (!isReleased) await hold('SIGSTOP', (SLOWDOWN - 1) * (await hold('SIGCONT', 2)));
    await hold('SIGCONT', 0);
  })();
  return () => {
    isReleased = true;
    return cycles;
  };
}

export async function appWaits() {
  const send = serveStatic(fileURLToPath(new URL('../dist/web', import.meta.url)));
  const server = createServer((request, response) => send(request, response, () => response.end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({ executablePath: process.env.HANORI_CHROMIUM });
  const measure = (prepare) => async () => {
    const page = await browser.newPage({ locale: 'en', serviceWorkers: 'block' });
    const step = await prepare(page, `http://127.0.0.1:${server.address().port}/`);
    const release = await slowDown(browser);
    const start = performance.now();
    await step().finally(release);
    const ms = performance.now() - start;
    await page.close();
    return ms;
  };
  try {
    const contestants = Object.entries(WAITS).map(([wait, prepare]) => [wait, measure(prepare)]);
    const times = await race(3, Object.fromEntries(contestants));
    table(
      ['in the app', 'time'],
      Object.entries(times).map(([wait, ms]) => [wait, spread(ms)]),
    );
  } finally {
    await browser.close();
    server.close();
  }
}
