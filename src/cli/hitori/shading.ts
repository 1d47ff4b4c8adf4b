import { existsSync } from 'node:fs';
import { fromGrid, type Marks, type Puzzle, readMarks } from '../../hitori/index.js';
import { rowsOfMarks } from '../../hitori/internal.js';
import { decodeText } from '../../input/decode.js';
import { readRecord, withSource } from '../input.js';
import { notice } from '../output.js';

type Size = Pick<Puzzle, 'rows' | 'cols'>;

/** Reads `--shading`, a file or written out. `sizeFor` settles the size, given any that is drawn. */
export function readShading(
  path: string,
  fill: Puzzle | undefined,
  shaded: string | undefined,
  sizeFor: (drawn?: Size) => Size,
): Size & { readonly shading: Marks } {
  const isWrittenOut = path.includes('/') && rowsOfMarks(path).length > 1 && !existsSync(path);
  try {
    const text = isWrittenOut ? path : decodeText(readRecord(path));
    const marked = rowsOfMarks(text);
    const { rows, cols } = sizeFor(
      marked[0] ? { rows: marked.length, cols: marked[0].length } : undefined,
    );
    const board = fill ?? fromGrid(Array(rows).fill(Array(cols).fill(null)));
    return { rows, cols, shading: readMarks(text, board, { shaded, onNotice: notice }) };
  } catch (error) {
    throw withSource(error, path);
  }
}
