// A pencilbox file as XML. A `brow` holds clues such as <n4/>, and an `arow` marks such as <w/>.

import { LIMITS } from '../../core/limits.js';
import type { LineReader } from '../../input/lines.js';
import { fault, otherType } from '../paste/wording.js';
import { fromGrid } from '../puzzle.js';
import { type Format, marksIn, requireSize } from './format.js';
import { type Tag, tagsIn, takeMarkup } from './markup.js';

const MARK_OF_TAG = new Map(Object.entries({ w: '#', s: '.' }));

/** The cells of each element called `name`. A cell with `n="3"` stands for three. */
function rowsNamed(name: string, tags: readonly Tag[]): Tag[][] {
  const rows: Tag[][] = [];
  let row: Tag[] | undefined;
  for (const tag of tags) {
    if (tag.name === name && rows.length <= LIMITS.hitoriSide) row = rows[rows.push([]) - 1];
    else if (tag.name === `/${name}`) row = undefined;
    else if (row && /^\w/.test(tag.name)) {
      const end = Math.min(row.length + Number(tag.attributes.n ?? 1), LIMITS.hitoriSide + 1);
      while (row.length < end) row.push(tag);
    }
  }
  return rows;
}

function clueOf(tag: Tag): number | null {
  const number = Number(tag.name === 'n' ? tag.attributes.v : tag.name.slice(1));
  return number > 0 ? number : null;
}

export const pencilboxXml = {
  starts: (text: string, lines: LineReader) =>
    text.startsWith('<puzzle ') ||
    (text.startsWith('<?xml') && /<puzzle\b/.test(text + lines.text(1))),

  read(lines: LineReader) {
    const tags = tagsIn(takeMarkup(lines, 'puzzle'), true);
    const settings = (name: string) => tags.find((tag) => tag.name === name)?.attributes ?? {};
    const { type = 'hitori' } = settings('puzzle');
    if (type !== 'hitori') throw otherType(type);
    const [rows, cols] = [Number(settings('size').row), Number(settings('size').col)];
    requireSize(rows, cols);
    const [clues, answer] = [rowsNamed('brow', tags), rowsNamed('arow', tags)];
    const fits = (table: Tag[][]) =>
      table.length === rows && table.every((row) => row.length === cols);
    if (!fits(clues) || (answer.length > 0 && !fits(answer))) throw fault('cutOff');
    const marks = marksIn(answer, ({ name }) => MARK_OF_TAG.get(name));
    return [{ puzzle: fromGrid(clues.map((row) => row.map(clueOf))), marks }];
  },
} satisfies Format;
