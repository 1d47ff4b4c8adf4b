import { joinBytes } from './bytes.js';
import { HanoriError } from './errors.js';

/** Text, the bytes of a file, or those bytes in chunks as they arrive. */
export type TextSource = string | Uint8Array | ArrayBuffer | Iterable<Uint8Array>;

const SNIFFED_BYTES = 16;
const PIECE_BYTES = 2 ** 16;
const LINE_FEED = 10;

const RETYPE = 'Hanori reads text, so type or paste what it shows.';
const AS_CSV = 'Save the sheet as CSV, or copy its cells into a text file.';
const UNPACK = 'Unpack it first.';

/** How files that are not text begin, one character a byte. */
const BINARY_KINDS: readonly (readonly [start: RegExp, kind: string, advice: string])[] = [
  [/^\x89PNG/, 'a PNG image', RETYPE],
  [/^\xff\xd8\xff/, 'a JPEG image', RETYPE],
  [/^GIF8[79]a/, 'a GIF image', RETYPE],
  [/^RIFF.{4}WEBP/s, 'a WebP image', RETYPE],
  [/^.{4}ftyp(hei|mif|avi)/s, 'a HEIC or AVIF image', RETYPE],
  [/^(II\*\0|MM\0\*|BM.{4}\0{4})/s, 'a TIFF or BMP image', RETYPE],
  [/^%PDF-/, 'a PDF document', RETYPE],
  [/^\{\\rtf/, 'an RTF document', 'Save it as plain text.'],
  [/^PK\p{Cc}{2}[^\n\t]\0/u, 'an xlsx, ods, docx or zip file', AS_CSV],
  [/^\xd0\xcf.\xe0/, 'an xls or doc file', AS_CSV],
  [/^(\p{Cc}\x8b|BZh\d1AY|\xfd7zXZ|\(\xb5\/\xfd|7z\xbc\xaf)/u, 'a compressed file', UNPACK],
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, 'UTF-32 text', 'Save it as UTF-8.'],
];

/** A whole input as one string. See `decodeChunks`. */
export function decodeText(source: TextSource): string {
  return [...decodeChunks(source)].join('');
}

/**
 * An input's text, piece by piece, with no byte-order mark and `\n` for every line end.
 * Bytes may be UTF-8, UTF-16 or Windows-1252. A file that is not text is refused by name.
 */
export function* decodeChunks(source: TextSource): Generator<string> {
  let atStart = true;
  let heldReturns = '';
  for (const piece of typeof source === 'string' ? [source] : decodeBytes(source)) {
    let text = heldReturns + piece;
    if (text === '') continue;
    if (atStart) text = text.replace(/^\ufeff+/, '');
    atStart = false;
    // The line feed that completes a line end may be in the next piece.
    heldReturns = /\r{0,2}$/.exec(text.slice(-2))?.[0] ?? '';
    yield text.slice(0, text.length - heldReturns.length).replace(/\r\r?\n|\r/g, '\n');
  }
  if (heldReturns) yield '\n'.repeat(heldReturns.length);
}

type Decoder = (bytes: Uint8Array, isLast: boolean) => string;

function* decodeBytes(source: Exclude<TextSource, string>): Generator<string> {
  let head: Uint8Array = new Uint8Array();
  let decode: Decoder | undefined;
  for (const piece of pieces(source)) {
    if (decode) {
      yield decode(piece, false);
      continue;
    }
    head = joinBytes([head, piece]);
    // A whole line is enough to go by: its sender may be waiting for the answer.
    if (head.length < SNIFFED_BYTES && !head.includes(LINE_FEED)) continue;
    decode = chooseDecoder(head);
    yield decode(head, false);
  }
  yield decode ? decode(new Uint8Array(), true) : chooseDecoder(head)(head, true);
}

function* pieces(given: Exclude<TextSource, string>): Generator<Uint8Array> {
  const source = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  const isChunked = !ArrayBuffer.isView(source) && Symbol.iterator in Object(source);
  for (const chunk of isChunked ? source : [source]) {
    if (!ArrayBuffer.isView(chunk)) {
      throw new HanoriError(
        'usage',
        'The input must be a string, a Uint8Array, or Uint8Array chunks.',
      );
    }
    for (let start = 0; start < chunk.byteLength; start += PIECE_BYTES) {
      const length = Math.min(PIECE_BYTES, chunk.byteLength - start);
      yield new Uint8Array(chunk.buffer, chunk.byteOffset + start, length);
    }
  }
}

function chooseDecoder(head: Uint8Array): Decoder {
  const start = String.fromCharCode(...head.subarray(0, SNIFFED_BYTES));
  for (const [pattern, kind, advice] of BINARY_KINDS) {
    if (pattern.test(start)) throw new HanoriError('unsupported', `This is ${kind}. ${advice}`);
  }
  if (/^(\xff\xfe|([^\0]\0){2})/.test(start)) return utf16Decoder('utf-16le');
  if (/^(\xfe\xff|(\0[^\0]){2})/.test(start)) return utf16Decoder('utf-16be');
  if (start.includes('\0')) {
    throw new HanoriError('unsupported', 'This is a binary file. Save it as plain text.');
  }
  return utf8Decoder();
}

function utf16Decoder(encoding: string): Decoder {
  const decoder = new TextDecoder(encoding);
  return (bytes, isLast) => decoder.decode(bytes, { stream: !isLast });
}

/**
 * A line that is not UTF-8 is taken as Windows-1252, in which every byte is a character of its own.
 * Replacement characters would make different symbols equal.
 */
function utf8Decoder(): Decoder {
  const strict = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let legacy: InstanceType<typeof TextDecoder> | undefined;
  let held: Uint8Array = new Uint8Array();

  function decode(bytes: Uint8Array): string {
    try {
      return strict.decode(bytes);
    } catch {
      const middle = bytes.length >> 1;
      const cut = bytes.lastIndexOf(LINE_FEED, middle - 1) + 1 || bytes.indexOf(LINE_FEED) + 1;
      if (cut > 0 && cut < bytes.length) {
        return decode(bytes.subarray(0, cut)) + decode(bytes.subarray(cut));
      }
      legacy ??= new TextDecoder('windows-1252');
      // Without `stream`, some Node versions decode this as Latin-1.
      return legacy.decode(bytes, { stream: true });
    }
  }

  return (piece, isLast) => {
    const bytes = held.length > 0 ? joinBytes([held, piece]) : piece;
    const end = isLast ? bytes.length : endOfWholeCharacters(bytes);
    held = bytes.slice(end);
    return decode(bytes.subarray(0, end));
  };
}

/** Where a last UTF-8 character that may be incomplete starts; else the length. */
function endOfWholeCharacters(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= bytes.length - 3 && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}
