import { expect, test } from 'vitest';
import { fewestSymbols, stripedShading } from '../../src/hitori/construct/shading.js';
import { encodeMarks } from '../../src/hitori/marks.js';

const sizesTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

function shadedCells(size) {
  return encodeMarks(stripedShading(size), size).map((row) => [...row].map((mark) => mark === '#'));
}

function around(row, col) {
  return [
    [row - 1, col],
    [row + 1, col],
    [row, col - 1],
    [row, col + 1],
  ];
}

/** The rules on adjacency and connection, by flood fill. */
function isLegal(shaded) {
  const size = shaded.length;
  const kept = [];
  for (let row = 0; row < size; row++) {
    for (let col = 0; col < size; col++) {
      if (!shaded[row][col]) kept.push(row * size + col);
      else if (shaded[row][col + 1] || shaded[row + 1]?.[col]) return false;
    }
  }
  const reached = new Set(kept.slice(0, 1));
  for (const cell of reached) {
    for (const [row, col] of around(Math.floor(cell / size), cell % size)) {
      if (shaded[row]?.[col] === false) reached.add(row * size + col);
    }
  }
  return kept.length > 0 && reached.size === kept.length;
}

function mostKeptInALine(shaded) {
  const columns = shaded.map((_, col) => shaded.map((row) => row[col]));
  return Math.max(...[...shaded, ...columns].map((line) => line.filter((cell) => !cell).length));
}

const SIZES = [...sizesTo(70), 198, 199, 200];

test('the stripes are legal and keep no more than the bound in any line', () => {
  for (const size of SIZES) {
    const shaded = shadedCells(size);
    expect([size, isLegal(shaded), mostKeptInALine(shaded)]).toEqual([
      size,
      true,
      fewestSymbols(size),
    ]);
  }
});

test('no cell can be added to the stripes', () => {
  const addable = [];
  for (const size of SIZES) {
    const shaded = shadedCells(size);
    for (let row = 0; row < size; row++) {
      for (let col = 0; col < size; col++) {
        if (shaded[row][col] || around(row, col).some(([r, c]) => shaded[r]?.[c])) continue;
        shaded[row][col] = true;
        if (isLegal(shaded)) addable.push([size, row, col]);
        shaded[row][col] = false;
      }
    }
  }
  expect(addable).toEqual([]);
});

function* shadingsWithNoneAdjacent(size, rows = []) {
  if (rows.length === size) {
    yield rows.map((bits) => Array.from({ length: size }, (_, col) => ((bits >> col) & 1) === 1));
    return;
  }
  for (let bits = 0; bits < 2 ** size; bits++) {
    if ((bits & ((bits << 1) | (rows.at(-1) ?? 0))) === 0) {
      yield* shadingsWithNoneAdjacent(size, [...rows, bits]);
    }
  }
}

test('no legal shading up to 5x5 beats the bound', () => {
  const legal = sizesTo(5).map((size) => [...shadingsWithNoneAdjacent(size)].filter(isLegal));
  expect(legal.map((shadings) => shadings.length)).toEqual([1, 5, 39, 562, 20_297]);
  const best = legal.map((shadings) => Math.min(...shadings.map(mostKeptInALine)));
  expect(best).toEqual(sizesTo(5).map(fewestSymbols));
});
