import { expect, test } from 'vitest';
import * as grid from '../../src/grid/index.js';
import * as hanoi from '../../src/hanoi/index.js';
import * as hitori from '../../src/hitori/index.js';

test.each([
  (options) => hanoi.solve({ disks: 3 }, options),
  (options) => hanoi.check({ disks: 1 }, 'A->C', options),
  (options) => hanoi.tryMove([[1], [], []], { from: 'A', to: 'B' }, options),
  (options) => grid.hint(grid.startPosition(2, 2), options),
  (options) => grid.finish(grid.startPosition(2, 2), options),
])('options that are not an object are refused: %s', (call) => {
  for (const options of [null, 5]) expect(() => call(options)).toThrow('Options are an object');
});

const PUZZLE = hitori.fromGrid([
  [1, 1],
  [1, 2],
]);

test.each([
  ['peg', 'pegs', () => hanoi.count({ disks: 5, peg: 4 })],
  ['disk', 'disks', () => hanoi.promptFor({ disk: 5 })],
  ['varient', 'variant', () => hanoi.tryMove([[1], [], []], {}, { varient: 'cyclic' })],
  ['level', 'depth', () => hanoi.solve({ disks: 2 }).trace({ level: 1 })],
  ['timeOut', 'timeout', () => hanoi.hint({ disks: 2 }, { timeOut: 1 })],
  ['mark', 'marks', () => hitori.solve(PUZZLE, { mark: ['#.', '..'] })],
  ['col', 'cols', () => hitori.generate({ rows: 5, col: 7, seed: 1 })],
  ['columns', 'cols', () => hitori.generate({ rows: 5, columns: 7, seed: 1 })],
  ['symbol', 'symbols', () => hitori.construct({ size: 5, symbol: 5 })],
  ['toString', 'timeout', () => hitori.grade(PUZZLE, { toString: 1 })],
  ['time', 'timeout', () => grid.finish(grid.startPosition(2, 2), { time: 1 })],
])('the option %s is refused, and %s suggested', (typed, meant, call) => {
  expect(call).toThrow(`There is no option "${typed}". The nearest is "${meant}".`);
});

test('a generated record is still a task', () => {
  const [task] = hanoi.generate({ disks: 3, distance: 5, seed: 1 });
  expect(hanoi.count({ ...task, prompt: hanoi.promptFor(task) }).moves).toBe(5n);
});

test('promptFor can be given to map', () => {
  expect([PUZZLE].map(hitori.promptFor)).toEqual([hitori.promptFor(PUZZLE)]);
  expect([{ disks: 2 }].map(hanoi.promptFor)).toEqual([hanoi.promptFor({ disks: 2 })]);
});

test('a switch that is null is off', () => {
  const options = { rows: 5, seed: 1 };
  expect(hitori.generate({ ...options, blanks: null })).toEqual(hitori.generate(options));
});
