import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { Cell } from '../../core/cell.js';
import { HanoriError } from '../../core/errors.js';
import { listed } from '../../core/text.js';
import {
  type Entry,
  type ErrorEntry,
  type InputFormat,
  type Puzzle,
  type PuzzleEntry,
  read,
} from '../../hitori/index.js';
import { formatNamed, formatNames, isSamePuzzle } from '../../hitori/internal.js';
import { placed, runBatch } from '../batch.js';
import {
  matchingPaths,
  readTextOrImage,
  STANDARD_INPUT,
  sourceName,
  stdinIsTerminal,
} from '../input.js';
import { notice } from '../output.js';

export interface InputOptions {
  readonly from?: InputFormat;
  readonly json?: boolean;
}

/** A puzzle from text, or from a picture, which has no lines but may have cells in doubt. */
export type InputEntry = Omit<PuzzleEntry, 'format' | 'line'> & {
  readonly line?: number;
  readonly doubtful?: readonly Cell[];
};

type Entries = Iterable<InputEntry | ErrorEntry>;

/** An entry, with what messages call its input. A link or ID needs no name. */
export type SourcedEntry = InputEntry & { readonly source?: string };

const REMEMBERED_NOTICES = 100;

/** What a puzzle looks like and a mistyped path does not. */
const WRITTEN_OUT = [
  /^\w+:\/\/|^www\.|[?#].*[/:=]|^hitori\/\d+\/\d+\/|^pzprv3.*\/hitori\//, // a link
  /^\d+(?:x\d+)?(?:d[a-z])?[:#]|^sgtpuzzles:/, // a game ID
  /^m=\w+&/, // the end of a Penpa+ link
  /^[\d., ]+(?:[/;][\d., ]+)+\/?$|^[A-Z.]+(?:\/[A-Z.]+){2,}$/, // joined rows
  /^\d{9,}$|^\d+(?:[ ,]\d+){2,}$/, // one line of cells
  /\n|^\s*[[{]/,
];

/** Adds `--from`. */
export function addInputOptions(command: Command): Command {
  const option = new Option('--from <format>').argParser((name) => {
    formatNamed(name, 'read');
    return name;
  });
  // Listing the formats loads them all, so it waits until help is asked for.
  const get = () => `read as ${listed(formatNames('read').sort(), 'or')} (default: detect)`;
  return command.addOption(Object.defineProperty(option, 'description', { get }));
}

/** Runs the batch loop on each puzzle of each input. */
export async function forEachPuzzle(
  inputs: readonly string[],
  options: InputOptions,
  handle: (entry: SourcedEntry) => void,
): Promise<void> {
  for await (const { source, entries } of openEach(inputs, options)) {
    runBatch<InputEntry>(entries, { json: options.json, source, stopOn: 'usage' }, (entry) =>
      handle(Object.assign(entry, { source })),
    );
  }
}

/** Each input in turn. An entry's notices are given as it is read. */
export async function* openEach(
  inputs: readonly string[],
  options: InputOptions,
): AsyncGenerator<{ source?: string; entries: Entries }> {
  for (const argument of inputs.length > 0 ? inputs : [pipedInput()]) {
    for (const input of isWrittenOut(argument) ? [argument] : matchingPaths(argument)) {
      const { source, entries } = await open(input, options);
      yield { source, entries: withNoticesSaid(entries, source) };
    }
  }
}

function* withNoticesSaid(entries: Entries, source?: string): Entries {
  const said = new Set<string>();
  for (const entry of entries) {
    if (!entry.error && entry.notices.length > 0) sayNotices(entry, source, said);
    yield entry;
  }
}

/** The puzzle of a command that takes exactly one. Throws if there is none, or more. */
export async function readOnePuzzle(
  input: string | undefined,
  options: InputOptions = {},
): Promise<SourcedEntry> {
  const { source, entries } = await open(input ?? pipedInput(), options);
  let first: InputEntry | undefined;
  for (const entry of entries) {
    if (entry.error) throw placed(entry.error, source);
    first ??= entry;
    if (entry === first) continue;
    const reason =
      'A second puzzle starts here, but this command takes one. Give it a file of its own.';
    throw new HanoriError('invalid', reason, { source, line: entry.line });
  }
  sayNotices(first as InputEntry, source, new Set());
  return { ...(first as InputEntry), source };
}

function pipedInput(): string {
  if (!stdinIsTerminal()) return STANDARD_INPUT;
  throw new HanoriError(
    'usage',
    'Give a puzzle: a file, a puzz.link link, a game ID such as 4x3:421221322241, or - to type one.',
  );
}

async function open(
  input: string,
  { from }: InputOptions,
): Promise<{ source?: string; entries: Entries }> {
  if (isWrittenOut(input)) return { entries: drawnOnce(read(input, { from, onNotice: notice })) };
  const source = sourceName(input);
  try {
    const content = readTextOrImage(input);
    const onNotice = (text: string) => notice(`${source}: ${text}`);
    if ('text' in content)
      return { source, entries: drawnOnce(read(content.text, { from, onNotice })) };
    const { pictureEntries } = await import('./picture.js');
    return { source, entries: await pictureEntries(content.image) };
  } catch (error) {
    if (!(error instanceof HanoriError)) throw error;
    return { source, entries: [{ error }] };
  }
}

/** `solve` and `explain` draw one puzzle several times, and name it only above the first. */
function* drawnOnce(entries: Iterable<Entry>): Generator<Entry> {
  let drawn: Puzzle | undefined;
  let hasSaid = false;
  for (const entry of entries) {
    const board = !entry.error && entry.format === 'board' ? entry.puzzle : undefined;
    if (!board || !drawn || entry.id !== undefined || !isSamePuzzle(board, drawn)) yield entry;
    else if (!hasSaid) {
      notice('Read only the first of several boards that show the same puzzle.');
      hasSaid = true;
    }
    drawn = board;
  }
}

function isWrittenOut(input: string): boolean {
  return WRITTEN_OUT.some((shape) => shape.test(input)) && !existsSync(input);
}

/** A notice that holds for record after record is given once. */
function sayNotices(
  { notices, line }: InputEntry,
  source: string | undefined,
  said: Set<string>,
): void {
  for (const text of notices) {
    if (said.has(text)) continue;
    if (said.size < REMEMBERED_NOTICES) said.add(text);
    const place = line === undefined ? source : `${source}, line ${line}`;
    notice(source ? `${place}: ${text}` : text);
  }
}
