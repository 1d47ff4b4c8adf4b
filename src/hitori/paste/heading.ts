import { WRAPPED_LENGTH } from './remarks.js';

/** `Puzzle 12:`. */
const NUMBERED_NAME = /^(?:puzzle|hitori|grid|level|no\.) ?#?\d+[.:]$/i;

/** What the lines above a puzzle say about it. */
export class Heading {
  /** The first line of the nearest paragraph. */
  title: string | undefined;
  /** The nearest such line that reads as a name, and not as a sentence or an item of a list. */
  name: string | undefined;
  /** Whether the lines lead up to something, as a sentence or `Example` does, and a name does not. */
  introduces = false;
  notices: readonly string[] = [];
  private isInParagraph = false;

  /** `isFooter`: the lines start directly under another puzzle, and are its own if a gap follows. */
  constructor(private isFooter = false) {}

  /** `name` is what the line would call a puzzle, or `''`. */
  addLine(text: string, name: string, notices: readonly string[]): void {
    if (text === '') this.endParagraph();
    if (notices.length > 0) this.notices = notices;
    const leadsUp = /[.:。：]$/.test(text) && !NUMBERED_NAME.test(text);
    this.introduces ||=
      !text.startsWith('# ') && (leadsUp || /example|answer|solution/i.test(text));
    if (!name || this.isInParagraph) return;
    this.isInParagraph = true;
    this.title = name;
    const isWrapped = name.length >= WRAPPED_LENGTH && name.includes(' ');
    if (!isWrapped && !/^\d+\.\s|[.:]$/.test(name)) this.name = name;
  }

  endParagraph(): void {
    if (this.isFooter) this.title = this.name = undefined;
    this.isFooter = this.isInParagraph = false;
  }
}
