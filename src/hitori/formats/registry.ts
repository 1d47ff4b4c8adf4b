import { HanoriError } from '../../core/errors.js';
import { describeValue, listed } from '../../core/text.js';
import { appLink } from './app-link.js';
import { board } from './board.js';
import { clingo } from './clingo.js';
import { dlx } from './dlx.js';
import type { Format } from './format.js';
import { html } from './html.js';
import { janko } from './janko.js';
import { json } from './json.js';
import { kanpen, pencilbox } from './pencilbox.js';
import { pencilboxXml } from './pencilbox-xml.js';
import { penpa } from './penpa.js';
import { puzzlink } from './puzzlink.js';
import { pzprv3 } from './pzprv3.js';
import { tatham } from './tatham.js';
import { tathamSave } from './tatham-save.js';
import { tathamText } from './tatham-text.js';
import { plain } from './text.js';

/** Every format. Detection tries files in this order, then links, and takes the rest for a paste. */
const FORMATS = {
  json,
  'pencilbox-xml': pencilboxXml,
  html,
  pzprv3,
  'tatham-save': tathamSave,
  janko,
  board,
  pencilbox,
  'tatham-text': tathamText,
  'app-link': appLink,
  penpa,
  kanpen,
  puzzlink,
  tatham,
  line: { paste: 'line' },
  text: plain('text', ' '),
  csv: plain('csv', ','),
  cells: { paste: 'cells' },
  sized: { paste: 'sized' },
  dlx,
  clingo,
};

type Formats = typeof FORMATS;
type Having<Key extends string> = {
  [Name in keyof Formats]: Key & keyof Formats[Name] extends never ? never : Name;
}[keyof Formats];

/** The name of a format that `read` knows. */
export type InputFormat = Having<'read' | 'link' | 'paste'>;
/** The name of a format that `write` knows. */
export type OutputFormat = Having<'write'>;

export const ALL_FORMATS = Object.entries(FORMATS) as [keyof Formats, Format][];

export function formatNames(verb: 'read' | 'write'): (keyof Formats)[] {
  const can = ({ read, link, paste, write }: Format) =>
    verb === 'write' ? write : (read ?? link ?? paste);
  return ALL_FORMATS.filter(([, format]) => can(format)).map(([name]) => name);
}

export function formatNamed(name: string, verb: 'read' | 'write'): Format {
  const names = formatNames(verb);
  if (names.includes(name as keyof Formats)) return FORMATS[name as keyof Formats] as Format;
  const choices = listed(names.sort(), 'or');
  throw new HanoriError('usage', `Cannot ${verb} ${describeValue(name)}. Choose ${choices}.`);
}
