import { largestSymbol, type Placement } from '../board.js';
import type { PageEntry } from '../entry.js';
import type { Format } from './flow.js';

/** How boards share a page, in points. */
export interface Density {
  /** Numbers of boards on a page, most first. A size takes the first that keeps `smallestCell`. */
  readonly counts: readonly number[];
  readonly smallestCell: number;
  readonly largestCell: number;
  readonly gap: number;
  /** The height of the caption above each board. */
  readonly caption: number;
}

/** A page divided into `count` equal slots, each `width` by `height` without its caption. */
interface Tiling {
  readonly count: number;
  readonly columns: number;
  readonly width: number;
  readonly height: number;
}

/** All the boards of one size. */
interface Scale {
  readonly rows: number;
  readonly cols: number;
  total: number;
  /** The width at size 1 of their widest symbol. */
  widest: number;
  /** The side of a cell. */
  cell: number;
}

/** A page of boards. */
export interface Sheet {
  readonly boards: readonly PageEntry[];
  readonly tiling: Tiling;
}

const ROUNDING = 1e-6;

/** Gives each size of board one scale for the whole book, and then fills pages at those scales. */
export class Layout {
  readonly scales = new Map<string, Scale>();
  private readonly tilings: Tiling[];

  constructor(
    chapters: readonly (readonly PageEntry[])[],
    private readonly format: Format,
    private readonly density: Density,
  ) {
    for (const entry of chapters.flat()) {
      const { rows, cols } = entry;
      const scale = this.scaleOf(entry) ?? { rows, cols, total: 0, widest: 0, cell: 0 };
      this.scales.set(`${rows}x${cols}`, scale);
      scale.total++;
      scale.widest = Math.max(scale.widest, entry.widest);
    }
    this.tilings = density.counts.map((count) => this.bestTiling(count));
    // One or two boards should not be drawn as small as on a page made for six.
    const most = Math.max(...chapters.map(({ length }) => length));
    const enough = this.tilings.findLastIndex(({ count }) => count >= most);
    const tilings = this.tilings.slice(Math.max(0, enough));
    for (const scale of this.scales.values()) scale.cell = this.cellFor(scale, tilings);
  }

  /** Fills pages in order, each with the tiling that takes the most of the next boards. */
  paginate(chapter: readonly PageEntry[]): Sheet[] {
    const sheets: Sheet[] = [];
    for (let first = 0; first < chapter.length; first += sheets[sheets.length - 1].boards.length) {
      const choices = this.tilings.map((tiling) => {
        const next = chapter.slice(first, first + tiling.count);
        const misfit = next.findIndex((board) => !this.fits(board, tiling));
        return { boards: misfit < 0 ? next : next.slice(0, misfit), tiling };
      });
      sheets.push(choices.reduce((a, b) => (b.boards.length > a.boards.length ? b : a)));
    }
    return sheets;
  }

  /** Where each board of a page goes, from the corner of the area. A short line is centred. */
  place({ boards, tiling: { count, columns, width, height } }: Sheet): Placement[] {
    const { gap, caption } = this.density;
    const cells = boards.map((board) => this.scaleOf(board).cell);
    // Boards hang from one line in each row, so that their captions align. Spare height is shared
    // between the rows, with a little more at the foot.
    const tallest = Math.max(...boards.map(({ rows }, i) => rows * cells[i]));
    const lines = Math.ceil(count / columns);
    const air = ((height - tallest) * lines) / (lines + 1.3);
    return boards.map(({ cols }, i) => {
      const line = Math.floor(i / columns);
      const missing = Math.max(0, (line + 1) * columns - boards.length);
      const x = ((i % columns) + missing / 2) * (width + gap) + (width - cols * cells[i]) / 2;
      return { x, y: air + caption + line * (caption + tallest + gap + air), cell: cells[i] };
    });
  }

  private scaleOf({ rows, cols }: PageEntry): Scale {
    return this.scales.get(`${rows}x${cols}`) as Scale;
  }

  private fits(board: PageEntry, tiling: Tiling): boolean {
    return cellIn(tiling, board) >= this.scaleOf(board).cell - ROUNDING;
  }

  private cellFor(scale: Scale, tilings: readonly Tiling[]): number {
    const { smallestCell, largestCell } = this.density;
    const cells = tilings.map((tiling) => cellIn(tiling, scale));
    const isRoomy = (cell: number): boolean =>
      cell >= smallestCell && largestSymbol(scale.widest, cell) >= this.format.leastSize;
    const cell = cells.find(isRoomy) ?? Math.max(...cells);
    return isRoomy(largestCell) ? Math.min(cell, largestCell) : cell;
  }

  /** Of the ways to put `count` slots in columns, the one with the largest cells on (geometric) average. */
  private bestTiling(count: number): Tiling {
    const { area } = this.format;
    const { gap, caption } = this.density;
    const choices = Array.from({ length: count }, (_, i) => {
      const columns = i + 1;
      const width = Math.max(1, (area.width + gap) / columns - gap);
      const height = Math.max(1, (area.height + gap) / Math.ceil(count / columns) - gap - caption);
      const tiling = { count, columns, width, height };
      let merit = 0;
      for (const scale of this.scales.values())
        merit += scale.total * Math.log(cellIn(tiling, scale));
      return { tiling, merit };
    });
    return choices.reduce((a, b) => (b.merit > a.merit ? b : a)).tiling;
  }
}

function cellIn({ width, height }: Tiling, { rows, cols }: Pick<Scale, 'rows' | 'cols'>): number {
  return Math.min(width / cols, height / rows);
}
