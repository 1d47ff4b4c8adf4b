// Hitori without connectivity, as exact cover in the input format of Knuth's DLX programs.
import { printable } from '../../core/text.js';
import { BLANK } from '../puzzle.js';
import type { Format } from './format.js';

const KEY = `| Cells are numbered from 1, row by row. Each has two options: first kept, then shaded.
| cN: cell N is decided.
| rN, kN: the symbol of cell N is kept in its row, in its column.
| eN, sN: a shaded cell lies on the edge to the east of cell N, to the south of it.
| A cover is a solution only if its kept cells are connected, which this file cannot say.
`;

export const dlx = {
  starts: (text: string) => /^\| Hitori, \d+ rows by \d+ columns/.test(text),

  // Naming every item after one cell keeps it within the format's 8 characters at any size.
  write(puzzle, _notices, { id }) {
    const { rows, cols, codes } = puzzle;
    const [primary, secondary, options]: string[][] = [[], [], []];
    // For each row and then each column, the item of each symbol. The first cell to have it names it.
    const lines = Array.from({ length: rows + cols }, () => new Map<number, string>());
    const itemIn = (line: number, code: number, name: string) => {
      const known = lines[line].get(code);
      if (known) return known;
      lines[line].set(code, name);
      secondary.push(name);
      return name;
    };
    codes.forEach((code, cell) => {
      const [n, row, col] = [cell + 1, Math.floor(cell / cols), cell % cols];
      const symbols =
        code === BLANK ? [] : [itemIn(row, code, `r${n}`), itemIn(rows + col, code, `k${n}`)];
      const own = [col < cols - 1 && `e${n}`, row < rows - 1 && `s${n}`];
      const shared = [col > 0 && `e${n - 1}`, row > 0 && `s${n - cols}`];
      primary.push(`c${n}`);
      for (const item of own) if (item) secondary.push(item);
      options.push([`c${n}`, ...symbols].join(' '));
      options.push([`c${n}`, ...shared, ...own].filter(Boolean).join(' '));
    });
    const title = `| Hitori, ${rows} rows by ${cols} columns${id === undefined ? '' : `: ${printable(String(id))}`}\n`;
    const items = primary.join(' ') + (secondary.length > 0 ? ` | ${secondary.join(' ')}` : '');
    return `${title}${KEY}${items}\n${options.join('\n')}\n`;
  },
} satisfies Format;
