// Links of Penpa+. Its own are a compressed drawing, a line a layer; it also wraps puzz.link's.

import { deflateSync, Inflate } from 'fflate';
import { joinBytes } from '../../core/bytes.js';
import { HanoriError } from '../../core/errors.js';
import { printable } from '../../core/text.js';
import { fault, type Notice, otherType } from '../paste/wording.js';
import { fromGrid, inRows, type Puzzle, toGrid } from '../puzzle.js';
import { solve } from '../solver/solve.js';
import { type Format, marksIn, numbered, type Parsed, requireSize } from './format.js';
import { percentDecoded } from './links.js';
import { puzzlink } from './puzzlink.js';

const LINK =
  /penpa[\w./-]{0,40}[?#](?:\w+=\w*&){0,4}p=|^[?#]?m=(?:solve|edit)&(?:\w+=\w*&){0,4}p=/i;
const LONGEST_SIDE = 100;
/** Several times the largest board with a full history. */
const MOST_MIB = 16;
const SECONDS_TO_SOLVE = 10;
const CELL_PIXELS = 38;
/** The angle of the board, and its direction along each axis. */
const UPRIGHT = '0,1,1';
/** The drawing has two unused cells on every side, and numbers them too. */
const FRAME = 4;
/** The line, from 0, that lists a puzzle's genres. */
const GENRES_LINE = 17;
/** Before compression, Penpa+ shortens its keys to `z` and a character. These are the ones we need. */
const KEYS: Readonly<Record<string, string>> = { Z: 'z', N: '"number"', S: '"surface"', O: 'null' };
const MARK_OF_COLOUR: Readonly<Record<number, string>> = { 1: '#', 3: '#', 4: '#', 8: '#', 2: '.' };
const EMPTY_MAPS = 'surface numberS symbol freeline freelineE line lineE wall cage deletelineE';
const EMPTY_LISTS = 'thermo arrows direction squareframe polygon killercages nobulbthermo';

interface Layers {
  readonly number?: Readonly<Record<number, readonly unknown[]>>;
  readonly surface?: Readonly<Record<number, number>>;
}

function parse(link: string): Parsed {
  const [, value = ''] = /[?#&]p=(.*)/.exec(link) ?? [];
  if (value.startsWith('http')) {
    return puzzlink.link.parse(/^https?%3A/i.test(value) ? percentDecoded(value) : value);
  }
  try {
    const [base64] = percentDecoded(value).split(/[^\w+/]/, 1);
    const text = inflated(base64).replace(/z(\w)/g, (key, letter) => KEYS[letter] ?? `"${key}"`);
    return readDrawing(text.split('\n'));
  } catch (error) {
    if (error instanceof HanoriError) throw error;
    throw fault('cutOff');
  }
}

/** In small steps, since a short link can expand a thousandfold. */
function inflated(base64: string): string {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const stream = new Inflate((chunk) => {
    length += chunk.length;
    chunks.push(chunk);
  });
  const step = 4096;
  for (let at = 0; at < base64.length; at += step) {
    const bytes = Uint8Array.from(atob(base64.slice(at, at + step)), (c) => c.charCodeAt(0));
    stream.push(bytes, at + step >= base64.length);
    if (length > MOST_MIB * 2 ** 20) throw fault('expands', { most: MOST_MIB });
  }
  return new TextDecoder().decode(joinBytes(chunks));
}

function readDrawing(lines: readonly string[]): Parsed {
  const header = lines[0].split(',');
  const [question, answer]: Layers[] = [JSON.parse(lines[3]), JSON.parse(lines[4] || '{}')];
  const genres = lines[GENRES_LINE];
  const tags: string[] = genres?.startsWith('["') ? JSON.parse(genres) : [];
  const isTagged = tags.some((tag) => tag.toLowerCase().includes('hitori'));
  if (tags.length > 0 && !isTagged) throw otherType(tags[0]);
  const ids = boardOf(header, JSON.parse(lines[5]));
  const clueAt = (id: number) => String(question.number?.[id]?.[0] ?? '').trim();
  const grid = ids.map((row) => row.map((id) => clueAt(id).replace(/^\?$/, '') || null));
  const filled = ids.flat().filter((id) => question.number?.[id]);
  if (filled.length === 0 && !isTagged) throw fault('noNumbers');
  const marks = marksIn(ids, (id) => MARK_OF_COLOUR[answer.surface?.[id] ?? 0]);
  const notices: Notice[] = [];
  if (!isTagged && filled.length < ids.flat().length) notices.push(['untagged']);
  if (header.slice(4, 7).join() !== UPRIGHT) notices.push(['turned']);
  const id = header[15]?.replace(/^Title: ?/, '').replaceAll('%2C', ',') || undefined;
  return { id, puzzle: fromGrid(grid), marks, notices };
}

/** The ids of the board's cells, which are listed as the steps from each to the next. */
function boardOf([shape, width]: readonly string[], steps: readonly number[]): number[][] {
  const ids: number[] = [];
  for (const step of steps) ids.push((ids.at(-1) ?? 0) + step);
  ids.sort((a, b) => a - b);
  const cols = ids.findIndex((_, at) => ids[at + 1] !== ids[at] + 1) + 1;
  const expected = (at: number) =>
    ids[0] + Math.floor(at / cols) * (Number(width) + FRAME) + (at % cols);
  const isRectangle = ids.length % cols === 0 && ids.every((each, at) => each === expected(at));
  if (shape !== 'square' || !isRectangle) throw fault('notSquares');
  requireSize(ids.length / cols, cols);
  return inRows(ids, cols);
}

function drawing(puzzle: Puzzle, ids: readonly number[], title: string): string {
  const { rows, cols } = puzzle;
  // The point to centre on. After the cells come their corners, then two kinds of edge.
  const kind = [1, 2, 3, 0][(cols % 2) + 2 * (rows % 2)];
  const middle = ids[((rows - 1) >> 1) * cols + ((cols - 1) >> 1)];
  const centre = middle + kind * (cols + FRAME) * (rows + FRAME);
  const canvas = [cols, rows].map((side) => CELL_PIXELS * (side + 1));
  const layers = Object.fromEntries([
    ...EMPTY_MAPS.split(' ').map((name) => [name, {}]),
    ...EMPTY_LISTS.split(' ').map((name) => [name, []]),
    ...['command_redo', 'command_undo', 'command_replay'].map((name) => [name, { __a: [] }]),
  ]);
  const clues = toGrid(puzzle).flat();
  const number = Object.fromEntries(ids.map((id, at) => [id, [String(clues[at] ?? ' '), 1, '1']]));
  const lines = [
    `square,${cols},${rows},${CELL_PIXELS},${UPRIGHT},${canvas},${centre},${centre},0,0,0,0,Title: ${title},Author: ,,`,
    '[0,0,0,0]',
    '["1","2","1"]~"surface"~["",1]',
    JSON.stringify({ ...layers, number }),
    '',
    JSON.stringify(ids.map((id, at) => id - (ids[at - 1] ?? 0))),
    '[]',
    '{"sol_surface":true}',
  ];
  // Without a genre, Penpa+ guesses one from the title, and fails on a title such as "Star".
  lines[GENRES_LINE] = '["hitori"]';
  return lines.join('\n');
}

function deflated(text: string): string {
  const bytes = deflateSync(new TextEncoder().encode(text), { level: 9 });
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Apart from the writer, whose compressor the embed would otherwise carry. */
export const penpaLink = { pattern: LINK, parse };

export const penpa = {
  link: penpaLink,

  write(given, notices, { id = '' }) {
    const { rows, cols } = given;
    if (Math.max(rows, cols) > LONGEST_SIDE)
      throw fault('sides', { format: 'penpa', least: 1, most: LONGEST_SIDE });
    const puzzle = numbered(given, LONGEST_SIDE ** 2, 'penpa', notices);
    const idAt = (at: number) => (Math.floor(at / cols) + 2) * (cols + FRAME) + (at % cols) + 2;
    const ids = Array.from(given.codes.keys(), idAt);
    // Penpa+ shows the title as HTML.
    const title = printable(String(id)).replaceAll(',', '%2C').replace(/[<>]/g, '');
    const question = deflated(drawing(puzzle, ids, title).replaceAll('z', 'zZ'));
    const link = `https://swaroopg92.github.io/penpa-edit/#m=solve&p=${question}`;
    const { verdict, solutions } = solve(puzzle, { timeout: SECONDS_TO_SOLVE });
    if (verdict !== 'unique') {
      notices.push(['noCheck']);
      return `${link}\n`;
    }
    const cells = solutions[0].join('');
    const shaded = ids.filter((_, at) => cells[at] === '#').map(String);
    const answer = deflated(JSON.stringify([shaded.sort(), [], [], [], [], []]));
    return `${link}&a=${answer}\n`;
  },
  between: '',
} satisfies Format;
