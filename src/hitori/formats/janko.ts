import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { quote } from '../../core/text.js';
import { fromGrid } from '../puzzle.js';
import type { Cursor } from './cursor.js';
import { type Format, otherPuzzleType, requireSize } from './format.js';
import { symbolOf } from './plain/symbols.js';
import { tabulate } from './plain/table.js';
import { type Row, tokenise } from './plain/tokens.js';

const FIRST_SECTION = /^\[?(?:begin|setup)\]?$/i;
const SECTION = /^\[?(problem|solution|moves|end)\]?$|^\[([a-z]+)\]$/i;

/** The lines of each section, up to `end` or the next puzzle. */
function takeSections(lines: Cursor): Map<string, Row[]> {
  let rows: Row[] = [];
  const sections = new Map([['begin', rows]]);
  lines.take();
  while (!sections.has('end')) {
    const text = lines.peek()?.trim();
    if (text === undefined || (FIRST_SECTION.test(text) && sections.size > 1)) break;
    const [, known, name = known] = SECTION.exec(text) ?? [];
    if (name && !FIRST_SECTION.test(text)) {
      rows = [];
      sections.set(name.toLowerCase(), rows);
    } else if (text !== '' && rows.length <= LIMITS.hitoriSide) {
      rows.push(tokenise(text, lines.line));
    }
    lines.take();
  }
  return sections;
}

export const janko = {
  starts: (text: string) => FIRST_SECTION.test(text),

  read(lines: Cursor) {
    const sections = takeSections(lines);
    const setting = (key: string) =>
      sections
        .get('begin')
        ?.find(({ text }) => text.split(/\s/, 1)[0] === key)
        ?.text.slice(key.length)
        .trim();
    const type = setting('puzzle') ?? 'hitori';
    if (!/^hitori/i.test(type)) throw otherPuzzleType('file', quote(type));
    const problem = sections.get('problem');
    if (!problem?.some(({ kind }) => kind === 'cells')) {
      throw new HanoriError(
        'syntax',
        'This file has no grid. Put its rows under a line "problem".',
      );
    }
    const table = tabulate(problem, [], { wholeFields: true, keepAll: true });
    const rows = Number(setting('rows') ?? setting('size') ?? table.length);
    const cols = Number(setting('cols') ?? setting('size') ?? table[0].length);
    requireSize(rows, cols);
    if (table.length !== rows || table[0].length !== cols) {
      const found = `the grid is ${table.length}x${table[0].length}`;
      throw new HanoriError(
        'invalid',
        `The size is given as ${rows}x${cols}, but ${found}. Correct one of them.`,
      );
    }
    const puzzle = fromGrid(
      table.map((row) => row.map((cell) => (cell === '-' ? null : symbolOf(cell)))),
    );
    const solution = sections
      .get('solution')
      ?.map(({ fields }) => fields.map((cell) => (/^[x#]$/i.test(cell) ? '#' : '.')).join(''));
    if (!solution || (solution.length === rows && solution.every((row) => row.length === cols))) {
      return [{ id: setting('title'), puzzle, solution }];
    }
    return [{ id: setting('title'), puzzle, notices: ['Left out a solution of the wrong size.'] }];
  },
} satisfies Format;
