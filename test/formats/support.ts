import { read, toGrid } from '../../src/hitori/index.js';

export const ROWS = [
  [4, 2, 1, 2],
  [2, 1, 3, 2],
  [2, 2, 4, 1],
];
export const SOLUTION = ['.#..', '...#', '#...'];

/** `ROWS` as text: `between` its cells, and each row passed through `line`. */
export function table(between = ' ', line = (row, _at) => `${row}\n`, cell = String) {
  return ROWS.map((row, at) => line(row.map((n) => cell(n)).join(between), at)).join('');
}

/** Each entry's grid, or its error's message. */
export function grids(input, options?) {
  return [...read(input, options)].map((e) => (e.error ? e.error.message : toGrid(e.puzzle)));
}

export function only(input, options?) {
  const entries = [...read(input, options)];
  if (entries.length !== 1)
    throw new Error(`Not one entry: ${JSON.stringify(grids(input, options))}`);
  return entries[0];
}

/** `12/21` as rows of numbers; `.` is a blank. */
export function digits(text) {
  return text.split('/').map((row) => [...row].map((c) => (c === '.' ? null : Number(c))));
}

export const PLAIN = table();
export const each = (between, before, after) =>
  table(between, (row) => `${before}${row}${after}\n`);
export const boxed = (bar, top, middle, bottom) =>
  `${top}\n${table(` ${bar} `, (row, at) => `${bar} ${row} ${bar}\n${at < 2 ? middle : `${bottom}\n`}`)}`;
