// What links and game IDs share: they stand among other words, and mail wraps them.
import { HanoriError } from '../../core/errors.js';
import { plural } from '../../core/text.js';
import type { Cursor } from './cursor.js';
import { attempt, type Failure, type Reading } from './format.js';

const MOST_WRAPS = 200;
/** What a shortcut file, HTML and a spreadsheet's formula put before a link. */
const MARKUP = /^(?:URL|HYPERLINK)$|\bhref$/;
const WORD = /[^\s"<>,;|]+/g;

export class CutOff extends HanoriError {
  constructor(what: string, found: number, rows: number, cols: number) {
    const size = `${plural(rows, 'row')} of ${cols} need ${rows * cols}`;
    const reason = `This ${what} holds ${plural(found, 'cell')}, but ${size}.`;
    super('syntax', `${reason} It was probably cut off: copy all of it again.`);
  }
}

/** The reading half of a format whose records are words that match `pattern`. */
export function linkReader(pattern: RegExp, parse: (link: string) => Reading) {
  const linksOn = (text: string) => [...text.matchAll(WORD)].filter(([word]) => pattern.test(word));

  const tryLink = (link: string) => attempt(() => parse(link));

  /** The link with the lines after it joined on, if they complete it exactly. */
  function unwrapped(link: string, lines: Cursor): Reading | undefined {
    let joined = link;
    for (let count = 1; count <= MOST_WRAPS; count++) {
      const piece = lines.peek(count - 1)?.trim() ?? '';
      if (!/^[\w.@%/-]+$/.test(piece) || pattern.test(piece)) return undefined;
      joined += piece;
      const found = tryLink(joined);
      if ('error' in found) continue;
      if (!('error' in tryLink(joined.replace(/.\/*$/, '')))) return undefined;
      lines.skip(count);
      const notice = `Joined ${count + 1} lines into one link.`;
      return { ...found, notices: [notice, ...(found.notices ?? [])] };
    }
    return undefined;
  }

  return {
    starts: (text: string) => pattern.test(text),

    *read(lines: Cursor): Generator<Reading | Failure> {
      const text = (lines.take() as string).trim();
      const links = linksOn(text);
      if (links.length === 0) {
        lines.takeWhile((next) => next !== '' && !pattern.test(next));
        throw new HanoriError(
          'syntax',
          'This is not a link or ID of the format that was asked for.',
        );
      }
      let end = 0;
      for (const { 0: word, index } of links) {
        const id = nameIn(text.slice(end, index + Math.max(0, word.search(/https?:/))));
        end = index + word.length;
        const found = tryLink(word);
        const mayGoOn = 'error' in found && found.error.code === 'syntax' && end === text.length;
        yield { id, ...((mayGoOn && unwrapped(word, lines)) || found) };
      }
    },
  };
}

/** The words before a link, without the punctuation of lists, tables and Markdown. */
function nameIn(before: string): string | undefined {
  const trimmings = ' \t-*>|,;:="\'<[](';
  let [start, end] = [0, before.length];
  while (start < end && trimmings.includes(before[start])) start++;
  while (start < end && trimmings.includes(before[end - 1])) end--;
  const name = before.slice(start, end);
  return name === '' || MARKUP.test(name) ? undefined : name;
}

/** Undoes percent-encoding, of ASCII only, and never throws. */
export function percentDecoded(text: string): string {
  return text.replace(/%([0-7][\da-f])/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
