// Where a response says that its answer stands.

/** A stretch of a response that may hold the answer. */
export interface Marked {
  readonly kind: 'tag' | 'box' | 'phrase' | 'none';
  readonly start: number;
  end: number;
  /** Its closing tag or brace is missing. */
  isCut?: boolean;
}

const MARKER =
  /[<[](?<closes>\/?)(?:final[_ ]?)?answer[>\]]|(?<box>\\(?:boxed|fbox) ?\{)|final answer[*_ ]{0,9}(?:is\b[*_ ]{0,9}:?|\([^()\n]{1,60}\)\**:|[:：=])\**|^[#*_ ]{0,9}final answer[*_ ]{0,9}$/gim;

/** The markers in order. One inside a closed tag, or inside a box, is part of what that holds. */
export function markersIn(text: string): Marked[] {
  const markers: Marked[] = [];
  // These words alone are far quicker to look for.
  if (!/answer|box/i.test(text)) return markers;
  let [openTag, boxEnd] = [-1, 0];
  for (const { 0: marker, index, groups = {} } of text.matchAll(MARKER)) {
    const start = index + marker.length;
    if (groups.closes) {
      if (openTag < 0) continue;
      markers.length = openTag + 1;
      Object.assign(markers[openTag], { end: index, isCut: false });
      [openTag, boxEnd] = [-1, 0];
    } else if (groups.closes !== undefined) {
      openTag = markers.push({ kind: 'tag', start, end: text.length, isCut: true }) - 1;
    } else if (index < boxEnd) continue;
    else if (groups.box) {
      boxEnd = closingBrace(text, start);
      markers.push({ kind: 'box', start, end: boxEnd, isCut: boxEnd === text.length });
    } else markers.push({ kind: 'phrase', start, end: text.length });
  }
  return markers;
}

/** The last two of some markers, and all of them, as the one answer of which they may be parts. */
export function joined(text: string, markers: readonly Marked[]): string[] {
  const parts = markers.map(({ start, end }) => text.slice(start, end).trim());
  if (parts.some((part) => /answer[>\]]/i.test(part))) return [];
  return [parts.slice(-2), parts].map((some) =>
    `<answer>${some.join('\n')}</answer>`.replace(/(?<=[\])}] ?)\]\n\[(?= ?[[({])/g, ', '),
  );
}

function closingBrace(text: string, start: number): number {
  let at = start;
  for (let depth = 1; at < text.length; at++) {
    if (text[at] === '{') depth++;
    else if (text[at] === '}' && --depth === 0) break;
  }
  return at;
}
