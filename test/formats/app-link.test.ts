import { expect, test } from 'vitest';
import { appFragment } from '../../src/hitori/formats/app-link.js';
import { read, toGrid } from '../../src/hitori/index.js';

const GRID = [
  ['a, b', 0, null],
  ["(it's)", 'Łódź]', '<b>'],
];
const LINK = `https://example.org/hanori/${appFragment(GRID)}`;

test.each([LINK, `Try this one (${LINK}).`])('the app link in %s reads back', (text) => {
  expect([...read(text)].map(({ puzzle }) => toGrid(puzzle))).toEqual([GRID]);
});

test('an app link is refused wherever it is cut', () => {
  for (let end = LINK.indexOf('%5B') + 3; end < LINK.length; end++) {
    expect([...read(LINK.slice(0, end))].map(({ error }) => error?.code)).toEqual(['syntax']);
  }
});

test('a link as the first release wrote it still opens', () => {
  const [{ puzzle }] = read('https://example.org/#json=%5B%5B0%2C%22a%22%5D%2C%5Bnull%2C0%5D%5D');
  expect(toGrid(puzzle)).toEqual([
    [0, 'a'],
    [null, 0],
  ]);
});
