// Takes HTML, LaTeX, Markdown and numbering off an answer. Markup that strikes out or negates stays.

/** Ends a line of the answer without ending a line of the file, as `<br>` does. */
export const SOFT_BREAK = '\f';
/** Ends a line of the file in the middle of a move. */
export const WRAP = '\v';

/** What stands for what, in the order in which it is replaced. */
const MARKUP: readonly (readonly [RegExp, string])[] = [
  [/\p{Cc}\[[\d;]{0,20}[mK]|[\u200b\u200e\u200f\ufeff✓✔✅]|\ufe0f/gu, ''],
  [/[\v\u2028\u2029]|<(?:br ?\/?|\/?(?:li|p|div|ol|ul|pre|solution)|\|\w{1,20}\|)>/gi, SOFT_BREAK],
  [/<\/?(?:b|i|em|strong|code|span)>|<\/s>\s*$(?<!<s>[\s\S]{0,999})/gi, ''],
  [/&gt;|\\u003e/gi, '>'],
  [/&nbsp;|(?<!~)~(?=[\w\\(])(?<=[\w,;})]~)/g, ' '],
  [/\\xrightarrow\{(\d+)\}/g, '-$1→'],
  [/\\(?:(?:long)?rightarrow|mapsto|to(?![a-z]))/gi, '→'],
  [/\\(?:text(?:bf|tt|it|rm|sf)?|math(?:rm|bf|tt|it|sf)|mbox|bm)\{([^{}\n]{0,200})\}/g, '$1'],
  [/\\[lcv]?dots/g, '...'],
  [/\\blacksquare|\\times/g, '■'],
  [/\\square|\\cdot/g, '□'],
  [/\\(?:begin|end)\{\w{1,20}\*?\}(?:\{[|lcr ]{1,99}\})?|\\hspace\{[^{}\n]{0,20}\}/g, ' '],
  [/\\(?:left|right|[bB]igg?[lr]?|hline|q?quad|displaystyle|item|[bt][ft]|rm)\b/g, ' '],
  [/(?<!\\)\\[,;:! ]/g, ' '],
  [/(?<!\\)\\[()[\]]|\\(?=[{}#_])|\\(?:boxed|fbox|text\w{0,2}|math\w\w)(?=\{)/g, ''],
  // The end of a row in LaTeX, or a line end that was pasted from inside a string.
  [/\\\\(?![ \t]*\n)|\\newline|\\n(?!e[qg]?\b|ot|oindent|onumber)/g, SOFT_BREAK],
  [/\\\\/g, ''],
];
/** All markup has `&`, `<`, `\`, `~` or a character that is not plain ASCII. */
const MARKUP_SIGN = /[^\n -%'-;=-[\]-}]/;
const DECORATION = /[*`"“”‘’$]|'(?:(?<!\p{L}')|(?!\p{L}))|\.(?<=\d\.)0+\b/gu;
const ARROW = / ?&? ?(?:[-–—=]{1,9}>|[→⟶⇒⟹➔➜➝➞➡↦]) ?/g;
const HEADING = /^ {0,9}(?:#{2,6} |(?:[-*] |\d+\. )?\*\*[^*]+\*\*:? *$)|:\** *$/;
const BULLET = /^(?:(?:#{2,6}|[-+•>]) ){0,9}/;
const NUMBERING =
  /^(?:(?:step|move) ?#?(\d+) ?[.):]|step (\d+)(?: -)? |#(\d+)[.:]? |\(?(\d+)(?!: ?@?\w+ → @?\w+$)[.):]{1,2}(?!\d)|\[(\d+)\] (?!\[)|\|? ?(\d+) ?\|(?=.*(?:→|[a-z]{2}|\()))(?!$) ?/i;
const BLOCK_COMMENT = /\/\* ?(\.{3})?.{0,400}?\*\//g;
/** `#3` is a number, and `#N/A` or `#REF!` a spreadsheet's error. */
const COMMENT = /(?:^|(?<=[\s,)\]]))(?:#(?! ?\d+\b[^a-z]*$|\d|\w+[/!?])|\/\/).*|^[;%].*/gi;

/** A text without colours, full-width characters, HTML and LaTeX. Every line keeps its number. */
export function plainText(text: string): string {
  if (!MARKUP_SIGN.test(text)) return text;
  return MARKUP.reduce((plain, [from, to]) => plain.replace(from, to), text.normalize('NFKC'));
}

/** A line without Markdown and numbering, and with single spaces and one kind of arrow. */
export function bareLine(raw: string): { body: string; number?: number; isHeading: boolean } {
  const uncommented = raw.replace(BLOCK_COMMENT, (_, omits = '') => omits);
  const spaced = uncommented.replace(DECORATION, '').replace(/[\s_']{2,}|[^\S ]|[_']/g, ' ');
  const text = spaced.trim().replace(BULLET, '').replace(ARROW, ' → ').trim();
  const numbering = NUMBERING.exec(text);
  const number = numbering ? Number(numbering.slice(1).join('')) : undefined;
  return { body: text.slice(numbering?.[0].length), number, isHeading: HEADING.test(raw) };
}

export function withoutComment(body: string): string {
  return /[#/;%]/.test(body) ? body.replace(COMMENT, '').trim() : body;
}

/** Makes one line of each match. */
export function unwrapped(text: string, wrapped: RegExp): string {
  return text.replace(wrapped, (lines) => lines.replaceAll('\n', WRAP));
}

/** A text as the source of a pattern that matches just that. */
export function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
