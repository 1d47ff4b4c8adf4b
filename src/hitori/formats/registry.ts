import { HanoriError } from '../../core/errors.js';
import { listed, quote } from '../../core/text.js';
import { appLink } from './app-link.js';
import { board } from './board.js';
import { clingo } from './clingo.js';
import { dlx } from './dlx.js';
import type { Format } from './format.js';
import { html } from './html.js';
import { janko } from './janko.js';
import { json } from './json.js';
import { line } from './line.js';
import { kanpen, pencilbox } from './pencilbox.js';
import { penpa } from './penpa.js';
import { puzzlink } from './puzzlink.js';
import { pzprv3 } from './pzprv3.js';
import { tatham } from './tatham.js';
import { tathamSave } from './tatham-save.js';
import { cells, csv, sized, text } from './text.js';

/** Every format. Detection tries them in this order, and ends at `text`, which takes anything. */
const FORMATS = {
  json,
  html,
  pzprv3,
  'tatham-save': tathamSave,
  janko,
  'app-link': appLink,
  penpa,
  kanpen,
  puzzlink,
  tatham,
  board,
  pencilbox,
  line,
  text,
  csv,
  cells,
  sized,
  dlx,
  clingo,
};

type Formats = typeof FORMATS;
type Having<Verb extends string> = {
  [Name in keyof Formats]: Verb extends keyof Formats[Name] ? Name : never;
}[keyof Formats];

/** The name of a format that `read` knows. */
export type InputFormat = Having<'read'>;
/** The name of a format that `write` knows. */
export type OutputFormat = Having<'write'>;

export function formatNames<Verb extends 'read' | 'write'>(verb: Verb): Having<Verb>[] {
  return Object.entries(FORMATS)
    .filter(([, format]) => verb in format)
    .map(([name]) => name as Having<Verb>);
}

export function formatNamed<Verb extends 'read' | 'write'>(
  name: string,
  verb: Verb,
): Format & Required<Pick<Format, Verb>> {
  const format: Format | undefined = FORMATS[name as keyof Formats];
  if (format?.[verb]) return format as Format & Required<Pick<Format, Verb>>;
  const names = listed(formatNames(verb).sort(), 'or');
  throw new HanoriError('usage', `Cannot ${verb} ${quote(String(name))}. Choose ${names}.`);
}
