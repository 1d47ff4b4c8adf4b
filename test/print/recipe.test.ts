import { expect, test } from 'vitest';
import { book } from '../../src/node/print.js';
import { readRecipe } from '../../src/print/internal.js';
import { easy, made, recipeOf } from './books.js';
import { RARE_LETTER } from './fixtures.js';

test('a key that is written twice is reported with its line, and the last counts', () => {
  const typed = `{ version: 1, "title": "a: {", // "title": in a comment
    "introduction": "\\"title\\": x",
    chapters: [{ title: "One", size: 5, count: 1 }, { title: "Two", size: 5, count: 1,
      'title': "Three" }] }`;
  const warnings = [];
  const { chapters } = readRecipe(typed, (text) => warnings.push(text));
  expect(chapters.map(({ title }) => title)).toEqual(['One', 'Three']);
  expect(warnings).toEqual([expect.stringMatching(/"title" comes again on line 4/)]);
});

test('a recipe that is not UTF-8 is reported with its line', async () => {
  const text = JSON.stringify(recipeOf([easy(5, 1)], { title: 'Rätsel' }), null, 1);
  expect((await made(Buffer.from(text, 'latin1'))).warnings[0]).toMatch(/^Line 3 .* not UTF-8/);
});

test('a mistake carries its field as data', async () => {
  await expect(book(recipeOf([easy(5, 1), { ...easy(5, 1), title: ' ' }]))).rejects.toMatchObject({
    field: ['chapters', 1, 'title'],
  });
});

test('a recipe may have comments, trailing commas and bare keys', () => {
  const typed = `// Spring
    { version: 1, "title": 'Spring', /* one for now */
      "chapters": [{ "title": "Size 5", "size": 5, "grade": "easy", "count": 2, },],
    }`;
  expect(readRecipe(typed)).toEqual(recipeOf([easy(5, 2)]));
});

test.each([
  [/^A recipe is an object/, []],
  [/^line 3: A recipe is JSON/, '{\n"version": 1\n"title": "x"}'],
  [/^line 2: .* Write \\n for a line break/, '{\n"introduction": "One\ntwo"}'],
  [/^line 2: .* straight quotes/, '{\n"title": “Spring”}'],
  [/^line 1: .* ends before/, '{"chapters": ['],
  [
    /^chapters\[0\].needs: A technique is .*, not "x-wing"/,
    recipeOf([{ ...easy(5, 1), needs: 'x-wing' }]),
  ],
  [
    /^chapters\[0\].grade: .* at least hard, not easy/,
    recipeOf([{ ...easy(5, 1), needs: 'far twins' }]),
  ],
  [
    /^chapters\[0\].input: .* with \/ between/,
    recipeOf([{ title: 'x', input: 'week\tuesday.txt' }]),
  ],
  [/^version: This key is missing/, { title: 'x', chapters: [easy(5, 1)] }],
  [/^version: .* needs a newer Hanori/, { version: 2 }],
  [/^titel: There is no such key/, { version: 1, titel: 'x', chapters: [] }],
  [/^title: This must be text in quotes, not 7/, recipeOf([easy(5, 1)], { title: 7 })],
  [/^paper: The paper is a4/, recipeOf([easy(5, 1)], { paper: 'big' })],
  [
    /^introduction: The text has "𝔄"/,
    recipeOf([easy(5, 1)], { introduction: `a\n${RARE_LETTER}` }),
  ],
  [/^copyright: .* limit of 20,000/, recipeOf([easy(5, 1)], { copyright: 'x'.repeat(20_001) })],
  [/^chapters: .* one chapter or more/, recipeOf([])],
  [/^chapters: .* past the limit of 100,000/, recipeOf([easy(5, 60_000), easy(6, 60_000)])],
  [/^chapters\[0\]: This must be an object/, recipeOf(['easy'])],
  [
    /^chapters\[1\].grade: .* or expert, not "tough"/,
    recipeOf([easy(5, 1), { ...easy(5, 1), grade: 'tough' }]),
  ],
  [/^chapters\[0\].count: .* whole number .*, not 1.5/, recipeOf([easy(5, 1.5)])],
  [/^chapters\[0\].count: This key is missing.*how many puzzles/, recipeOf([easy(5)])],
  [/^chapters\[0\].size: .* not "8 by 8"/, recipeOf([easy('8 by 8', 1)])],
  [/^chapters\[0\].size: .* limit is 100/, recipeOf([easy(101, 1)])],
  [
    /^chapters\[0\]: A chapter has exactly one/,
    recipeOf([{ ...easy(5, 1), input: 'archive.txt' }]),
  ],
  [
    /^chapters\[0\].count: .* only with "size"/,
    recipeOf([{ title: 'x', input: 'archive.txt', count: 1 }]),
  ],
  [/^chapters\[0\].input: .*"readFile"/, recipeOf([{ title: 'x', input: 'archive.txt' }])],
  [
    /^chapters\[0\].puzzles\[0\].grid: Row 2/,
    recipeOf([{ title: 'x', puzzles: [{ grid: [[1, 2], [1]] }] }]),
  ],
  [
    /^chapters\[0\].puzzles\[0\]: .* more than one solution/,
    recipeOf([{ title: 'x', puzzles: [{ grid: [[1, 2]] }] }]),
  ],
])('names the mistake: %s', async (message, recipe) => {
  await expect(book(recipe)).rejects.toMatchObject({
    name: 'HanoriError',
    message: expect.stringMatching(message),
  });
});
