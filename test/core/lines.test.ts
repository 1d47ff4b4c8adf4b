import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/core/decode.js';
import { LIMITS } from '../../src/core/limits.js';
import { readLines } from '../../src/core/lines.js';

const LINES = ['Łódź 🙂 四', '', '1 2 3', 'é'];
const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  'utf8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test('the lines are the same in any encoding, line end and chunk size', () => {
  const property = fc.property(
    fc.constantFrom(...Object.values(ENCODINGS)),
    fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
    fc.integer({ min: 1, max: 40 }),
    (encode, end, size) => {
      const lines = [...readLines(inChunks(encode(LINES.join(end) + end), size))];
      expect(lines).toEqual(LINES.map((text, index) => ({ number: index + 1, text })));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('UTF-16 needs no mark', () => {
  expect(decodeText(Buffer.from('1 2\r\n', 'utf16le'))).toBe('1 2\n');
});

test('only the lines that are not UTF-8 are read as Windows-1252', () => {
  const bytes = Buffer.concat([Buffer.from('é\n'), Buffer.from([0xe9, 0x96, 0xe8, 10, 65])]);
  expect(decodeText(bytes)).toBe('é\né–è\nA');
});

test.each([
  ['\x89PNG\r\n\x1a\n', /PNG image/],
  ['PK\x03\x04\x14\0\0\0', /xlsx.*CSV/],
  ['\x1f\x8b\x08\0', /compressed/],
  ['\x7fELF\x02\x01\x01\0\0', /binary/],
])('a file that is not text is refused by name (%#)', (start, message) => {
  expect(() => decodeText(Buffer.from(start, 'latin1'))).toThrow(message);
});

test('a line comes before the next chunk is asked for', () => {
  function* source() {
    yield Buffer.from('1\n');
    throw new Error('read too far');
  }
  expect(readLines(source()).next().value.text).toBe('1');
});

test('a line past the limit is an error in its place', () => {
  const chunks = [Buffer.alloc(LIMITS.recordBytes + 1, 'x'), Buffer.from('xx\nnext')];
  const [long, next, ...rest] = readLines(chunks);
  expect(long.error.code).toBe('limit');
  expect([next, rest]).toEqual([{ number: 2, text: 'next' }, []]);
});
