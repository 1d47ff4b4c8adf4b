// What stands on a line of plain text besides its cells.
import { anyOf } from '../any-of.js';

export const BARS = '|¦│┃║┆┊╎';
/** Two letters together. */
export const WORD = /[A-Za-z]{2}/;

/** A pattern that matches any of `choices` at the start of a text, in either case. */
function startingWith(...choices: readonly RegExp[]): RegExp {
  return new RegExp(`^(?:${anyOf(choices).source})`, 'i');
}

const LEAD_IN = startingWith(
  /(?:> ){1,8}/, // quoted mail
  / *• /,
  / *- (?=["[])/, // YAML
  /\w{1,40} ?= ?(?=\[[^[])/, // A = [
  / *(?:vec!|\w{0,20}Of|array|list|new\[\] )(?=[[({]\d)/,
);

const ROW_NUMBER = startingWith(
  / *\[\d+,\]/, // as R prints it
  / *(?:row|r)? ?\d+ ?[:)]\s/,
  / *row \d+ (?= *\d+ )/,
  / *\d+\.(?= +\d+[ ,])/,
  new RegExp(` *\\d+ *[${BARS}](?= *\\w+ +\\w[\\w .]*[${BARS}]? *$)`), // 1 | 4 2 1 2
);

/** Headings that could pass for cells. */
export const LABEL = startingWith(
  /(?:\[\d+\]|\d+[:)]|#+ \S+)$/,
  /\/\/ |\[,1\]/,
  /(?:\d+x\d+ )?(?:[#№@]|n[or]\.) ?\d+$/, // #12, 5x5 No. 2, a seed
  /[-=*~]{2,} ?\d+ ?[-=*~]{2,}$/, // --- 1 ---
  /[a-z] = \d+;?$/,
  // A date. Other years would take in rows with blanks, such as 1.29.2438.
  /(?:(?:199|20\d)\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:199|20\d)\d)$/,
);

const TAG = /<\/?[a-z]+ ?\/?>/gi;
const COMMENT_AFTER = /\s(?:#|\/\/|%) ?[a-z]/i;
const LATEX_ROW_END = /\\\\ *(?:\\hline *)?$/;
const IN_BRACKETS = /^[[({]?([^[\](){}]*)(?:[\])}][,;]?)?$/;

/** A row without what code, markup, mail and LaTeX put around it. */
export function undecorated(text: string): string {
  let body = text.replace(LEAD_IN, '');
  const untagged = body.replace(TAG, '');
  if (isNumeric(untagged)) body = untagged;
  const comment = body.search(COMMENT_AFTER);
  if (comment > 0 && isNumeric(body.slice(0, comment)) && WORD.test(body.slice(comment))) {
    body = body.slice(0, comment);
  }
  if (body.includes('&') && !body.includes('"')) {
    body = body.replace(LATEX_ROW_END, '').replace(/ & |(?<=\d)&(?=\d)/g, ',');
  }
  const [, inside] = IN_BRACKETS.exec(body.trim()) ?? [];
  return inside === undefined || inside === body.trim() ? body : inside;
}

export function withoutRowNumber(text: string): string {
  return text.replace(ROW_NUMBER, '');
}

function isNumeric(text: string): boolean {
  return /\d/.test(text) && !WORD.test(text);
}
