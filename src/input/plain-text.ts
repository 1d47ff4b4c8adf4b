/** Ends a line of the answer without ending a line of the file, as `<br>` does. */
export const SOFT_BREAK = '\f';

const FULL_WIDTH_SHIFT = 0xfee0;

/** What stands for what, in the order in which it is replaced. */
const DRESS: readonly (readonly [RegExp, string])[] = [
  [/\r\n?|[\v\u2028\u2029]/g, '\n'],
  [/\p{Cc}\[[\d;]{0,20}[mK]|\u200b|\ufe0f|\ufeff/gu, ''],
  [/<(?:br ?\/?|\/?(?:li|p|div|ol|ul|pre|solution)|\|\w{1,20}\|)>/gi, SOFT_BREAK],
  [/&gt;/g, '>'],
  [/&nbsp;/g, ' '],
];
const BACKSLASHED: readonly (readonly [RegExp, string])[] = [
  [/\\(?:text(?:bf|tt|it)?|math(?:rm|bf|tt))\{([^{}\n]{0,200})\}/g, '$1'],
  [/\\(?:xrightarrow\{[^{}\n]{0,40}\}|(?:long)?rightarrow|to(?![a-z]))/gi, '→'],
  [/\\[lcv]?dots/g, '…'],
  [/\\(?:begin|end)\{\w{1,20}\*?\}(?:\{[|lcr ]{1,99}\})?|\\(?:left|right|hline|q?quad)\b/g, ''],
  [/(?<!\\)\\[()[\],; ]|\\(?=[{}#])|\\boxed(?=\{)/g, ''],
  [/\\u003e/gi, '>'],
  // The end of a row in LaTeX, or a line end that was pasted from inside a string.
  [/\\\\(?![ \t]*\n)|\\n(?!ew|eq?\b|ot|oindent|onumber)/g, SOFT_BREAK],
  [/\\\\/g, ''],
];

/**
 * An answer without a terminal's colours, full-width characters, HTML and LaTeX. Every line keeps
 * its number.
 */
export function plainText(text: string): string {
  const narrow = text.replace(/[\uff01-\uff5e]/g, (wide) =>
    String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT),
  );
  return [...DRESS, ...(narrow.includes('\\') ? BACKSLASHED : [])].reduce(
    (plain, [dress, bare]) => plain.replace(dress, bare),
    narrow,
  );
}

/** A text as the source of a pattern that matches just that. */
export function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
