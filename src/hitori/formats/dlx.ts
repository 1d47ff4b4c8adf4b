// Hitori without connectivity, as exact cover in the input format of Knuth's DLX programs.
import { printable } from '../../core/text.js';
import { BLANK, type Puzzle } from '../puzzle.js';
import type { Format, WriteOptions } from './format.js';

const KEY = `| Cells are numbered from 1, row by row. Each has two options: first kept, then shaded.
| cN: cell N is decided.
| rN, kN: the symbol of cell N is kept in its row, in its column.
| eN, sN: a shaded cell lies on the edge to the east of cell N, to the south of it.
| A cover is a solution only if its kept cells are connected, which this file cannot say.
`;

/** For each cell, the first cell of its line that has the same symbol. */
function firstOfSymbol(
  { codes }: Puzzle,
  lines: number,
  lineStep: number,
  cellStep: number,
): Int32Array {
  const firsts = new Int32Array(codes.length);
  for (let line = 0; line < lines; line++) {
    const seen = new Map<number, number>();
    for (let at = 0, cell = line * lineStep; at < codes.length / lines; at++, cell += cellStep) {
      firsts[cell] = seen.get(codes[cell]) ?? cell;
      seen.set(codes[cell], firsts[cell]);
    }
  }
  return firsts;
}

export const dlx = {
  starts: (text: string) => /^\| Hitori, \d+ rows by \d+ columns/.test(text),

  // Naming every item after one cell keeps it within the format's 8 characters at any size.
  write(puzzle: Puzzle, { id }: WriteOptions) {
    const { rows, cols, codes } = puzzle;
    const inRow = firstOfSymbol(puzzle, rows, cols, 1);
    const inColumn = firstOfSymbol(puzzle, cols, 1, cols);
    const primary: string[] = [];
    const secondary: string[] = [];
    const options: string[] = [];
    codes.forEach((code, cell) => {
      const n = cell + 1;
      const own = [n % cols !== 0 && `e${n}`, n + cols <= codes.length && `s${n}`];
      const shared = [cell % cols !== 0 && `e${n - 1}`, cell >= cols && `s${n - cols}`];
      const symbols = code === BLANK ? [] : [`r${inRow[cell] + 1}`, `k${inColumn[cell] + 1}`];
      const introduced = [
        inRow[cell] === cell && symbols[0],
        inColumn[cell] === cell && symbols[1],
      ];
      primary.push(`c${n}`);
      for (const item of [...introduced, ...own]) if (item) secondary.push(item);
      options.push(
        [`c${n}`, ...symbols].join(' '),
        [`c${n}`, ...shared, ...own].filter(Boolean).join(' '),
      );
    });
    const title = `| Hitori, ${rows} rows by ${cols} columns${id === undefined ? '' : `: ${printable(String(id))}`}\n`;
    const items = primary.join(' ') + (secondary.length > 0 ? ` | ${secondary.join(' ')}` : '');
    return { text: `${title}${KEY}${items}\n${options.join('\n')}\n`, notices: [] };
  },
} satisfies Format;
