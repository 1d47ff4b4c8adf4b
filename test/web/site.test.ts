import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, file, hanori, ROOT, scratch } from '../support/cli.js';
import { eventually, openTab, SMALL, visit, visitSmall } from './app.js';
import { serve } from './serve.js';

/** The exported site under a sub-path, opened and installed. */
async function installed(name, options) {
  const directory = join(scratch, name, 'class/7b');
  expect(hanori(['play', '--export', directory]).status).toBe(0);
  const host = await serve(join(scratch, name));
  onTestFinished(host.close);
  const address = `${host.address}class/7b/`;
  const app = await visit('', { address, serviceWorkers: 'allow', ...options });
  await eventually(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe(
    'activated',
  );
  return { app, host, directory };
}

test('the first load is under 100 kB gzipped, even for a link, which needs the worker', async () => {
  const host = await serve(join(ROOT, 'dist/web'));
  onTestFinished(host.close);
  await (await visitSmall({ address: host.address })).sees('3 × 4 · Medium');
  const paths = [...host.requested].map((path) => (path === '/' ? 'index.html' : path));
  expect(paths.join()).toMatch(/worker-/);
  const sizes = paths.map((path) => gzipSync(readFileSync(join(ROOT, 'dist/web', path))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
});

test('the built styles have no light-dark(), which Safari lacks before 17.5', () => {
  const built = join(ROOT, 'dist/web');
  const sheets = readdirSync(built, { recursive: true }).filter((name) => name.endsWith('.css'));
  const css = [...sheets, 'embed.js'].map((name) => readFileSync(join(built, name), 'utf8')).join();
  expect(css).toContain('--paper:');
  expect(css.includes('light-dark(')).toBe(false);
});

test('an exported site installs under a sub-path, and then works with its host gone', async () => {
  const { app, host } = await installed('offline');
  const devtools = await app.page.context().newCDPSession(app.page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { display: 'standalone', start_url: './' },
  ]);
  await app.press('Print');
  await app.download('Download');

  host.close();
  await devtools.send('Network.clearBrowserCache');
  await app.page.reload();
  await app.press('Print');
  expect(readFileSync(await app.download('Download'), 'latin1')).toMatch(/^%PDF/);
  await app.press('Close');
  await app.paste(SMALL.link);
  await app.sees('3 × 4');
  await app.press('Hint');
  await app.sees('Where to look');
  await app.press('Name the technique');
  await app.page.getByRole('link', { name: /^Lesson/ }).click();
  await app.press('Try it');
  await app.sees('Tap a cell');
  await app.goTo('Towers');
  await app.press('Show the graph');
  await app.sees('Shortest: 15 moves');
  await app.press('The recursion', 'Step');
  for (const screen of ['Grid', 'Editor']) await app.goTo(screen);
  await app.sees('Several solutions');
});

test('the licences open with the host gone', async () => {
  const { app, host } = await installed('licences');
  host.close();
  await app.press('Settings');
  const link = app.page.getByRole('link', { name: 'Licences' });
  const [licences] = await Promise.all([app.page.context().waitForEvent('page'), link.click()]);
  await eventually(() => licences.locator('body').textContent()).toMatch(/^hanori \d.*preact/s);
});

test('the first install is no new version, even if its worker is seen waiting', async () => {
  // As Firefox shows it to a page that loads while the worker installs.
  const before = () => {
    if (!isSecureContext) return;
    Object.defineProperty(ServiceWorkerRegistration.prototype, 'waiting', {
      get() {
        return this.installing;
      },
    });
  };
  const { app } = await installed('waiting', { before });
  await app.press('Hint');
  await app.sees('Where to look');
  expect(await app.page.locator('.notice').count()).toBe(0);
  expect(await app.page.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe(
    'navigate',
  );
});

/** Publishes a version whose body has the id `newer`, and lets the page find it. */
async function publishUpdate(app, directory) {
  const rewrite = (name, from, to) =>
    writeFileSync(
      join(directory, name),
      readFileSync(join(directory, name), 'utf8').replace(from, to),
    );
  rewrite('index.html', '<body>', '<body id="newer">');
  rewrite('sw.js', /(index\.html",\s*"?revision"?:\s*")/, '$1newer');
  await app.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
}

async function reloadIntoUpdate(app) {
  await app.press('Reload');
  await app.page.locator('#newer [role=grid]').waitFor();
}

test.each(['first', 'later'])('an update in a %s visit keeps the game', async (visitKind) => {
  const { app, directory } = await installed(visitKind);
  if (visitKind === 'later') await app.page.reload();
  await app.cell(1).click();
  await publishUpdate(app, directory);
  await reloadIntoUpdate(app);
  expect(await app.marks()).toMatch(/^\.#\.+$/);
});

test('an update reloads only the tab that asked, so another keeps what is typed there', async () => {
  const { app, directory } = await installed('tabs');
  const other = await openTab(app.page.context(), app.page.url());
  await other.press('Open a puzzle');
  await other.page.getByRole('textbox').fill('4 2 1');
  await publishUpdate(app, directory);
  await other.sees('A new version');
  await reloadIntoUpdate(app);
  expect(await other.page.getByRole('textbox').inputValue()).toBe('4 2 1');
  await other.press('Close');
  await reloadIntoUpdate(other);
});

/** Takes the scripts off the host, as a new version does. */
function removeScripts(directory) {
  const assets = join(directory, 'assets');
  for (const name of readdirSync(assets)) if (name.endsWith('.js')) rmSync(join(assets, name));
}

test('an open tab prints for the first time after a new version is deployed', async () => {
  const { app, directory } = await installed('deployed');
  removeScripts(directory);
  await app.press('Print');
  expect(readFileSync(await app.download('Download'), 'latin1')).toMatch(/^%PDF/);
});

test('with no service worker, such a tab names the cause and offers to reload', async () => {
  const directory = join(scratch, 'classroom');
  expect(hanori(['play', '--export', directory]).status).toBe(0);
  const host = await serve(directory);
  onTestFinished(host.close);
  const app = await visit('', { address: host.address });
  removeScripts(directory);
  await app.press('Hint');
  await app.sees(/new version of Hanori/);
  expect(hanori(['play', '--export', directory]).status).toBe(0);
  await Promise.all([app.page.waitForEvent('load'), app.press('Reload')]);
  await app.press('Hint');
  await app.sees('Where to look');
});

test('a link stays in the address until the code that opens it has come', async () => {
  const app = await visit();
  await app.page.route('**/OpenDialog-*', (route) => route.abort());
  await app.page.goto(new URL(SMALL.fragment, app.page.url()).href);
  await app.sees('could not be loaded');
  await app.page.unrouteAll();
  await app.press('Reload');
  await eventually(() => app.page.url()).toMatch(/#hitori$/);
  await app.sees('3 × 4');
});

/** The address that `hanori play` prints. */
async function played(...flags) {
  const server = spawn(process.execPath, [BIN, 'play', '--port', '0', '--no-open', ...flags]);
  onTestFinished(() => server.kill());
  return String(await once(server.stdout, 'data')).trim();
}

// Other systems answer at only one loopback address.
test.runIf(process.platform === 'linux')('--host serves at the address given', async () => {
  const address = await played('--host', '127.0.0.2');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.2:\d+\/$/);
  expect(await (await fetch(address)).text()).toContain('<title>Hanori');
});

test('hanori play serves the app, and never moves to another port by itself', async () => {
  const address = await played();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  await (await visit('', { address })).sees('6 × 6');
  expect((await fetch(`${address}..%2fcli/main.js`)).status).toBe(404);
  const second = hanori(['play', '--no-open', '--port', new URL(address).port]);
  expect([second.status, second.stdout]).toEqual([2, '']);
  expect(second.stderr).toMatch(/in use.*--port/);
});

test('an export replaces its own files, but not another site or a file', () => {
  const directory = join(scratch, 'blog');
  mkdirSync(directory);
  expect([1, 2].map(() => hanori(['play', '--export', directory]).status)).toEqual([0, 0]);
  writeFileSync(join(directory, 'index.html'), 'My blog');
  expect(hanori(['play', '--export', directory])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/another site/),
  });
  expect(readFileSync(join(directory, 'index.html'), 'utf8')).toBe('My blog');
  const icon = join(scratch, 'icon.svg');
  writeFileSync(icon, 'My icon');
  expect(hanori(['play', '--export', scratch]).stderr).toMatch(/icon\.svg is another site/);
  expect(readFileSync(icon, 'utf8')).toBe('My icon');
  expect(hanori(['play', '--export', file('notes')])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Cannot write/),
  });
});
