import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { build, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

// Code is cached ahead, since a new version takes the old one's off the host. The font outweighs
// all of it and keeps its name from version to version, so it is cached on use.
const CACHED_ON_USE = /\/assets\/[^/]*\.ttf$/;

const LANGUAGES = readdirSync('languages')
  .map((name) => parse(name).name)
  .filter((tag) => tag !== 'en');

// So is code that many players never need: the picture reader, whose model is a large download,
// and the catalogues. Each has a cache of its own, here with the start of its files' names.
const OPTIONAL = [
  ['hanori-picture', 'assets/picture-'],
  ...LANGUAGES.map((tag) => [`hanori-language-${tag}`, `assets/catalogue-${tag}-`]),
];

const serviceWorkerScripts = [];

const bundledPackages = new Set();

/** Vite's own list of licences leaves out the worker's packages, so this notes them in both builds. */
const notePackages = () => ({
  name: 'note-packages',
  moduleParsed({ id }) {
    const [directory] = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? [];
    if (directory) bundledPackages.add(directory);
  },
});

/** Adds embed.js, the board for other pages, and for each language the sections that it uses. */
const addEmbed = () => ({
  name: 'add-embed',
  apply: 'build',
  async buildStart() {
    const emit = async (fileName, input, plugin) => {
      const options = { configFile: 'vite.embed.config.js', logLevel: 'warn', plugins: [plugin] };
      const { output } = await build({ ...options, build: { rolldownOptions: { input } } });
      this.emitFile({ type: 'asset', fileName, source: output[0].code });
      return output[0].moduleIds;
    };
    const modules = await emit('embed.js', 'src/web/embed/main.ts', notePackages());
    const sections = modules
      .flatMap((id) => /\/src\/messages\/(.+)\.ts$/.exec(id)?.[1] ?? [])
      .filter((name) => name !== 'languages');
    for (const tag of LANGUAGES) {
      const entries = sections.map((name) => `'${name}': all['${name}']`);
      const source = `import * as all from '/src/messages/catalogue-${tag}.ts';
        document.currentScript.catalogue = { ${entries} };`;
      await emit(`embed.${tag}.js`, tag, {
        name: 'embed-catalogue',
        resolveId: (id) => (id === tag ? id : null),
        load: (id) => (id === tag ? source : null),
      });
    }
  },
});

/** Runs in the service worker. A new version puts its own files in each cache that has been used. */
function renewCaches(filesByCache) {
  const fill = async (name) => {
    const cache = await caches.open(name);
    for (const file of filesByCache[name])
      if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
  };
  const prune = async (name) => {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys())
      if (!filesByCache[name].some((file) => url.endsWith(file))) await cache.delete(url);
  };
  const inUsedCaches = async (change) => {
    for (const name of await caches.keys()) if (filesByCache[name]) await change(name);
  };
  const keepOnly = async (chosen) => {
    if (filesByCache[chosen]) await fill(chosen);
    await inUsedCaches(
      (name) => name.includes('-language-') && name !== chosen && caches.delete(name),
    );
  };
  addEventListener('install', (event) => event.waitUntil(inUsedCaches(fill)));
  addEventListener('activate', (event) => event.waitUntil(inUsedCaches(prune)));
  // Each page names the language that it speaks.
  addEventListener('message', (event) => {
    if (event.data?.language) event.waitUntil(keepOnly(`hanori-language-${event.data.language}`));
  });
}

const renewOptional = () => ({
  name: 'renew-optional',
  enforce: 'post',
  generateBundle(_, bundle) {
    const filesFrom = (start) => Object.keys(bundle).filter((file) => file.startsWith(start));
    const files = Object.fromEntries(OPTIONAL.map(([name, start]) => [name, filesFrom(start)]));
    const source = `(${renewCaches})(${JSON.stringify(files)});`;
    const emitted = this.emitFile({ type: 'asset', name: 'renew-caches.js', source });
    serviceWorkerScripts.push(this.getFileName(emitted));
  },
});

function licenceOf(directory) {
  const { name, version, license } = JSON.parse(readFileSync(`${directory}/package.json`, 'utf8'));
  const file = readdirSync(directory).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version}\n\n${file ? readFileSync(`${directory}/${file}`, 'utf8') : license}`;
}

const writeLicences = () => ({
  name: 'write-licences',
  generateBundle() {
    const licences = ['.', ...[...bundledPackages].sort()].map(licenceOf);
    const source = licences.join(`\n\n${'-'.repeat(80)}\n\n`);
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
  },
});

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the site live under any sub-path.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    // Every browser that can run the app preloads modules by itself.
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es', plugins: () => [notePackages()] },
  plugins: [
    notePackages(),
    addEmbed(),
    writeLicences(),
    renewOptional(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Hanori',
        short_name: 'Hanori',
        description: 'Play, set and learn Hitori, the Towers of Hanoi and Hanoi Grid.',
        theme_color: '#f6f3ec',
        background_color: '#f6f3ec',
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
      workbox: {
        clientsClaim: true,
        importScripts: serviceWorkerScripts,
        // Every screen is index.html, and other pages under the same path are not ours to answer.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
        globPatterns: ['**/*.{html,js,css,svg}', 'licences.txt'],
        globIgnores: [
          // The app does not use them, and a page that does should get the host's latest.
          'embed.*',
          ...OPTIONAL.map(([, start]) => `${start}*`),
        ],
        runtimeCaching: [
          {
            urlPattern: CACHED_ON_USE,
            handler: 'CacheFirst',
            options: { cacheName: 'hanori-print', expiration: { maxEntries: 6 } },
          },
          ...OPTIONAL.map(([cacheName, start]) => ({
            urlPattern: new RegExp(`/${start}[^/]*$`),
            handler: 'CacheFirst',
            options: { cacheName, matchOptions: { ignoreVary: true } },
          })),
        ],
      },
    }),
  ],
});
