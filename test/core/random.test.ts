import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';

test('a seed repeats its draws, as a number or as text', () => {
  expect(new Random(7, 1).fraction()).toBe(new Random('7', '1').fraction());
  expect(new Random(7, 11).fraction()).not.toBe(new Random(71, 1).fraction());
});

test('the first draws of nearby seeds spread evenly', () => {
  const tally = Array(10).fill(0);
  for (let index = 0; index < 10_000; index++) tally[new Random(1, index).below(10)]++;
  for (const count of tally) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
