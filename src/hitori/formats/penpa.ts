import { HanoriError } from '../../core/errors.js';
import type { Puzzle } from '../puzzle.js';
import { Cursor } from './cursor.js';
import type { Format, Reading } from './format.js';
import { linkReader, percentDecoded } from './links.js';
import { puzzlink } from './puzzlink.js';

function parse(link: string): Reading {
  const [, inner = ''] = /[?#&]p=(http.*)/.exec(link) ?? [];
  const wrapped = /^https?%3A/i.test(inner) ? percentDecoded(inner) : inner;
  if (!wrapped) {
    throw new HanoriError(
      'unsupported',
      "This is one of Penpa+'s own compressed links, which hold a drawing. " +
        'Give the puzz.link link of the puzzle, or type its rows.',
    );
  }
  const [found] = puzzlink.read(new Cursor(wrapped));
  if ('error' in found) throw found.error;
  return found;
}

export const penpa = {
  ...linkReader(/penpa[\w./-]{0,40}[?#](?:\w+=\w*&){0,4}p=/i, parse),

  write(puzzle: Puzzle) {
    const { text, notices } = puzzlink.write(puzzle);
    return { text: `https://swaroopg92.github.io/penpa-edit/?m=solve&p=${text}`, notices };
  },
  between: '',
} satisfies Format;
