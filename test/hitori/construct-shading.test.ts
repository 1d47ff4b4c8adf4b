import { expect, test } from 'vitest';
import { fewestSymbols, stripedShading } from '../../src/hitori/construct/shading.js';
import { encodeMarks } from '../../src/hitori/marks.js';
import { bruteSolutions, connected, filled, neighbours, transposed } from '../support/brute.js';

const sizesTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const stripes = (size) => encodeMarks(stripedShading(size), size);
const cellsOf = (size) => filled(size, size, (row, col) => [row, col]).flat();

const touchesShaded = (shading, cell) =>
  neighbours(shading, cell).some(([row, col]) => shading[row][col] === '#');

function mostKeptInALine(shading) {
  const lines = [...shading, ...transposed(shading)];
  return Math.max(...lines.map((line) => [...line].filter((mark) => mark === '.').length));
}

const SIZES = [...sizesTo(42), 198, 199, 200];

test('the stripes are legal and keep no more than the bound in any line', () => {
  for (const size of SIZES) {
    const shading = stripes(size);
    const shaded = cellsOf(size).filter(([row, col]) => shading[row][col] === '#');
    expect(shaded.filter((cell) => touchesShaded(shading, cell))).toEqual([]);
    expect(connected(shading), `size ${size}`).toBe(true);
    expect(mostKeptInALine(shading)).toBe(fewestSymbols(size));
  }
});

test('no cell can be added to the stripes', () => {
  for (const size of SIZES) {
    const shading = stripes(size);
    const addable = cellsOf(size).filter(([row, col]) => {
      if (shading[row][col] === '#' || touchesShaded(shading, [row, col])) return false;
      return connected(shading.with(row, [...shading[row]].with(col, '#').join('')));
    });
    expect(addable, `size ${size}`).toEqual([]);
  }
});

test('no legal shading up to 5x5 beats the bound', () => {
  const legal = sizesTo(5).map((size) => bruteSolutions(filled(size, size, () => null)));
  expect(legal.map((shadings) => shadings.length)).toEqual([1, 5, 39, 562, 20_297]);
  const best = legal.map((shadings) => Math.min(...shadings.map(mostKeptInALine)));
  expect(best).toEqual(sizesTo(5).map(fewestSymbols));
});
