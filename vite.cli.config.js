import { chmodSync, cpSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'vite';

/** Commands import these, and a plain run never calls them, so they are loaded at their first use. */
const SELDOM_USED =
  /(?:const|let) ([\w$]+) = (require\("(?:fflate|node:(?:child_process|module)|\.\/(?:formats|advice)-[^"]+)"\))/g;

/** All that solving a file of bare squares takes, which is the run that start-up weighs on most. */
const SOLVING = [
  'cli/(compiler|hitori/(batch|judge|judge-all|marks-options|puzzle-command))',
  'hitori/(marks|puzzle|shape|twins|walls|formats/(read|heading)|paste/(lines|square))',
  'hitori/solver/(literal|opening|order|search|solve|trail)',
  'messages/terminal',
];

const sources = (pattern) => new RegExp(`src/(${pattern})\\.ts`.replaceAll('/', '[\\\\/]'));

/** What commands load together. But for `hitori`, a chunk also takes in what its modules import. */
const CHUNKS = [
  {
    name: 'common',
    test: sources(
      'core/(?!random|task-sets).*|cli/(batch|command|exit|flags|input|options|output)',
    ),
  },
  { name: 'hitori', test: sources(SOLVING.join('|')), includeDependenciesRecursively: false },
  { name: 'formats', test: sources('hitori/(formats|paste)/(?!write).*') },
  { name: 'advice', test: sources('cli/hitori/board|hitori/(typos|words)') },
];

const command = {
  name: 'command',
  renderChunk: (code) =>
    code.replace(SELDOM_USED, 'let $1 = new Proxy({}, { get: (_, name) => ($1 = $2)[name] })'),
  writeBundle() {
    writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
    // npm sets the mode only when it links the command, and a later build would lose it.
    chmodSync('dist/cli/main.js', 0o755);
  },
};

/** Their package holds ten times as much, so it is needed only to build. */
const FONT_FILES = ['ttf/DejaVuSans.ttf', 'ttf/DejaVuSerifCondensed-Bold.ttf', 'LICENSE'];

const fonts = {
  name: 'fonts',
  writeBundle() {
    for (const file of FONT_FILES)
      cpSync(`node_modules/dejavu-fonts-ttf/${file}`, `dist/fonts/${basename(file)}`);
  },
};

// Node spends longer opening the command line's modules than solving a hundred puzzles. So they are
// joined into a few chunks, as CommonJS, which Node loads faster. The library stays as tsc wrote it.
export default defineConfig({
  plugins: [fonts, command],
  // Most commands need these, so they are joined in too. Other dependencies stay outside.
  ssr: { noExternal: ['commander', 'leven', 'pure-rand'] },
  build: {
    ssr: true,
    target: 'node20.19',
    outDir: 'dist/cli',
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      optimization: { inlineConst: { mode: 'all' } },
      output: {
        format: 'cjs',
        comments: false,
        // V8 folds a `const` into optimised code, and must load a `var`.
        topLevelVar: false,
        entryFileNames: '[name].js',
        // `packageFile` counts on its chunk lying beside main.js.
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: CHUNKS },
      },
    },
  },
});
