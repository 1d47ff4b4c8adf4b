import bidiFactory, { type Bidi } from 'bidi-js';

/** The blocks of the right-to-left scripts, and the right-to-left mark. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Its types describe an ES module, and Node loads it as CommonJS. */
const openBidi = bidiFactory as unknown as () => Bidi;
let bidi: Bidi | undefined;

/** A stretch of a line that runs one way, with its characters in the order of reading. */
export interface Stretch {
  text: string;
  readonly isRtl: boolean;
}

/** Whether a paragraph runs from right to left, which its first letter decides. */
export function isRtl(text: string): boolean {
  return RIGHT_TO_LEFT.test(/[\p{L}\u200e\u200f]/u.exec(text)?.[0] ?? '');
}

/** Whether a book reads from right to left, which most of the letters in its own texts decide. */
export function isMostlyRtl(texts: readonly (string | undefined)[]): boolean {
  const letters = texts.join('').match(/\p{L}/gu) ?? [];
  return letters.filter(isRtl).length > letters.length / 2;
}

/** A line's stretches from left to right, by the Unicode Bidirectional Algorithm. */
export function stretchesOf(line: string, inRtlParagraph: boolean): Stretch[] {
  if (!inRtlParagraph && !RIGHT_TO_LEFT.test(line)) return [{ text: line, isRtl: false }];
  bidi ??= openBidi();
  const embedding = bidi.getEmbeddingLevels(line, inRtlParagraph ? 'rtl' : 'ltr');
  const stretches: Stretch[] = [];
  let before: number | undefined;
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const level = embedding.levels[index];
    if (level !== before) stretches.push({ text: '', isRtl: level % 2 === 1 });
    before = level;
    const last = stretches[stretches.length - 1];
    if (last.isRtl) last.text = (bidi.getMirroredCharacter(line[index]) ?? line[index]) + last.text;
    else last.text += line[index];
  }
  return stretches;
}
