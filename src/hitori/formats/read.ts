// The one loop over an input. At each line it tries the exact formats, then links, then a paste.
import { HanoriError } from '../../core/errors.js';
import { requireOptions } from '../../core/options.js';
import type { TextSource } from '../../input/decode.js';
import type { Id } from '../../input/records.js';
import { type Above, nextBlock } from '../paste/group.js';
import { Heading } from '../paste/heading.js';
import { Lines } from '../paste/lines.js';
import { readBlock } from '../paste/read-block.js';
import { takeSquare } from '../paste/square.js';
import { type Candidate, withoutExamples } from './examples.js';
import { attempt, type Failure, type Format, type Reading } from './format.js';
import { isStrayAmongRecords, json } from './json.js';
import { linksOn, readLink } from './links.js';
import { ALL_FORMATS, formatNamed, type InputFormat } from './registry.js';

export interface ReadOptions {
  /** The format to read. Without it, the format of each record is detected. */
  readonly from?: InputFormat;
}

/** A puzzle, and what came with it. */
export interface PuzzleEntry extends Reading {
  readonly format: InputFormat;
  /** The line on which the record starts. */
  readonly line: number;
  readonly notices: readonly string[];
  readonly error?: undefined;
}

/** A record that could not be read, in its place among the others. */
export interface ErrorEntry extends Failure {
  readonly puzzle?: undefined;
}

export type Entry = PuzzleEntry | ErrorEntry;

type Found = readonly [format: InputFormat, reading: Reading | Failure];

const COMMENT = /^(?:#+|\/\/|%) /;

/**
 * The puzzles in a text, in a file's bytes, or in a stream of byte chunks, read as they are asked
 * for. There is always at least one entry: bad input gives an entry with an `error`.
 *
 * @example
 * for (const entry of read('https://puzz.link/p?hitori/4/3/421221322241')) {
 *   if (entry.error) console.log(entry.error.message);
 *   else console.log(toGrid(entry.puzzle));
 * }
 */
export function read(input: TextSource, options: ReadOptions = {}): Generator<Entry> {
  requireOptions(options, { from: ['string'] });
  const { from } = options;
  if (from !== undefined) formatNamed(from, 'read');
  return withoutExamples(new Reader(new Lines(input), from).entries());
}

class Reader {
  private readonly formats: readonly (readonly [InputFormat, Format])[];
  private readonly links;
  private heading = new Heading();
  private above: Above | undefined;

  constructor(
    private readonly lines: Lines,
    private readonly from: InputFormat | undefined,
  ) {
    this.formats = ALL_FORMATS.filter(([name]) => !from || name === from) as [
      InputFormat,
      Format,
    ][];
    this.links = this.formats.flatMap(([name, { link }]) => (link ? [[name, link] as const] : []));
  }

  *entries(): Generator<Candidate> {
    const { lines } = this;
    let isEmpty = true;
    try {
      for (let next = lines.peek(); next; next = lines.peek()) {
        const { number: line, text } = next;
        if (text === '' && !next.error) {
          this.heading.endParagraph();
          lines.take();
          continue;
        }
        try {
          if (next.error) throw lines.take()?.error;
          for (const [format, found] of this.takeRecord(text.trim())) {
            isEmpty = false;
            const entry = entryOf(found, format, line, this.heading);
            const isIntroduced =
              this.heading.introduces && found.id === undefined && text[0] !== '{';
            this.heading = new Heading(lines.previous.trim() !== '');
            yield [entry, isIntroduced ? text : undefined];
          }
        } catch (error) {
          if (!(error instanceof HanoriError) || ['usage', 'io'].includes(error.code)) throw error;
          isEmpty = false;
          yield [withId(this.heading.title, { error: error.within({ line }) })];
          this.heading = new Heading();
          // A reader that gave up at once leaves the rest of its paragraph, which is no puzzle.
          if (lines.lastTaken < line && lines.take()) skipParagraph(lines);
        }
      }
      if (isEmpty) yield [{ error: nothingFound(this.heading.title) }];
    } catch (error) {
      // The input itself has failed, or is not text.
      if (!(error instanceof HanoriError) || error.code === 'usage') throw error;
      yield [{ error }];
    } finally {
      lines.close();
    }
  }

  /** Takes the record that starts with `text`, or adds that line to the heading. */
  private takeRecord(text: string): Iterable<Found> {
    const square = (this.from ?? 'text') === 'text' && takeSquare(this.lines);
    if (!square) return this.takeExact(text) ?? this.takePaste(text);
    this.above = { puzzle: square };
    return [['text', { puzzle: square }]];
  }

  private takeExact(text: string): Iterable<Found> | undefined {
    const { lines } = this;
    if (text === '' || COMMENT.test(text)) return undefined;
    const file = this.formats.find(([, format]) => format.starts?.(text, lines));
    if (file) return this.takeFile(...file);
    const links = linksOn(text, this.links);
    if (links.length === 0) {
      const isStray = this.from !== 'cells' && isStrayAmongRecords(lines);
      return isStray ? this.takeFile('json', json) : undefined;
    }
    this.above = undefined;
    lines.take();
    return links.map((link) => [link.format, readLink(link, lines)]);
  }

  private *takeFile(name: InputFormat, format: Format): Generator<Found> {
    this.above = undefined;
    if (format.read) {
      for (const found of format.read(this.lines)) yield [name, found];
    } else if (format.link) {
      throw new HanoriError('syntax', 'This is not a link or ID of the format that was asked for.');
    } else {
      // Such a file holds one puzzle, so the rest is passed over, lest its lines be read as grids.
      while (this.lines.take());
      const reason = `Hanori writes ${name} for other solvers, and does not read it.`;
      throw new HanoriError('unsupported', `${reason} Give the puzzle that it was made from.`);
    }
  }

  private takePaste(text: string): Iterable<Found> {
    const { lines, heading, from = 'text' } = this;
    const format = formatNamed(from, 'read');
    const notices: string[] = [];
    const block = nextBlock(lines, format.paste ?? {}, this.above, notices);
    if (block.kind !== 'remark' && !format.paste) return this.takeFile(from, format);
    lines.skip(block.length);
    if (block.kind === 'answer') this.heading = new Heading(true);
    if (block.kind === 'remark') heading.addLine(text, block.name, notices);
    if (block.kind === 'remark' || block.kind === 'answer') return [];
    this.above = undefined;
    if (block.kind === 'fault' && block.error.code === 'limit') skipParagraph(lines);
    if (block.kind === 'fault') throw block.error;
    const isOneLine = block.kind === 'line';
    const found = attempt(() => {
      const puzzle = readBlock(block, notices, format.paste);
      this.above = { puzzle, line: isOneLine ? lines.lastTaken : undefined };
      return { id: block.id, puzzle, notices };
    });
    return [[isOneLine ? 'line' : from, found]];
  }
}

function skipParagraph(lines: Lines): void {
  while (lines.text() && !lines.text()?.startsWith('{"')) lines.take();
}

function entryOf(
  found: Reading | Failure,
  format: InputFormat,
  line: number,
  heading: Heading,
): Entry {
  // Boards are drawn among sentences about them, which name nothing.
  const isBoard = format === 'board';
  const id = found.id ?? (isBoard ? heading.name : heading.title);
  if ('error' in found) return withId(id, { error: found.error.within({ line }) });
  const { puzzle, marks, solution, grade, notices = [] } = found;
  return withId(id, {
    puzzle,
    ...(marks && { marks }),
    ...(solution && { solution }),
    ...(grade && { grade }),
    format,
    line,
    notices: isBoard ? notices : heading.notices.concat(notices),
  });
}

function withId(id: Id | undefined, entry: Entry): Entry {
  return id === undefined ? entry : { id, ...entry };
}

function nothingFound(title = ''): HanoriError {
  const advice = 'Give rows of numbers such as "4 2 1 2", a puzz.link link or a game ID.';
  if (!/^https?:\/\/|^www\./.test(title))
    return new HanoriError('syntax', `No puzzle found. ${advice}`);
  const reason = 'This link does not hold a puzzle, and Hanori fetches no pages.';
  return new HanoriError('unsupported', `${reason} ${advice}`);
}
