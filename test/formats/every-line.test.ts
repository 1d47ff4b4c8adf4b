// What is written reads back, and whatever could be a puzzle is read or reported with its line.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkAnswer,
  fromGrid,
  loadLanguage,
  promptFor,
  read,
  toGrid,
  write,
} from '../../src/hitori/index.js';
import { file, hanori, records } from '../support/cli.js';
import { digits, grids, only, PLAIN, ROWS, table } from './support.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 1500);
const SHORT = [
  [1, 2, 3, 4],
  [0, 1],
  [...'BWOX'],
  [...'ABC'],
  [...'abc'],
  [1, 2, 3, null],
  [1, 2, 'X'],
];
const LONG = [
  [10, 11, 12],
  [-1, 2, 300],
  ['red', 'green', 'blue'],
  ['Apple', 'Pear', 'Fig'],
];
const AWKWARD = [
  ['row', 'id', 'begin', 'pzprv3', 1, 2],
  ['a b', '=A1', '-a', '*', '%', 'a,b', 2],
  ['🍎', '四', '■', '□', null],
];

const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const gridOf = (sets, least = 1) =>
  fc
    .tuple(fc.constantFrom(...sets), list(fc.integer({ min: least, max: 5 }), 2))
    .chain(([set, [rows, cols]]) => list(list(fc.constantFrom(...set), cols), rows));

test.each(['text', 'csv', 'json'])('a file of %s reads back exactly, with its ids', (format) => {
  const id = fc.constantFrom(undefined, '7', 'Example:', '1 2 3', 'a,"b"', '2x2:1222', 'x ---');
  const puzzle = fc.tuple(gridOf([...SHORT, ...LONG, ...AWKWARD]), id, fc.boolean());
  const property = fc.property(fc.array(puzzle, { minLength: 1, maxLength: 4 }), (given) => {
    const all = given.flatMap(([grid, id, hasCopy]) => [
      { id, grid },
      ...(hasCopy ? [{ grid: grid.with(0, grid[0].with(0, 'X')) }] : []),
    ]);
    const written = all.map(({ id, grid }) => write(fromGrid(grid), format, { id }));
    expect(written.flatMap(({ notices }) => notices)).toEqual([]);
    const back = [...read(written.map(({ text }) => text).join('\n'))];
    expect(back.map(({ id, puzzle }) => ({ id, grid: puzzle && toGrid(puzzle) }))).toEqual(all);
  });
  fc.assert(property, { seed: 21, numRuns: RUNS });
});

test('in any typed collection, each puzzle is read as meant, or a message names one of its lines', () => {
  const joined =
    (between, end = '\n', blank = '.') =>
    (grid) =>
      grid.map((row) => row.map((cell) => cell ?? blank).join(between)).join(end);
  const anyWay = [joined(' '), joined(',', '\n', ''), joined('\t'), JSON.stringify];
  const spelled = fc.oneof(
    fc.tuple(gridOf([...SHORT, ...LONG], 2), fc.constantFrom(...anyWay)),
    fc.tuple(gridOf(SHORT, 2), fc.constantFrom(joined(''), joined('', '/'))),
    // One or two numbers over a grid of that size are its header.
    fc.tuple(gridOf([[6, 7, 8], [...'ABC']]), fc.constantFrom(...anyWay)),
  );
  const above = fc.constantFrom(
    '',
    'Monday:\n',
    'Example\n',
    'Puzzle 2\n',
    '# one\n',
    'Solution:\n\n',
  );
  const property = fc.property(list(fc.tuple(spelled, above), 3), (parts) => {
    let text = '';
    const places = parts.map(([[grid, spell], title]) => {
      const first = text.split('\n').length;
      text += `${title}${spell(grid)}\n\n`;
      return { grid, first, last: text.split('\n').length - 2 };
    });
    const entries = [...read(text)];
    const named = entries.flatMap(({ error, notices, line }) => {
      const said = error?.message ?? notices.join();
      return [...(said ? [line] : []), ...Array.from(said.matchAll(/line (\d+)/g), ([, n]) => +n)];
    });
    for (const { grid, first, last } of places) {
      const isOwn = (line) => line >= first && line <= last;
      if (named.some(isOwn)) continue;
      const own = entries.filter(({ line }) => isOwn(line)).map(({ puzzle }) => toGrid(puzzle));
      // Rows that were joined to the grid above are reported there.
      const isJoined = entries.some(
        ({ line, notices }) => line < first && /one grid/.test(notices),
      );
      if (own.length > 0 || !isJoined) expect(own, text).toEqual([grid]);
    }
  });
  fc.assert(property, { seed: 22, numRuns: RUNS * 2 });
});

test.each([
  `% week 9\nhitori\nnormal\n3 4\n${table('')}`,
  `# from a book\nhitori\neasy\n3x4\n${PLAIN}`,
  `// 2, 3, 4\nhitori\nexpert\n\n3 4\n${PLAIN}`,
  `Daily Hitori\nJanuary 5\n\n${PLAIN}\nSource: a newspaper\n`,
  `Puzzle 1\nLevel 1\n${PLAIN}`,
  promptFor(fromGrid(ROWS)),
])('%j needs no message', (text) => {
  expect([grids(text), only(text).notices]).toEqual([[ROWS], []]);
});

test.each(['Example:', 'Solution:', 'Tuesday'])('the word %s decides nothing', (word) => {
  expect(grids(`${PLAIN}\n${word}\n0 1 0\n1 0 1\n0 1 0`)).toEqual([ROWS, digits('010/101/010')]);
});

describe('a row or column among other text', () => {
  const text = `Monday\n1 2 2\n\nTuesday\n${PLAIN}\nWednesday\n1\n2\n2\n`;

  test('is reported by the nearest entry, or at once to a listener', () => {
    expect(only(text).notices.join()).toMatch(/line 2\..*1x3.*line 10\..*3x1/);
    const said = [];
    expect(only(text, { onNotice: (sentence) => said.push(sentence) }).notices).toEqual([]);
    expect(said).toHaveLength(2);
  });

  test('is an error at the end of a stream that has no listener', () => {
    expect(grids([Buffer.from(text)])).toEqual([ROWS, expect.stringMatching(/line 10/)]);
  });

  test('is reported each time by the command', () => {
    const { stdout, stderr, status } = hanori('hitori convert --json', { input: text.repeat(2) });
    expect([records(stdout).length, stderr.match(/Left out/g).length, status]).toEqual([2, 4, 0]);
  });

  test('is read under its size, and as the paragraph that version 1.0 wrote', () => {
    expect(grids(`1x3\n1 2 2\n\n# a\n1\n2\n2\n\n${PLAIN}`)).toEqual([
      digits('122'),
      digits('1/2/2'),
      ROWS,
    ]);
  });
});

test.each([
  'red green red',
  'red green blue',
  'Red Green Blue',
  'red\ngreen\nblue',
  'Red\nGreen\nRed',
])('the lone words %j are reported', (words) =>
  expect([...read(`${PLAIN}\n${words}\n\n${PLAIN}`)][1].notices.join()).toMatch(/as a title/),
);

test.each([
  ['\t\n2\t2\n1\t2\n2\t1', /empty row on line 1/],
  ['1\t2\n2\t1\n\t\n', /empty row on line 3/],
  ['300\n300', /each digit/],
  ['4212 2132 2241', /as one row/],
  [`${PLAIN}\n0 1 0 0\n0 0 0 1\n1 0 0 0`, /line 5 as marks/],
  [`${PLAIN}\n1011\n1110\n0111`, /line 5 as marks/],
])('%j is not read in silence', (text, notice) =>
  expect(only(text).notices.join()).toMatch(notice),
);

describe('an answer directly under its grid', () => {
  test.each(['0 1 0 0\n0 0 0 1\n1 0 0 0', '1011\n1110\n0111', '4 x 1 2\n2 1 3 x\nx 2 4 1'])(
    '%j is no part of it',
    (answer) => {
      expect(grids(`${PLAIN}${answer}\n\n${PLAIN}`)).toEqual([ROWS, ROWS]);
      expect(only(PLAIN + answer).notices.join()).toMatch(/line 4 as marks/);
    },
  );

  test('may have 0 for a shaded cell, or stand under letters', () => {
    expect(grids(`${PLAIN}4 0 1 2\n2 1 3 0\n0 2 4 1`)).toEqual([ROWS]);
    const lettered = 'D B A B\nB A C B\nB B D A\n';
    for (const answer of ['. # . .\n. . . #\n# . . .', '0 1 0 0\n0 0 0 1\n1 0 0 0'])
      expect(grids(lettered + answer)).toEqual(grids(lettered));
    expect(only(`${lettered}D B A B\nB A B B\nB B D A`).puzzle.rows).toBe(6);
  });

  test.each(['0 1 0 0\n0 0 0 1\n1 0 0 0', '4 x 1 2\n2 1 3 x\nx 2 4 1'])('%j is checked', (rows) => {
    expect(checkAnswer(fromGrid(ROWS), PLAIN + rows).verdict).toBe('correct');
  });

  test('has no quotes, which the writers put around a sign that is a symbol', () => {
    expect(only(`${PLAIN}4 "#" 1 2\n2 1 3 "#"\n"#" 2 4 1`).puzzle.rows).toBe(6);
  });

  test('is reported if it is wrong, since 0 and 1 are symbols too', () => {
    expect(only(`${PLAIN}0 1 0 0\n0 0 0 1\n0 0 0 0`).notices.join()).toMatch(/one 6x4 puzzle/);
  });
});

test('a notice names its line once, and is given for each puzzle', () => {
  const { stderr } = hanori('hitori convert', { input: `A B C D\n${PLAIN}\n`.repeat(2) });
  expect(stderr.match(/line \d+/g)).toEqual(['line 1', 'line 6']);
});

test.each([
  '2,row\n2,id\n1,3',
  '   1  row\n   1 rows\n   2    1',
  '2 strawberry\nfig strawberry\n1 2',
  'wed,wed\nMon,wed\nTue,wed',
  'Apple     1\n    1  Pear',
  '1,0,1\n0,0,1\n1,0,0\n\n1,1,1\n1,0,1\n1,1,0',
])('%j, as 1.0 and 1.1 wrote it, opens whole', (text) => {
  const cells = (row) =>
    row
      .trim()
      .split(/,| +/)
      .map((cell) => (/\d/.test(cell) ? Number(cell) : cell));
  const written = text.split('\n\n').map((grid) => grid.split('\n').map(cells));
  expect(grids(`${text}\n\n${PLAIN}`)).toEqual([...written, ROWS]);
});

test('the quick scan gives what the readers give, for any separator and any damage', () => {
  const square = list(list(fc.integer({ min: 1, max: 12 }), 3), 3);
  const joined = (between) => (grid) => `${grid.map((row) => row.join(between)).join('\n')}\n\n`;
  const record = (grid) => `${JSON.stringify({ id: 'a', grid })}\n`;
  const spell = fc.constantFrom(record, ...[' ', ',', ', ', ';', '\t'].map(joined));
  const slip = fc.constantFrom('', ...' ,\t0]"\n');
  const property = fc.property(
    square,
    spell,
    fc.nat(50),
    slip,
    fc.nat(1),
    (grid, as, at, sign, cut) => {
      const text = as(grid).slice(0, at) + sign + as(grid).slice(at + cut);
      // A last line that has no end, or holds a space, is left to the readers.
      const slow = as === record ? text.replace(/\n$/, '') : text.replace(/\n\n$/, '\n \n');
      expect([...read(text)]).toEqual([...read(slow)]);
    },
  );
  fc.assert(property, { seed: 23, numRuns: RUNS * 2 });
});

test.each(['de', 'es', 'ja'])('notices and errors speak %s', async (lang) => {
  await loadLanguage(lang);
  const text = `A B C D\n${PLAIN}\n1 2 3\n1 2\n3 2 1\n\n4x3:42\n{"a":1}\n{"grid":[[1.5]]}`;
  const said = [...read(text, { lang })].flatMap(({ error, notices }) => error?.message ?? notices);
  said.push(...write(fromGrid([['a', 'A']]), 'text', { lang }).notices);
  expect(said).toHaveLength(6);
  expect(said.join()).not.toMatch(/\b(?:line|row|the|cells?|undefined)\b(?!")/i);
});

test('facts and lists of steps give no phantom puzzle', () => {
  expect(grids('cell(1,1,4).\ncell(1,2,2).\n')).toEqual(Array(2).fill(expect.any(String)));
  const code = `int[][] steps = {{0, 1}, {1, 0}};\nint[][] grid = {{4,2,1,2},{2,1,3,2},{2,2,4,1}};`;
  expect(grids(code)).toEqual([ROWS]);
  expect(only(code).notices.join()).toMatch(/pairs from line 1.*line 2.*source code/);
});

test.each([
  'c(1,1,4).\nc(1,2,2).\nc(1,3,2).',
  'g[0][0] = 4;\ng[0][1] = 2;',
  'int x = 0;\nint y = 0;\nreturn x;\nreturn y;',
  '(1,1) -> (1,2)\n(1,2) -> (2,2)',
])('%j is code, and no puzzle', (text) => {
  expect([...read(text)].filter(({ puzzle }) => puzzle)).toEqual([]);
});

test('empty margins are dropped with a notice, and kept as cells', () => {
  expect(grids('1,1\n2,')).toEqual([digits('11/2.')]);
  expect(only(',,\n1,2,\n2,2,').notices.join()).toMatch(/empty row on line 1.*empty column/);
  expect(grids(',,\n1,2,\n2,2,', { from: 'cells' })).toEqual([digits('.../12./22.')]);
  expect(grids('3x3\n,,\n1,2,\n2,2,')).toEqual([digits('.../12./22.')]);
});

test('a bad byte is a notice in a title and an error in a cell, until the encoding is named', () => {
  const [titled, lettered] = [`Rätsel\n${PLAIN}`, 'ä ö\nö ö'].map((text) =>
    Buffer.from(text, 'latin1'),
  );
  expect(only(titled).notices.join()).toMatch(/^Line 1 .*UTF-8.*encoding/);
  const cyrillic = Buffer.from(`\xc7\xe0\xe4\xe0\xf7\xe0\n${PLAIN}`, 'latin1');
  expect(only(cyrillic).notices.join()).toMatch(/^Line 1 .*UTF-8/);
  expect(only(lettered).error.message).toMatch(/UTF-8.*encoding/);
  expect(only(titled, { encoding: 'latin1' })).toMatchObject({ id: 'Rätsel', notices: [] });
  const { stdout } = hanori(['hitori', 'convert', file(lettered), '--encoding', 'latin1']);
  expect(stdout).toBe('2x2\nä ö\nö ö\n');
  expect(() => read(PLAIN, { encoding: 'klingon' })).toThrow(/not an encoding/);
});
