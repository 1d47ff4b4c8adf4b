// `solve` and `explain` write their own JSON. It must be what `JSON.stringify` makes of the library's.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain, fromGrid, generate, loadLanguage, solve } from '../../src/hitori/index.js';
import { LANGUAGES } from '../../src/messages/languages.js';
import { file, hanori } from '../support/cli.js';

const made = Array.from({ length: 60 }, (_, index) => {
  const grade = ['easy', 'medium', 'hard', 'expert'][index % 4];
  return generate({ rows: 5 + (index % 9), cols: 5 + (index % 7), grade, seed: 7, index }).grid;
});
const symbol = fc.constantFrom(1, 1, 2, 2, 3, 0, 10, 21, 32, 255, 256, -1, 2 ** 40, null, 'a"\\');
const gridOf = (cell) =>
  fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })).chain(([rows, cols]) => {
    const row = fc.array(cell, { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });
const random = [symbol, fc.integer({ min: 1, max: 4 })].flatMap((cell) =>
  fc.sample(gridOf(cell), { seed: 7, numRuns: 200 }),
);
// Its explanation is longer than the writer's buffer.
const large = generate({ rows: 45, grade: 'medium', seed: 7 }).grid;
const puzzles = [...made, ...random, large].map((grid, index) => ({
  id: [undefined, index, `"${index}"`][index % 3],
  grid,
}));
const path = file(puzzles.map((puzzle) => JSON.stringify(puzzle)).join('\n'));

function expectSameLines(command, judge) {
  const lines = hanori(`hitori ${command} ${path} --json`).stdout.trimEnd().split('\n');
  expect(lines).toEqual(
    puzzles.map(({ id, grid }) => JSON.stringify({ id, ...judge(fromGrid(grid)) })),
  );
}

test('solve', () => expectSameLines('solve', solve));

test.each(Object.keys(LANGUAGES))('explain in %s', async (lang) => {
  await loadLanguage(lang);
  expectSameLines(`explain --lang ${lang}`, (puzzle) => explain(puzzle, { lang }));
});
