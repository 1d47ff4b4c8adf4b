import { fstatSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import { HanoriError } from '../core/errors.js';
import { listed, plural, quote } from '../core/text.js';
import { withDefaultFont, withPageFonts } from '../node/default-font.js';
import { renderPng } from '../node/png.js';
import {
  type Drawing,
  loadPdf,
  openFont,
  type PageOptions,
  PIXELS,
  renderSvg,
} from '../print/internal.js';
import { readBinary, STANDARD_INPUT, withSource } from './input.js';
import { whole } from './options.js';
import { notice } from './output.js';
import { Progress } from './progress.js';
import { type Chunks, requireWritable, writeFile } from './write-file.js';

// What `print`, `book` and `draw` share.

export interface PageFlags {
  readonly out: string;
  readonly font?: readonly string[];
  readonly headingFont?: readonly string[];
  readonly bookmarks?: boolean;
  readonly timeout: number;
}

/** `--out` and the fonts, for a command that writes one image. */
export function addImageOptions(command: Command): Command {
  return addOutput(command, ['.png', '.svg', '.pdf']);
}

/** The same for a command that writes pages. */
export function addPageOptions(command: Command): Command {
  return addOutput(command, ['.pdf', '.svg'])
    .option('--heading-font <file>', 'the same, for titles and headings', collect)
    .option('--bookmarks', 'add an outline for the screen; print on demand refuses one');
}

function addOutput(command: Command, extensions: readonly string[]): Command {
  const about = `the ${listed(extensions, 'or')} file to write`;
  return command
    .requiredOption('-o, --out <file>', about, endingIn('--out', extensions))
    .option('--font <file>', 'a TrueType or OpenType font; repeat for fallbacks', collect);
}

const collect = (path: string, paths: string[] = []): string[] => [...paths, path];

/** A parser for the name of a file to write, whose extension picks the format. */
export function endingIn(flag: string, extensions: readonly string[]): (path: string) => string {
  return (path) => {
    if (extensions.includes(extname(path).toLowerCase())) return path;
    const reason = `${flag} must end in ${listed(extensions, 'or')}, and ${quote(path)} does not.`;
    throw new HanoriError('usage', reason);
  };
}

export function pixelsOption(name: keyof typeof PIXELS, about: string): Option {
  const { least, usual, most } = PIXELS[name];
  const flag = `--${name}`;
  return new Option(`${flag} <pixels>`, about).default(usual).argParser(whole(flag, least, most));
}

export function imageOptionsOf({ font, timeout }: PageFlags): PageOptions {
  return withDefaultFont({ font: font?.map(readFont), timeout });
}

export function pageOptionsOf({ font, headingFont, bookmarks, timeout }: PageFlags): PageOptions {
  const fonts = { font: font?.map(readFont), headingFont: headingFont?.map(readFont) };
  return withPageFonts({ ...fonts, bookmarks, timeout, onWarning: notice });
}

function readFont(path: string): Uint8Array {
  try {
    const bytes = readBinary(path);
    openFont(bytes);
    return bytes;
  } catch (error) {
    throw withSource(error, path);
  }
}

/** Throws unless `out` can be written and is none of the files read, under whatever name. */
export function requireOutput(flags: PageFlags, inputs: readonly string[], out = flags.out): void {
  requireWritable(out);
  const { font = [], headingFont = [] } = flags;
  const read = [...(inputs.length > 0 ? inputs : [STANDARD_INPUT]), ...font, ...headingFont];
  const target = identityOf(out);
  if (target === undefined || !read.map(identityOf).includes(target)) return;
  const reason = `${out} is also an input, and would be lost. Give the output another name.`;
  throw new HanoriError('usage', reason);
}

/** Has V8 collect sooner once a job is long: by default its heap grows to thrice what is in use. */
export function limitGarbage(puzzlesHeld: number): void {
  if (puzzlesHeld === 5000) setFlagsFromString('--heap-growing-percent=50');
}

/** Writes a drawing in the format that `out` ends in. */
export async function writeDrawing(out: string, drawing: Drawing): Promise<void> {
  const format = extname(out).toLowerCase();
  if (format === '.png') return writeFile(out, [await renderPng(drawing)]);
  const chunks = format === '.pdf' ? (await loadPdf()).renderPdf(drawing) : renderSvg(drawing);
  return writeFile(out, withProgress(chunks, drawing.pages.length));
}

export async function writePages(out: string, drawing: Drawing, puzzles: number): Promise<void> {
  await writeDrawing(out, drawing);
  notice(`Wrote ${out}: ${plural(puzzles, 'puzzle')} on ${plural(drawing.pages.length, 'page')}.`);
}

/** Both formats come about a page to a chunk. */
async function* withProgress(chunks: Chunks, pages: number): AsyncGenerator<string | Uint8Array> {
  const progress = new Progress('pages');
  let done = 0;
  try {
    for await (const chunk of chunks) {
      progress.update(done++, pages);
      yield chunk;
    }
  } finally {
    progress.stop();
  }
}

/** What two names of one file share. An input may also be a device, a link or a game ID. */
function identityOf(path: string): string | undefined {
  try {
    const options = { bigint: true } as const;
    const stats = path === STANDARD_INPUT ? fstatSync(0, options) : statSync(path, options);
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}
