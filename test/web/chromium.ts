import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { ROOT, scratch } from '../support/cli.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** Starts HANORI_CHROMIUM, else a Chromium on PATH, else the one that npm installed. */
export async function launchChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => NAMES.map((name) => join(directory, name)))
    .find((path) => existsSync(path));
  const executablePath = process.env.HANORI_CHROMIUM || onPath || (await unpackChromium());
  return chromium.launch({ executablePath });
}

async function unpackChromium() {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Error('No browser found. Set HANORI_CHROMIUM to the path of Chrome or Chromium.');
  }
  // The package unpacks into TMPDIR, where test files that run side by side would collide.
  process.env.TMPDIR = scratch;
  // Only where it takes itself to be on Lambda does it unpack the libraries that a bare system lacks.
  process.env.AWS_EXECUTION_ENV = 'AWS_Lambda_nodejs20.x';
  // Its own font settings name /tmp, and without a font no text is laid out.
  const fonts = join(ROOT, 'node_modules/dejavu-fonts-ttf/ttf');
  process.env.FONTCONFIG_FILE = join(scratch, 'fonts.conf');
  writeFileSync(
    process.env.FONTCONFIG_FILE,
    `<fontconfig><dir>${fonts}</dir><cachedir>${scratch}</cachedir></fontconfig>`,
  );
  const { default: packed } = await import('@sparticuz/chromium');
  return packed.executablePath();
}
