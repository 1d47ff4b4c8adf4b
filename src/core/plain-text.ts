const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_SHIFT = 0xfee0;
const LATEX_FONT = /\\(?:text(?:bf|tt|it)?|math(?:rm|bf|tt))\{([^{}\n]{0,200})\}/g;
const LATEX_ARROW = /\\(?:xrightarrow\{[^{}\n]{0,40}\}|(?:long)?rightarrow|to(?![a-z]))/gi;
const LATEX_BOX = /\\boxed\{/g;
/** Some JSON writers escape the head of an arrow. */
const ESCAPED_ANGLE = /\\u003e/gi;

/**
 * Written moves without their dress: a terminal's colours, full-width characters and LaTeX.
 * Every line keeps its number.
 */
export function plainText(text: string): string {
  const plain = (text.includes('\x1b') ? text.replace(COLOUR_CODE, '') : text).replace(
    FULL_WIDTH,
    (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT),
  );
  if (!plain.includes('\\')) return plain;
  return plain
    .replace(LATEX_FONT, '$1')
    .replace(LATEX_ARROW, '→')
    .replace(LATEX_BOX, 'Answer: ')
    .replace(ESCAPED_ANGLE, '>');
}
