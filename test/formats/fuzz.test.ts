import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits.js';
import { formatNames } from '../../src/hitori/formats/registry.js';
import { fromGrid, HanoriError, read, readMarks, toGrid, write } from '../../src/hitori/index.js';
import { grids, only, ROWS, table } from './support.js';

const FOLDER = new URL('../fixtures/hitori/', import.meta.url);
const FIXTURES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')]),
);
const PIECES = [
  ...'0129 \n\t,;|/.-#?"\'[]{}():=%\\xA█│',
  '\n\n',
  '1000',
  '99999',
  'ab',
  'null',
  '---',
  ',,\n',
  '\ud800',
];

const damaged = fc
  .tuple(
    fc.array(fc.constantFrom(...Object.values(FIXTURES), table(), '4212/2132', ''), {
      minLength: 1,
      maxLength: 2,
    }),
    fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', ...PIECES)), { maxLength: 6 }),
  )
  .map(([texts, edits]) =>
    edits.reduce((text, [at, cut, piece]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + piece + text.slice(start + cut);
    }, texts.join('')),
  );
const noise = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' })
  .map((pieces) => pieces.join(''));
const RUNS = Number(process.env.FUZZ_RUNS ?? 4000);

test.each(Object.keys(FIXTURES))('%s, as an earlier version wrote it, still opens', (name) => {
  expect(grids(FIXTURES[name])).toEqual([ROWS]);
});

test('any input gives puzzles or coded errors, and never nothing', () => {
  const from = fc.option(fc.constantFrom(...formatNames('read')), { nil: undefined, freq: 2 });
  const property = fc.property(fc.oneof(damaged, noise, fc.uint8Array()), from, (input, from) => {
    const entries = [...read(input, { from })];
    expect(entries.length).toBeGreaterThan(0);
    for (const { error, puzzle } of entries) {
      if (error) expect(error.message).not.toMatch(/undefined|NaN|Infinity|\p{Cc}/u);
      else expect(fromGrid(toGrid(puzzle))).toEqual(puzzle);
    }
  });
  fc.assert(property, { seed: 11, numRuns: RUNS });
});

test('any answer gives marks of the right size or a coded error', () => {
  const property = fc.property(fc.oneof(damaged, noise), (text) => {
    let marks = '';
    try {
      marks = readMarks(text, fromGrid(ROWS)).join('/');
    } catch (error) {
      if (error instanceof HanoriError) return;
      throw error;
    }
    expect(marks).toMatch(/^([#.?]{4}\/){2}[#.?]{4}$/);
  });
  fc.assert(property, { seed: 12, numRuns: RUNS });
});

test('a grid that has lost or gained a cell is never read without a word', () => {
  const row = (length) =>
    fc.array(fc.integer({ min: 1, max: length }), { minLength: length, maxLength: length });
  const square = fc
    .integer({ min: 3, max: 9 })
    .chain((side) => fc.array(row(side), { minLength: side, maxLength: side }));
  const property = fc.property(
    square,
    fc.nat(),
    fc.boolean(),
    fc.constantFrom(' ', ',', '\t', ''),
    (grid, at, isLong, between) => {
      const side = grid.length;
      const rows = grid.map((cells, r) =>
        r !== at % side ? cells : isLong ? [...cells, 1] : cells.slice(1),
      );
      // A first row that gives the size of the rest is a header.
      fc.pre(rows[0].join() !== '2,3');
      for (const entry of read(rows.map((cells) => cells.join(between)).join('\n'))) {
        expect(entry.error ?? entry.notices[0]).toBeDefined();
      }
    },
  );
  fc.assert(property, { seed: 13, numRuns: RUNS });
});

test.each(['text', 'csv', 'json', 'puzzlink', 'pzprv3', 'tatham'])(
  'an endless stream of %s is read only as far as is asked',
  (format) => {
    const record = Buffer.from(`${write(fromGrid(ROWS), format).text}\n`);
    let sent = 0;
    function* endless() {
      for (; sent < 1000; sent++) yield record;
    }
    const [first, second] = read(endless());
    expect([toGrid(first.puzzle), toGrid(second.puzzle)]).toEqual([ROWS, ROWS]);
    expect(sent).toBeLessThan(3);
  },
);

test('a record past the limit, on one line or many, does not end the batch', () => {
  const good = `${JSON.stringify({ grid: ROWS })}\n`;
  const megabyte = Buffer.from(`${' '.repeat(2 ** 20)}1,\n`);
  const bodies = [
    [Buffer.alloc(LIMITS.recordBytes, ' '), Buffer.from('\n')],
    Array(65).fill(megabyte),
  ];
  for (const body of bodies) {
    const chunks = [Buffer.from(`${good}{"grid":[[`), ...body, Buffer.from(good)];
    expect(grids(chunks)).toEqual([ROWS, expect.stringMatching(/^line 2: .*64 MiB/), ROWS]);
  }
});

test('the largest side is read, with headings too', () => {
  const numbers = Array.from({ length: LIMITS.hitoriSide }, (_, at) => at + 1);
  expect(only(`,${numbers}\n1,${numbers}\n2,${numbers}`).puzzle.cols).toBe(LIMITS.hitoriSide);
  expect(only(`${numbers},1\n${numbers},1`).error.code).toBe('limit');
});
