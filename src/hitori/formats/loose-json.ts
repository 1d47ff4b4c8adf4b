// The lists of C, Python, NumPy and their kin: any brackets, commas optional, words unquoted.
import { parseJson } from '../../input/records.js';

// Without a bound on its escapes, a long string would overflow the regular expression's stack.
const TOKEN =
  /"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"|'[^'\n]*'|(?:\/\/|#).*|\/\*.*?(?:\*\/|$)|[[\]{}(),:]|[^\s[\]{}(),:]+/gm;
const BLANKS = ['.', '_', 'null', 'nil', 'none', 'nan'];
const DEEPEST = 64;

/** The value that a list in source code spells, or `undefined`. */
export function looseJson(text: string): unknown {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^(?:\/[/*]|#)/.test(token));
  const closers: string[] = [];
  let json = '';
  let previous = '[';
  for (const [at, token] of tokens.entries()) {
    if (closers.length > DEEPEST || (token === ',' && '[{(,'.includes(previous))) return undefined;
    const comma = '[{(:'.includes(previous) ? '' : ',';
    if ('[{('.includes(token)) {
      const isObject = token === '{' && tokens[at + 2] === ':';
      json += comma + (isObject ? '{' : '[');
      closers.push(isObject ? '}' : ']');
    } else if (']})'.includes(token)) json += closers.pop();
    else if (token === ':') json += token;
    else if (token !== ',') json += comma + scalar(token);
    previous = token;
  }
  return parseJson(json);
}

function scalar(token: string): string {
  const word = token.toLowerCase();
  // `...` stands for cells that were left out, so it is left to fail.
  if (token.startsWith('"') || token === '...') return token;
  if (BLANKS.includes(word)) return 'null';
  if (word === 'true' || word === 'false') return word;
  if (/^[-+]?\d+\.?\d*$/.test(token)) return String(Number(token));
  return JSON.stringify(token.replace(/^'(.*)'$/, '$1'));
}
