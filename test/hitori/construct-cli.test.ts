import { expect, test } from 'vitest';
import { construct } from '../../src/hitori/index.js';
import { hanori, records } from '../support/cli.js';

const run = (flags) => hanori(`hitori construct ${flags}`);

test('--json prints what the library builds', () => {
  const { status, stdout, stderr } = run('--size 38 --symbols 29 --seed 7 --json');
  expect([status, stderr]).toEqual([0, '']);
  expect(records(stdout)).toEqual([construct({ size: 38, symbols: 29, seed: 7 })]);
});

test.each(['--size 7', '--size 7x7 --solution', '--size 7 --to csv'])(
  'the output of %s reads back as the puzzle',
  (flags) => {
    const converted = hanori('hitori convert --json', { input: run(flags).stdout });
    expect(records(converted.stdout)).toMatchObject([{ grid: construct({ size: 7 }).grid }]);
  },
);

test('the board gives the solution away only when asked', () => {
  expect(run('--size 7').stdout).not.toContain('█');
  const shaded = construct({ size: 7 }).solution.join('').match(/#/g);
  expect(run('--size 7 --solution').stdout.match(/█\d█/g)).toHaveLength(shaded.length);
});

test('it says when it uses more symbols than needed, or fewer than asked', () => {
  const { stdout, stderr } = run('--size 7 --symbols 9');
  expect(stdout).toContain('7 symbols (5 would do)');
  expect(stderr).toContain('Using 7 symbols');
});

test('it exits with 3 when the time runs out', () => {
  const { status, stdout } = run('--size 200 --timeout 0.000001 --json');
  expect(status).toBe(3);
  expect(records(stdout)).toMatchObject([{ verdict: 'unknown', grid: null, lowerBound: 134 }]);
});

test.each([
  ['--size 38 --symbols 25', 1, 'at least 26 symbols'],
  ['--size 201', 2, 'limit of 200'],
  ['--size 3x4', 2, 'Only squares'],
  ['--size 9 --symbols many', 2, '--symbols must be a whole number'],
  ['--size 9 --json --to csv', 2, 'cannot be used with'],
])('%s exits with %i and the reason', (flags, status, reason) => {
  expect(run(flags)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(reason) });
});
