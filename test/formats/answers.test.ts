import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromGrid, readMarks, write } from '../../src/hitori/index.js';
import { digits, ROWS, SOLUTION, table } from './support.js';

const PUZZLE = fromGrid(ROWS);
const same = (n) => n;

/** The solution with each shaded and kept cell spelled by a text, or by a function of its symbol. */
function answer(shaded, kept, between = ' ', line = (row, _at) => `${row}\n`) {
  const spell = (how, n) => (typeof how === 'function' ? how(n) : how);
  const cells = ROWS.map((row, r) =>
    row.map((n, c) => spell(SOLUTION[r][c] === '#' ? shaded : kept, n)),
  );
  return cells.map((row, at) => line(row.join(between), at)).join('');
}

function marksAndNotices(text, options = {}) {
  const notices = [];
  return [readMarks(text, PUZZLE, { ...options, onNotice: (n) => notices.push(n) }), notices];
}

test.each([
  ...['#', 'x', 'X', '*', '■', '█', 'B', '⬛'].flatMap((shaded) =>
    ['', ' ', ',', '\t'].flatMap((between) => [
      answer(shaded, '.', between),
      answer(shaded, same, between),
    ]),
  ),
  answer('B', 'W', ''),
  answer('x', 'o', ''),
  answer('x', '-', ''),
  answer('⬛', '⬜', ''),
  answer('black', 'white'),
  answer('##', same),
  answer('x', '', ','),
  answer((n) => `[${n}]`, same),
  answer(
    (n) => `[${n}]`,
    (n) => ` ${n} `,
    '',
  ),
  answer((n) => `${n}*`, same),
  answer((n) => `#${n}`, same),
  answer((n) => `-${n}`, same),
  answer(
    (n) => `${n}B`,
    (n) => `${n}W`,
  ),
  answer('#', (n) => `(${n})`),
  answer('#', (n) => `${n}.0`, ';'),
  answer('#', '+'),
  answer('#', '.', ',', (row) => `,${row},\n`),
  `,,,,\n${answer('"#"', '"."', ',')},,,,\n`,
  `| | | | |\n|--|--|\n${answer(
    (n) => `~~${n}~~`,
    same,
    ' | ',
    (row) => `| ${row} |\n`,
  )}`,
  `+--+\n${answer('X', ' ', ' | ', (row) => `| ${row} |\n+--+\n`)}`,
  `  1 2 3 4\n${answer('#', '.', ' ', (row, at) => `${at + 1} ${row}\n`)}`,
  `My answer\n\n3 4\n${answer('#', '.')}\nDone in ten minutes.\n`,
  `# Answer\n${answer('#', '.', '')}`,
  `${table()}\nSolution:\n${answer('#', same)}`,
  `${table()}\n${answer('#', same)}`,
  answer('#', '.', '', (row) => `${row}\r\n\r\n`),
  Buffer.from(`\ufeff${SOLUTION.join('\r\n')}`, 'utf16le'),
  SOLUTION.join('/'),
  SOLUTION.join(''),
  SOLUTION.join(' '),
  JSON.stringify(SOLUTION),
  JSON.stringify(SOLUTION, null, 2),
  JSON.stringify(SOLUTION.map((row) => [...row])),
  JSON.stringify({ id: 'x', verdict: 'unique', solutions: [SOLUTION] }),
  JSON.stringify({ grid: ROWS, solution: SOLUTION }),
  '[[1,2],[2,4],[3,1]]',
  'Shaded: (1,2), (2, 4) and (3,1).',
  'r1c2 r2c4\nR3C1\n',
  'Shaded cells (3):\n- row 1, column 2\n- row 2, column 4\n- row 3, column 1',
  '1 2\n2 4\n3 1\n',
  'row,col\n1,2\n2,4\n3,1\n',
  '1,2 2,4 3,1',
  '[1,2], [2,4], [3,1]',
  '["r1c2","r2c4","r3c1"]',
  '[{"row":1,"col":2},{"row":2,"col":4},{"row":3,"col":1}]',
  'clingo version 5.6.2\nSolving...\nAnswer: 1\nshaded(1,2) shaded(2,4) shaded(3,1)\nSATISFIABLE\n',
  `3 4\n${answer('■', '□', '')}`,
  `  1234\n${answer('#', '.', '', (row, at) => `${at + 1} ${row}\n`)}`,
  answer('██', '░░', ''),
  answer('[x]', '[ ]', ''),
  answer('[#]', (n) => `[${n}]`, ''),
  answer((n) => `${n}\u0336`, same),
  answer('x', '', '\t', (row) => `${row.trimEnd()}\n`),
  SOLUTION.join('\n').replaceAll('...', '…'),
  `<table>${answer(
    '<td>x',
    (n) => `<td>${n}`,
    '',
    (row) => `<tr>${row}`,
  )}</table>`,
  write(PUZZLE, 'pzprv3', { marks: SOLUTION }).text,
  `begin\nproblem\n${table()}solution\n${answer('x', '-')}end\n`,
])('%j is the solution', (text) => {
  expect(marksAndNotices(text)).toEqual([SOLUTION, []]);
});

test.each([
  [answer(1, 0), /"1" as shaded/],
  [answer(0, 1, ''), /"0" as shaded/],
  [answer(0, same), /"0" as shaded/],
  [answer(-1, same), /"-1" as shaded/],
  [answer('@', same), /"@" as shaded/],
  [answer('S', '.'), /"s" as shaded/],
  [answer('N', 'Y'), /"n" as shaded/],
  [answer(1, '', ','), /"1" as shaded/],
  [answer('#', 0), /"#" as shaded/],
  [answer('.', same), /"\." as shaded/],
  [answer('', same, ','), /"" as shaded/],
  [answer((n) => `(${n})`, same), /"\(2\)" as shaded/],
  [JSON.stringify(SOLUTION.map((row) => [...row].map((mark) => mark === '#'))), /"true" as shaded/],
  [`....\n....\n....\n\n${SOLUTION.join('\n')}`, /answer 2 of 2/],
])('%j is the solution, with a notice', (text, notice) => {
  expect(marksAndNotices(text)).toEqual([SOLUTION, [expect.stringMatching(notice)]]);
});

test('an answer that lost its colours gets a notice', () => {
  expect(marksAndNotices(table())[1]).toEqual([expect.stringMatching(/only repeats the puzzle/)]);
});

test('a language that is not loaded is refused, even with nothing to say', () => {
  expect(() => readMarks(SOLUTION.join('\n'), PUZZLE, { lang: 'ja' })).toThrow(/loadLanguage/);
});

test('the spelling of shaded can be named', () => {
  expect(marksAndNotices(answer('S', 'U'), { shaded: 'S' })).toEqual([SOLUTION, []]);
  expect(marksAndNotices(answer(1, 0), { shaded: '0' })).toEqual([['#.##', '###.', '.###'], []]);
  expect(marksAndNotices(answer('.', '#'), { shaded: '.' })).toEqual([SOLUTION, []]);
});

test.each([
  ['?#??\n....\n???.', ['?#??', '....', '???.']],
  ['+ # . .\n. . . .\n. . . +', ['.#??', '????', '???.']],
  ['####\n----\nxx--', ['####', '....', '##..']],
  ['##..\n# . . .\n....', ['##..', '#...', '....']],
  ['# x x .\n. . . .\n. . . .', ['###.', '....', '....']],
  ['[4] 2 1 2\n2 1 3 [2]\n2 2 4 1', ['#...', '...#', '....']],
  [table(), ['....', '....', '....']],
  ['Kept: r1c1 r1c3', ['.?.?', '????', '????']],
  ['Shaded: r1c2\nNot shaded: r1c1', ['.#??', '????', '????']],
  ['3 4\n....\n....\n....', ['....', '....', '....']],
  ['[]', ['....', '....', '....']],
])('%j, unfinished or wrong, is read as it stands', (text, marks) => {
  expect(readMarks(text, PUZZLE)).toEqual(marks);
});

test('symbols that look like marks are told from marks', () => {
  const letters = fromGrid([
    ['x', 'B', 'x'],
    ['B', 'W', 'A'],
  ]);
  expect(readMarks('# B x\nB W A', letters)).toEqual(['#..', '...']);
  expect(readMarks('x..\n...', letters)).toEqual(['#..', '...']);
  expect(readMarks('#.1\n.21', fromGrid(digits('1.1/.21')))).toEqual(['#..', '...']);
  expect(readMarks('#\n.\n.', fromGrid([[10], [10], [11]]))).toEqual(['#', '.', '.']);
  expect(readMarks('#', fromGrid([[1]]))).toEqual(['#']);
  expect(readMarks('- 0\n0 0', fromGrid(digits('01/10')))).toEqual(['#.', '..']);
  expect(readMarks('1 1\ns s\n1 s', fromGrid(digits('2./22/11')))).toEqual(['..', '##', '.#']);
});

test.each([
  ['', /No answer was found/],
  ['.#..\n...#', /2 rows of marks, but the puzzle has 3/],
  ['.#..\n...#\n#...\n....', /4 rows/],
  ['....\n.#..\n...#\n#...', /4 rows/],
  ['.#..\n..#\n#...', /Row 2 of the answer has 3 cells/],
  ['.#...\n...#.\n#....', /5 cells/],
  ['4 # 1 2\n2 1 4 #\n# 2 4 1', /Row 2, column 3 of the answer is "4", where the puzzle has "3"/],
  ['r4c1', /outside/],
  ['r1c2 kept', /Cannot read/],
  ['r1c2 clashes with r1c4', /Cannot read/],
  ['.#..\n.@.#\n#...', /Row 2, column 2 of the answer is "@"/],
  ['|  ██    |\n|      ██|\n|██      |', /Row 1 of the answer/],
  [write(fromGrid([[1, 2]]), 'pzprv3').text, /another puzzle/],
  ['{"grid":[[1,1]],"solution":[".#"]}', /another puzzle/],
  ['{"verdict":"none","solutions":[]}', /no solution/],
])('%j is refused', (text, message) => {
  expect(() => readMarks(text, PUZZLE)).toThrow(message);
});

test('any shading of any shape reads back in each spelling', () => {
  const side = fc.integer({ min: 1, max: 5 });
  const cell = fc.tuple(fc.integer({ min: 2, max: 9 }), fc.boolean());
  const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const property = fc.property(
    fc.tuple(side, side).chain(([rows, cols]) => list(list(cell, cols), rows)),
    fc.constantFrom('#', 'x', 'X', '*', 'B', '■'),
    fc.constantFrom('.', '-', 'o', 'W', undefined),
    fc.constantFrom('', ' ', ',', '\t', ' | '),
    (cells, shaded, kept, between) => {
      const puzzle = fromGrid(cells.map((row) => row.map(([symbol]) => symbol)));
      const spell = (on, off, separator) =>
        cells.map((row) =>
          row.map(([symbol, isShaded]) => (isShaded ? on : (off ?? symbol))).join(separator),
        );
      expect(readMarks(spell(shaded, kept, between).join('\n'), puzzle)).toEqual(
        spell('#', '.', ''),
      );
    },
  );
  fc.assert(property, { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) });
});
