// The one loop over an input. At each line it tries the exact formats, then links, then a paste.
import { HanoriError } from '../../core/errors.js';
import { eachInLanguage, type LanguageOptions } from '../../core/language.js';
import { checkOptions } from '../../core/options.js';
import {
  BAD_BYTES,
  decodeChunks,
  type EncodingOption,
  type TextSource,
} from '../../input/decode.js';
import { holdsBadBytes } from '../../input/wording.js';
import { nextBlock } from '../paste/group.js';
import { Lines } from '../paste/lines.js';
import { doubtAbout, readBlock } from '../paste/read-block.js';
import { takeRecord, takeSquare } from '../paste/square.js';
import { fault, type Notice, worded } from '../paste/wording.js';
import type { Puzzle } from '../puzzle.js';
import { type Failure, type Format, orFailure, type Parsed } from './format.js';
import { Heading } from './heading.js';
import { isStrayAmongRecords, json } from './json.js';
import { linksOn, readLink } from './links.js';
import { ALL_FORMATS, formatNamed, type InputFormat } from './registry.js';

export interface ReadOptions extends EncodingOption, LanguageOptions {
  /** The format to read. Without it, the format of each record is detected. */
  readonly from?: InputFormat;
  /** Told at once each notice that names its line. Without it, the nearest entry has them. */
  readonly onNotice?: (sentence: string) => void;
}

/** A puzzle, and what came with it. */
export interface PuzzleEntry extends Omit<Parsed, 'notices' | 'doubt'> {
  readonly format: InputFormat;
  /** The line on which the record starts. */
  readonly line: number;
  /** Sentences that say where another reading was possible, or what was left out. */
  readonly notices: readonly string[];
  readonly error?: undefined;
}

/** A record that could not be read, in its place among the others. */
export interface ErrorEntry extends Failure {
  readonly puzzle?: undefined;
}

export type Entry = PuzzleEntry | ErrorEntry;

type Found = readonly [format: string, result: Parsed | Failure];

const COMMENT = /^"?(?:#+|\/\/|%) /;

/**
 * The puzzles in a text, in a file's bytes, or in a stream of chunks, read as they are asked for.
 * There is always at least one entry: bad input gives an entry with an `error`.
 *
 * @example
 * for (const entry of read('https://puzz.link/p?hitori/4/3/421221322241')) {
 *   if (entry.error) console.log(entry.error.message);
 *   else console.log(toGrid(entry.puzzle));
 * }
 */
export function read(input: TextSource, options: ReadOptions = {}): Generator<Entry> {
  checkOptions(options, {
    from: ['string'],
    encoding: ['string'],
    onNotice: ['function'],
    lang: ['string'],
  });
  const isStream = typeof input !== 'string' && !('byteLength' in Object(input));
  const lines = new Lines(decodeChunks(input, options.encoding));
  const entries = new Reader(lines, options).entries(isStream);
  return options.lang === undefined ? entries : eachInLanguage(options.lang, entries);
}

class Reader {
  /** What was said of lines outside any puzzle since the last one. */
  private readonly leftOut: string[] = [];
  private heading = new Heading();
  private above: Puzzle | undefined;
  private isFirst = true;

  constructor(
    private readonly lines: Lines,
    private readonly options: ReadOptions,
  ) {
    if (options.from !== undefined) formatNamed(options.from, 'read');
  }

  /** What is left out at the end is said by the last entry, unless a stream has had that already. */
  *entries(isStream: boolean): Generator<Entry> {
    let last: Entry | undefined;
    try {
      while (!this.lines.hasEnded()) {
        for (const entry of this.next()) {
          if (isStream || last) yield isStream ? entry : (last as Entry);
          last = entry;
        }
      }
      if (last && !isStream)
        yield last.error
          ? last
          : { ...last, notices: [...last.notices, ...this.leftOut.splice(0)] };
      for (const sentence of this.leftOut) yield { error: new HanoriError('syntax', sentence) };
      const isLink = /^https?:\/\/|^www\./.test(this.heading.title ?? '');
      if (!last && this.leftOut.length === 0)
        yield { error: fault(isLink ? 'noFetching' : 'noPuzzle') };
    } catch (error) {
      // The input itself has failed, or is not text.
      if (!(error instanceof HanoriError) || error.code === 'usage') throw error;
      yield { error };
    } finally {
      this.lines.close();
    }
  }

  /** Takes one record, or one block of lines that is none. */
  private next(): Iterable<Entry> {
    const { lines } = this;
    const { from } = this.options;
    const line = lines.lastTaken + 1;
    const record = (from ?? 'json') === 'json' && takeRecord(lines);
    const square = record || ((from ?? 'text') === 'text' && takeSquare(lines));
    if (square) return [this.entryOf(square, record ? 'json' : 'text', line)];
    const { text, error } = lines.peek() ?? { text: '' };
    if (!error && text.trim() === '') this.heading.endParagraph();
    if (error || text !== '') return this.takeAny(text.trim(), line);
    lines.take();
    return [];
  }

  private *takeAny(text: string, line: number): Generator<Entry> {
    const { lines } = this;
    try {
      if (lines.peek()?.error) throw lines.take()?.error;
      for (const [format, found] of this.detect(text)) {
        const doubt = 'doubt' in found ? found.doubt : undefined;
        if (!doubt || (this.isFirst && !lines.row(lines.pastGap(0)))) {
          yield this.entryOf(found, format as InputFormat, line);
          continue;
        }
        // A number on its own may be the next puzzle's.
        this.heading = new Heading();
        this.isFirst = false;
        this.leaveOut(doubt, /^\S+$/.exec(text)?.[0]);
      }
    } catch (error) {
      if (!(error instanceof HanoriError) || ['usage', 'io'].includes(error.code)) throw error;
      // A reader that gave up at once leaves the rest of its paragraph, which is no puzzle.
      if (lines.lastTaken < line && lines.take()) skipParagraph(lines);
      yield this.entryOf({ error }, 'text', line);
    }
  }

  /** Takes the record that starts with `text`, or adds that line to the heading. */
  private detect(text: string): Iterable<Found> {
    const { lines } = this;
    const { from } = this.options;
    const formats = from ? ALL_FORMATS.filter(([name]) => name === from) : ALL_FORMATS;
    if (text === '' || COMMENT.test(text)) return this.takePaste();
    const file = formats.find(([, format]) => format.starts?.(text, lines));
    if (file) return this.takeFile(...file);
    const links = linksOn(text, formats);
    if (links.length > 0 && lines.take())
      return links.map((link) => [link.format, readLink(link, lines)]);
    const isStray = from !== 'cells' && isStrayAmongRecords(lines);
    return isStray ? this.takeFile('json', json) : this.takePaste();
  }

  private *takeFile(name: string, format: Format): Generator<Found> {
    // A file that is only written holds one puzzle, and none of its lines is a grid.
    while (format.starts && !format.read && this.lines.take());
    if (!format.read) throw fault(format.link ? 'notFormat' : 'onlyWritten', { format: name });
    for (const found of format.read(this.lines)) yield [name, found];
  }

  private takePaste(): Iterable<Found> {
    const { lines } = this;
    const { from = 'text' } = this.options;
    const format = formatNamed(from, 'read');
    const notices: Notice[] = [];
    const block = nextBlock(lines, format.paste ?? 'text', this.above, notices);
    if (block.kind !== 'aside' && !format.paste) return this.takeFile(from, format);
    const before = lines.previous;
    lines.skip(block.length);
    if (block.kind === 'aside') {
      if (block.isFooter) this.heading = new Heading(true);
      this.leaveOut(block.notice, block.name);
      return [];
    }
    if (block.kind === 'fault' && block.error.code === 'limit') skipParagraph(lines);
    if (block.kind === 'fault') throw block.error;
    const found = orFailure(() => {
      const puzzle = readBlock(block, notices, format.paste);
      const isSure = block.size || from === 'cells';
      const doubt = isSure
        ? undefined
        : doubtAbout(block, puzzle, [before, lines.previous], notices);
      return { id: block.id, puzzle, notices, doubt };
    });
    return [[block.kind === 'line' ? 'line' : from, found]];
  }

  private leaveOut(notice: Notice | undefined, name: string | undefined): void {
    const { onNotice = (sentence) => this.leftOut.push(sentence) } = this.options;
    if (this.lines.damaged) onNotice(holdsBadBytes(this.lines.damaged));
    this.lines.damaged = 0;
    if (notice) onNotice(worded(notice));
    if (name) this.isFirst = false;
    this.heading.add(name?.trim());
  }

  private entryOf(found: Parsed | Failure, format: InputFormat, line: number): Entry {
    const { damaged, previous } = this.lines;
    // Boards are drawn among sentences about them, which name nothing.
    const id = found.id ?? (format === 'board' ? this.heading.name : this.heading.title);
    this.lines.damaged = 0;
    this.heading = new Heading(previous.trim() !== '');
    this.isFirst = false;
    this.above = 'error' in found ? undefined : found.puzzle;
    // Bad bytes all become one character, which would make different symbols equal.
    const isSpoilt = damaged && (this.above?.symbols.join().includes(BAD_BYTES) ?? true);
    const error = isSpoilt
      ? new HanoriError('syntax', holdsBadBytes(damaged))
      : (found as Failure).error;
    if (error) return { ...(id !== undefined && { id }), error: error.within({ line }) };
    const { puzzle, marks, solution, grade, notices: own } = found as Parsed;
    // A notice that names its own line is told as those of the lines around the puzzle are.
    for (const notice of own ?? []) {
      const { onNotice } = this.options;
      if (onNotice && notice[1] && 'line' in notice[1]) onNotice(worded(notice));
      else this.leftOut.push(worded(notice));
    }
    const notices = this.leftOut.splice(0);
    if (damaged) notices.push(holdsBadBytes(damaged));
    const entry: PuzzleEntry = { puzzle, format, line, notices };
    if (marks) Object.assign(entry, { marks });
    if (solution) Object.assign(entry, { solution });
    if (grade) Object.assign(entry, { grade });
    return id === undefined ? entry : { id, ...entry };
  }
}

function skipParagraph(lines: Lines): void {
  while (lines.text() && !lines.text()?.startsWith('{"')) lines.take();
}
