import { inLanguage } from '../../core/language.js';
import { BLACK, type Box, type Drawing, MUTED, rule, type Shape } from '../drawing.js';
import { type Settings, UNTITLED } from '../options.js';
import { BINDINGS, INCH } from '../paper.js';
import { RIGHT } from '../typesetter.js';
import { type Format, joined, type Leaf } from './flow.js';

/** A line of the table of contents, and a bookmark. */
export interface Section {
  readonly name: string;
  readonly note?: string;
  readonly leaves: readonly Leaf[];
}

export interface Composition {
  readonly leaves: readonly Leaf[];
  readonly sections: readonly Section[];
  /** Asked for after the layout, and so worded in the language of whoever prints. */
  readonly warnings?: () => readonly string[];
  /** Pages face each other: a verso is headed by the title, and a recto by its section. */
  readonly hasSpreads?: boolean;
}

/** Half an inch, as the strictest presses ask, and room for a frame's line. */
const LEAST_MARGIN = INCH / 2 + 2;

/**
 * Numbers the pages that `compose` makes, and gives them margins. The inside margin depends on the
 * page count, which depends on the margin, so a book that outgrows the binding for its `leastPages`
 * is composed again. Pages are drawn later, between those of other books, so each takes up the
 * settings' language anew.
 */
export function bind(
  settings: Settings,
  leastPages: number,
  compose: (format: Format) => Composition,
): Drawing {
  const { title = UNTITLED, author, lang, isRtl, width, height, noteSize } = settings;
  const [{ mostPages, margin }] = BINDINGS.filter(({ mostPages }) => leastPages <= mostPages);
  const outside = Math.max(LEAST_MARGIN, width * 0.085);
  // The binding hides about half of the least margin. What shows should match the outside.
  const inside = outside + margin - BINDINGS[0].margin / 2;
  const top = Math.max(LEAST_MARGIN, height * 0.055) + noteSize + 26;
  const bottom = Math.max(LEAST_MARGIN, height * 0.055) + noteSize + 16;
  const area = { width: width - inside - outside, height: height - top - bottom };
  const composition = inLanguage(lang, () => compose({ ...settings, area }));
  const { leaves, sections, warnings, hasSpreads } = composition;
  if (leaves.length > mostPages) return bind(settings, leaves.length, compose);
  for (const warning of warnings?.() ?? []) settings.onWarning?.(warning);

  function* draw(leaf: Leaf, isRecto: boolean): Generator<Shape> {
    const isRightHand = isRecto !== isRtl;
    const body = { ...area, x: isRightHand ? inside : outside, y: top };
    if (leaf.heading) {
      const head = isRecto ? leaf.heading : title;
      const outer = isRightHand ? ['', head] : [head, ''];
      yield* drawHeader(settings, body, hasSpreads ? outer : [title, leaf.heading]);
    }
    if (!leaf.isUnnumbered) yield* drawFooter(settings, body, leaf, isRightHand ? RIGHT : 0);
    yield* joined(leaf.blocks).draw(body.x, body.y);
  }
  const marked = settings.bookmarks ? sections : [];
  const pages = leaves.map((leaf, i) => {
    leaf.number = i + 1;
    return {
      bookmarks: marked.filter(({ leaves }) => leaves[0] === leaf).map(({ name }) => name),
      shapes() {
        const shapes = inLanguage(lang, () => [...draw(leaf, i % 2 === 0)]);
        return settings.largePrint ? shapes.map(inFullContrast) : shapes;
      },
    };
  });
  return { title, author, lang, isRtl, width, height, pages };
}

/** The values of a message such as "Puzzles 7–12", which words a single one otherwise. */
export function span(first: number, last: number): Record<'first' | 'last' | 'count', number> {
  return { first, last, count: last - first + 1 };
}

/** Large print is for weak eyes, so its grey text and lines become black. */
function inFullContrast(shape: Shape): Shape {
  return shape.ink === MUTED ? { ...shape, ink: BLACK } : shape;
}

function* drawHeader(settings: Settings, { x, y, width }: Box, heads: string[]): Generator<Shape> {
  const { type, noteSize: size } = settings;
  const [left, right] = heads;
  const style = { size, ink: MUTED };
  const end = type.shorten(right, size, width);
  const room = width - (end ? type.width(end, size) + 2 * size : 0);
  if (room > 2 * size) yield* type.place(type.shorten(left, size, room), x, y - 26, style);
  yield* type.place(end, x + width, y - 26, { ...style, anchor: RIGHT });
  yield rule(x, y - 26 + size * 0.7, width);
}

/** `outside` is the anchor of the edge away from the binding. */
function* drawFooter(settings: Settings, body: Box, leaf: Leaf, outside: number): Generator<Shape> {
  const { type, noteSize: size } = settings;
  const { x, y, width, height } = body;
  const baseline = y + height + 16 + size * 0.75;
  const inside = RIGHT - outside;
  yield* type.place(String(leaf.number), x + width * outside, baseline, { size, anchor: outside });
  const room = width - type.width(`${leaf.number}  `, size);
  const notes = leaf.footnotes?.() ?? [];
  const all = notes.join(' · ');
  const text = type.shorten(type.width(all, size) > room ? (notes[0] ?? '') : all, size, room);
  yield* type.place(text, x + width * inside, baseline, { size, ink: MUTED, anchor: inside });
}
