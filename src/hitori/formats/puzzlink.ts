import { fault, type Notice, otherType } from '../paste/wording.js';
import { fromGrid, inRows } from '../puzzle.js';
import { type Format, numbered, type Parsed, requireSize } from './format.js';
import { percentDecoded } from './links.js';
import { readPzprLink } from './pzprv3.js';

/** Hitori on any host, then the links of pzprjs and Kanpen, which may be for another puzzle. */
const LINK =
  /(?:^|[?&]|%3F)hitori(?:_edit|_play)?(?:\/|%2F)(?:\d+(?:\/|%2F)\d|v:|[a-z]\/\d)|(?:puzz\.link|pzv\.jp)\/p[\w.]{0,12}\?|\/p(?:\.html)?\?\w{1,30}\/\d+\/\d+\/|[?&]pzpr(?:v3|=)/i;
/** Captures the type, a variant, the width, the height and the cells. */
const QUERY =
  /(?:^|[?&])([a-z][a-z\d-]{0,30})(?:_edit|_play)?\/(v:[^/]*\/)?(?:[a-z]+\/)?(\d+)\/(\d+)(?:\/([\w.@%-]*))?/i;
const CELL = /-[\da-z]{2}|[\da-z.@%]/gy;
const CELL_BEFORE_2021 = /-[g-z]|-[\da-z]{2}|[\da-z.@%]/gy;

function parse(given: string): Parsed {
  const saved = given.search(/[?&]pzprv3/);
  if (saved >= 0) return readPzprLink(percentDecoded(given.slice(saved + 1)));
  // The body is never percent-decoded, since `%` is a cell; but some sites encode the slashes.
  const link = given
    .replace(/%3F(?=hitori)/i, '?')
    .replace(/%2F(?<=hitori\w{0,5}(?:%2F\d+){0,2}%2F)/gi, '/')
    .replace(/\/(\w{1,30})\.html\?pzpr=\/?/, '?$1/');
  const [, type, variant, width, height, body = ''] = QUERY.exec(link) ?? [];
  if (!type) throw fault('cutOff');
  if (type.toLowerCase() !== 'hitori') throw otherType(type);
  const [rows, cols] = [Number(height), Number(width)];
  requireSize(rows, cols);
  const all = rows * cols;

  const notices: Notice[] = variant ? [['variant']] : [];
  const cellsBy = (pattern: RegExp): string[] => body.slice(0, 4 * all).match(pattern) ?? [];
  let cells = cellsBy(CELL);
  if (cells.length < all && cellsBy(CELL_BEFORE_2021).length === all) {
    cells = cellsBy(CELL_BEFORE_2021);
    notices.push(['before2021']);
  }
  if (cells.length < all) {
    const [stray] = /^[A-Z_]/.exec(body.slice(cells.join('').length)) ?? [];
    if (stray) throw fault('badCell', { number: cells.length + 1, text: `"${stray}"` });
    throw fault('fewCells', { found: cells.length, rows, cols, all });
  }
  if (/\w/.test(cells.slice(all).join())) notices.push(['longLink', { all }]);
  cells.length = all;
  // puzz.link puts a / after a final blank, so this dot may end a sentence or stand for a cut.
  if (cells.at(-1) === '.' && !link.includes(`${body}/`)) notices.push(['finalDot']);
  if (cells.includes('0')) notices.push(['zeroIsBlank']);
  const symbols = cells.map((cell) => Number.parseInt(cell.replace('-', ''), 36) || null);
  return { puzzle: fromGrid(inRows(symbols, cols)), notices };
}

export const puzzlink = {
  link: { pattern: LINK, parse },

  write(given, notices) {
    const puzzle = numbered(given, 36 ** 2 - 1, 'puzzlink', notices);
    const spellings = puzzle.symbols.map((symbol) => {
      const digits = symbol?.toString(36) ?? '.';
      return digits.length > 1 ? `-${digits}` : digits;
    });
    const body = Array.from(puzzle.codes, (code) => spellings[code]).join('');
    // Chat programs leave a final full stop out of a link.
    const end = body.endsWith('.') ? '/' : '';
    return `https://puzz.link/p?hitori/${puzzle.cols}/${puzzle.rows}/${body}${end}\n`;
  },
  between: '',
} satisfies Format;
