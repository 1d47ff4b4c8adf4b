import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli.js';
import { fontPath, GRID, SOLUTION } from './fixtures.js';
import { readBoard, readPdf } from './read-pdf.js';

test('bundled for a browser, it prints with nothing of Node around', async () => {
  const lib = { entry: join(ROOT, 'src/print/index.ts'), name: 'print', formats: ['iife'] };
  const options = {
    configFile: false,
    // PDFKit asks for its own address, which a module has and this script does not.
    define: { 'import.meta.url': JSON.stringify('file:///print.js') },
    logLevel: 'silent',
    build: { lib, write: false, minify: false },
  };
  const [{ output }] = await build(options);
  const script = `${output[0].code}; print.toPdf(${JSON.stringify(GRID)}, { font: new Uint8Array(font), answers: true })`;
  const font = readFileSync(fontPath('DejaVuSans'));
  const webGlobals = { TextDecoder, TextEncoder, URL, atob, crypto, queueMicrotask, setTimeout };
  const { pages } = readPdf(await runInNewContext(script, { font, ...webGlobals }));
  expect(readBoard(pages[1], 0, 3, 4).shading).toEqual(SOLUTION);
});
