import type { Puzzle } from '../../hitori/index.js';
import { type BoardLook, drawBoard } from '../board.js';
import { MUTED, type Segment, type Shape, THINNEST_LINE } from '../drawing.js';
import { CENTRE } from '../typesetter.js';
import { type Block, type Format, onOnePage } from './flow.js';

/** One without a label follows from the one before it, and has an arrow to say so. */
export type Figure = BoardLook & { readonly label?: string };

/** States of one puzzle, with cells up to the `largest`: in a row, unless that makes them too small. */
export function figures(format: Format, puzzle: Puzzle, looks: Figure[], largest: number): Block[] {
  const { type, area, textSize, noteSize: size, leastSize } = format;
  const gap = textSize * (looks[0].label ? 2.4 : 3);
  const below = looks[0].label ? 2 * size : 0;
  const across = ((area.width + gap) / looks.length - gap) / puzzle.cols;
  const isRow = across >= leastSize * 1.45;
  const widest = isRow ? across : area.width / puzzle.cols;
  const cell = Math.min(largest, widest, (area.height - below) / puzzle.rows);
  const [width, height] = [puzzle.cols * cell, puzzle.rows * cell];
  const style = { size, ink: MUTED, anchor: CENTRE };
  const blocks = looks.map(({ label, ...look }, i): Block => {
    const above = isRow || i === 0 ? 0 : gap * 0.6;
    const offset = isRow ? (i - (looks.length - 1) / 2) * (width + gap) : 0;
    return {
      height: isRow && i < looks.length - 1 ? 0 : above + height + below,
      *draw(left, top) {
        const [x, y] = [left + area.width / 2 + offset, top + above];
        yield* drawBoard(format, puzzle, { x: x - width / 2, y, cell }, look);
        if (label) yield* type.place(label, x, y + height + 1.7 * size, style);
        else if (i > 0 && isRow) yield arrow(x - (width + gap) / 2, y + height / 2, gap / 5, true);
        else if (i > 0) yield arrow(x, y - above / 2, gap / 5, false);
      },
    };
  });
  return onOnePage(format, blocks);
}

/** Centred on a point, and pointing right or down. */
function arrow(x: number, y: number, reach: number, pointsRight: boolean): Shape {
  const at = (along: number, across: number): [number, number] =>
    pointsRight ? [x + along * reach, y + across * reach] : [x + across * reach, y + along * reach];
  const tails = [at(-1, 0), at(0.4, -0.5), at(0.4, 0.5)];
  const segments = tails.map((tail): Segment => [...tail, ...at(1, 0)]);
  return { kind: 'lines', segments, weight: THINNEST_LINE, ink: MUTED };
}
