import type { InputFormat } from './registry.js';

/** How `explain` starts, directly under the puzzle's name. */
const BOARD_KEY = 'Key: █';

/** What the lines above a puzzle say about it. */
export class Heading {
  /** The first line of the nearest paragraph. */
  title: string | undefined;
  notices: string[] = [];
  private paragraphLines = 0;
  private titleOverKey: string | undefined;

  /** `isFooter`: the lines start directly under another puzzle, and are its own if a gap follows. */
  constructor(private isFooter = false) {}

  get isInParagraph(): boolean {
    return this.paragraphLines > 0;
  }

  addLine(name: string): void {
    if (name.startsWith(BOARD_KEY) && this.paragraphLines === 1) this.titleOverKey = this.title;
    if (name && this.paragraphLines++ === 0) this.title = name;
  }

  endParagraph(): void {
    if (this.isFooter) this.title = undefined;
    this.isFooter = false;
    this.paragraphLines = 0;
  }

  /** Above a drawn board, the commands print either its name or sentences about it. */
  titleFor(format: InputFormat): string | undefined {
    const isName = this.paragraphLines === 1 && !this.title?.endsWith('.');
    return format !== 'board' || isName ? this.title : this.titleOverKey;
  }
}
