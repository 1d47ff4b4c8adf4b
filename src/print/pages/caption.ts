import { opening } from '../../core/intl.js';
import type { Grade } from '../../hitori/index.js';
import { GRADES, gradeTitle } from '../../hitori/internal.js';
import { BLACK, type Box, FAINT, MUTED, type Shape } from '../drawing.js';
import type { Settings } from '../options.js';
import { RIGHT } from '../typesetter.js';

interface Caption {
  readonly number: number;
  readonly title?: string;
  /** A grade, which also gets its pips, or a remark. */
  readonly note: string;
  /** That of the number. */
  readonly size: number;
}

/** `y` is the baseline. */
type Line = Omit<Box, 'height'>;

/** The line above a board: its number and title, and at the right its grade. */
export function* drawCaption(settings: Settings, caption: Caption, line: Line): Generator<Shape> {
  const { number, title = '', note, size } = caption;
  const { x, y, width } = line;
  const { type, headingType, noteSize } = settings;
  yield* headingType.place(String(number), x, y, { size });
  const left = x + headingType.width(String(number), size) + noteSize * 0.7;
  let right = x + width;

  const level = levelOf(note);
  const pip = noteSize * type.digitHeight * 0.8;
  const pitch = pip * 1.4;
  const hasPips = level > 0 && right - left > GRADES.length * pitch;
  if (hasPips) {
    const box = { y: y - pip * 1.05, width: pip, height: pip };
    const first = right - pip - (GRADES.length - 1) * pitch;
    const boxes = GRADES.map((_, i) => ({ ...box, x: first + i * pitch }));
    yield { kind: 'fill', boxes: boxes.slice(0, level), ink: BLACK };
    if (level < GRADES.length) yield { kind: 'fill', boxes: boxes.slice(level), ink: FAINT / 1.5 };
    right -= GRADES.length * pitch + pip / 2;
  }

  // Pips say as much as the grade's name, which therefore gives way to a title.
  const name = level > 0 ? gradeLabel(note) : note;
  const isCrowded = type.width(title ? `${title}   ${name}` : name, noteSize) > right - left;
  if (name && !(hasPips && isCrowded)) {
    const text = type.shorten(name, noteSize, (right - left) / (title && isCrowded ? 2 : 1));
    yield* type.place(text, right, y, { size: noteSize, ink: MUTED, anchor: RIGHT });
    right -= type.width(`${text} `, noteSize);
  }
  if (title) yield* drawTitle(settings, title, { x: left, y, width: right - left });
}

/** One of our grades in the page's language, or a setter's own as it is. */
export function gradeLabel(grade: string): string {
  const level = levelOf(grade);
  return opening(level > 0 ? gradeTitle(GRADES[level - 1]) : grade);
}

/** From 1 for the easiest, and 0 for no grade of ours. */
function levelOf(grade: string): number {
  return GRADES.indexOf(grade.toLowerCase() as Grade) + 1;
}

/** A long title takes two lines of the smallest type, and only then is cut short. */
function* drawTitle(settings: Settings, title: string, { x, y, width }: Line): Generator<Shape> {
  const { type, noteSize, leastSize } = settings;
  if (width < 2 * leastSize) return;
  const size = type.width(title, noteSize) <= width ? noteSize : leastSize;
  const [first, second] = type.wrap(title, size, width);
  const rest = title.slice(first.length).trim();
  const lines = second ? [first, type.shorten(rest, size, width)] : [first];
  for (const [i, line] of lines.entries()) {
    yield* type.place(line, x, y - (lines.length - 1 - i) * size * 1.2, { size });
  }
}
