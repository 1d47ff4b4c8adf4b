import { sentences } from '../../core/text.js';
import { t } from '../../messages/pages.js';
import { t as printing } from '../../messages/printing.js';
import { drawBoard, largestSymbol } from '../board.js';
import type { Shape } from '../drawing.js';
import type { PageEntry } from '../entry.js';
import { drawCaption } from './caption.js';
import type { Format, Leaf } from './flow.js';
import { Layout, type Sheet } from './layout.js';
import { span } from './page.js';

/** A pencil needs a cell of about 8 mm; reading an answer needs about 4 mm. */
const PUZZLES = { counts: [6, 4, 2, 1], smallestCell: 21, largestCell: 52, gap: 24 };
const ANSWERS = { counts: [12, 9, 6, 4, 2, 1], smallestCell: 11, largestCell: 36, gap: 16 };
const LARGE_PRINT_CELL = 34;

/** The pages of puzzles, or of answers, of one book. Puzzles are numbered across its chapters. */
export class BoardPages {
  readonly chapters: readonly Leaf[][];
  /** The leaf that each puzzle is on. */
  readonly leafOf: Leaf[] = [];
  private readonly layout: Layout;
  private readonly numberSize: number;

  /** Each page says where its answers and hints are, if it is given the leaves that they are on. */
  constructor(
    private readonly kind: 'puzzles' | 'answers',
    chapters: readonly (readonly PageEntry[])[],
    private readonly format: Format,
    private readonly others: { answers?: readonly Leaf[]; hints?: readonly Leaf[] } = {},
  ) {
    const { perPage, largePrint, noteSize, leastSize } = format;
    this.numberSize = noteSize * (kind === 'answers' || largePrint ? 1.05 : 1.5);
    const density = { ...(kind === 'puzzles' ? PUZZLES : ANSWERS), caption: this.numberSize * 1.5 };
    if (kind === 'puzzles') {
      if (perPage) density.counts = [perPage];
      if (largePrint) density.smallestCell = LARGE_PRINT_CELL;
      if (chapters.flat().some(({ title }) => title))
        density.caption = Math.max(density.caption, leastSize * 2.6);
    }
    this.layout = new Layout(chapters, format, density);
    this.chapters = chapters.map((each) => this.layout.paginate(each).map(this.addLeaf, this));
  }

  /** One for each size whose symbols come out too small to read. */
  *warnings(): Generator<string> {
    const { leastSize: least, perPage = 1, largePrint } = this.format;
    for (const [size, { widest, cell }] of this.layout.scales) {
      const points = Math.floor(largestSymbol(widest, cell) * 10) / 10;
      if (points >= least) continue;
      const purpose = largePrint ? 'largePrint' : 'reading';
      yield sentences([
        printing.tooSmall({ size, boards: this.kind, purpose, points, least }),
        this.kind === 'puzzles' && perPage > 1 ? printing.fewerOrLarger() : printing.larger(),
      ]);
    }
  }

  private addLeaf(sheet: Sheet): Leaf {
    const { answers, hints } = this.others;
    const puzzles = sheet.boards.length;
    const [first, last] = [this.leafOf.length, this.leafOf.length + puzzles - 1];
    const on = (of: readonly Leaf[]) => ({ puzzles, ...span(of[first].number, of[last].number) });
    const leaf: Leaf = {
      blocks: [{ height: 0, draw: (x, y) => this.draw(sheet, first + 1, x, y) }],
      number: 0,
      heading: (this.kind === 'puzzles' ? t.puzzles : t.answersTo)(span(first + 1, last + 1)),
      footnotes: () => [
        ...(answers ? [t.answersOn(on(answers))] : []),
        ...(hints ? [t.hintsOn(on(hints))] : []),
      ],
    };
    while (this.leafOf.length <= last) this.leafOf.push(leaf);
    return leaf;
  }

  private *draw(sheet: Sheet, firstNumber: number, x: number, y: number): Generator<Shape> {
    const { format, numberSize: size } = this;
    const isAnswer = this.kind === 'answers';
    for (const [i, slot] of this.layout.place(sheet).entries()) {
      const { puzzle, shading, title, grade = '', verdict = 'unknown' } = sheet.boards[i];
      const place = { x: x + slot.x, y: y + slot.y, cell: slot.cell };
      // A narrow board's caption spreads to both sides.
      const boardWidth = puzzle.cols * slot.cell;
      const width = Math.max(boardWidth, Math.min(sheet.tiling.width, 10 * size));
      const line = { x: place.x - (width - boardWidth) / 2, y: place.y - size * 0.55, width };
      // An answer page never passes a doubtful puzzle off as a sound one.
      const words = isAnswer
        ? { note: verdict === 'unique' ? '' : t.answerNotes[verdict]() }
        : { title, note: grade };
      yield* drawCaption(format, { number: firstNumber + i, size, ...words }, line);
      yield* drawBoard(format, puzzle, place, { marks: isAnswer ? shading : undefined });
    }
  }
}
