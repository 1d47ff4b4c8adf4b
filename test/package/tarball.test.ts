import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { build } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { filled } from '../support/brute.js';
import { ROOT, records, scratch } from '../support/cli.js';
import { drawPage } from '../support/pictures.js';

const INSTALLED = join(scratch, 'node_modules/hanori');
const COMMAND = join(scratch, 'node_modules/.bin/hanori');
const run = (command, words, options) =>
  execFileSync(command, words.split(' '), { cwd: scratch, encoding: 'utf8', ...options });

beforeAll(() => {
  execFileSync('npm', ['pack', '--silent', '--pack-destination', scratch], { cwd: ROOT });
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  writeFileSync(join(scratch, 'package.json'), '{ "type": "module", "private": true }');
  run('npm', `install --silent --prefer-offline --no-audit --engine-strict ./${tarball}`);
});

test('the package holds only what it needs, and publint finds nothing', async () => {
  expect(readdirSync(INSTALLED).sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'dist',
    'docs',
    'examples',
    'package.json',
  ]);
  expect(readdirSync(join(INSTALLED, 'dist/fonts')).sort()).toEqual([
    'DejaVuSans.ttf',
    'DejaVuSerifCondensed-Bold.ttf',
    'LICENSE',
  ]);
  expect(readdirSync(join(INSTALLED, 'dist/hitori/solver'))).not.toContain('trail.d.ts');
  expect(readdirSync(join(scratch, 'node_modules'))).not.toContain('dejavu-fonts-ttf');
  expect((await publint({ pkgDir: INSTALLED, pack: false, level: 'warning' })).messages).toEqual(
    [],
  );
});

test('it generates with workers, solves and prints', () => {
  const input = run(COMMAND, 'hitori generate --size 7 --count 8 --seed 1 --jobs 2 --json');
  const solved = records(run(COMMAND, 'hitori solve --json', { input }));
  expect(solved.map(({ solutions }) => solutions)).toEqual(
    records(input).map(({ solution }) => [solution]),
  );
  run(COMMAND, 'hitori print --out book.pdf --answers', { input, stdio: 'pipe' });
  expect(readFileSync(join(scratch, 'book.pdf'), 'latin1')).toMatch(/^%PDF.*%%EOF\s*$/s);
});

test('it reads a picture, as a command and as a library', async () => {
  const grid = filled(5, 5, (r, c) => ((r + 2 * c) % 5) + 1);
  writeFileSync(join(scratch, 'page.png'), await drawPage([{ grid }]));
  expect(records(run(COMMAND, 'hitori convert page.png --json'))).toEqual([{ grid, doubtful: [] }]);
  const source = `
    import { readFileSync } from 'node:fs';
    import { toGrid } from 'hanori/hitori';
    import { readPicture } from 'hanori/picture';
    const [{ puzzle }] = await readPicture(readFileSync('page.png'));
    console.log(JSON.stringify(toGrid(puzzle)));`;
  writeFileSync(join(scratch, 'reader.js'), source);
  expect(records(run(process.execPath, 'reader.js'))).toEqual([grid]);
});

test('it serves the app', async () => {
  const server = spawn(COMMAND, ['play', '--port', '0', '--no-open']);
  onTestFinished(() => server.kill());
  const [address] = await once(server.stdout, 'data');
  expect(await (await fetch(String(address).trim())).text()).toContain('<title>Hanori');
});

test.each(['nodenext', 'preserve'])('types compile strictly with --module %s', (module) => {
  const source = `
    import { fromGrid, solve, type Verdict } from 'hanori/hitori';
    import { Hanoi } from 'hanori/hanoi';
    import { minimumMoves } from 'hanori/grid';
    import { toSvg } from 'hanori/print';
    export { Episode } from 'hanori/research';
    export { type PictureEntry, readPicture } from 'hanori/picture';
    const puzzle = fromGrid([[1, 1], [1, 2]]);
    export const typed: [Verdict, readonly number[], bigint | null, string] =
      [solve(puzzle).verdict, new Hanoi(3).source.disks, minimumMoves(2, 2), toSvg(puzzle)];
    // @ts-expect-error A grid is not a puzzle.
    solve([[1]]);
    // @ts-expect-error How a puzzle is stored is not published.
    puzzle.codes;`;
  writeFileSync(join(scratch, 'consumer.ts'), source);
  const tsc = join(ROOT, 'node_modules/.bin/tsc');
  // The consumer has no types for Node.
  const strictly = '--strict --exactOptionalPropertyTypes --target es2022';
  expect(run(tsc, `--noEmit ${strictly} --module ${module} consumer.ts`)).toBe('');
});

test.each(['hitori', 'hanoi', 'grid'])(
  'hanori/%s bundles for a browser with no Node shims',
  async (name) => {
    const entry = join(scratch, `${name}.js`);
    writeFileSync(entry, `export * from 'hanori/${name}';`);
    // In one file, so that the languages, which are loaded on demand, are checked too.
    const rolldownOptions = { output: { codeSplitting: false } };
    const options = { write: false, lib: { entry, formats: ['es'] }, rolldownOptions };
    const [{ output }] = await build({
      configFile: false,
      root: scratch,
      logLevel: 'silent',
      build: options,
    });
    const [{ code, imports, moduleIds }] = output;
    expect([imports, moduleIds.filter((id) => id.includes('browser-external'))]).toEqual([[], []]);
    const bundled = await import(
      `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
    );
    expect(bundled.check).toBeTypeOf('function');
  },
);
