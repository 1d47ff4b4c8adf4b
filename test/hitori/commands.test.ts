import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { BIN, file, hanori, records } from '../support/cli.js';

const PUZZLE = '4x3:421221322241';
const SOLUTION = ['.#..', '...#', '#...'];
const json = (words, options) => records(hanori(`hitori ${words} --json`, options).stdout);

test.each([
  [`solve ${PUZZLE}`, 0, 'exactly one solution'],
  ['solve 12/21', 1, 'differ at (1,1)'],
  ['solve 11/11', 1, 'no solution'],
  [`solve ${PUZZLE} --marks #???/????/????`, 1, 'no solution that fits the marks'],
  ['count 12/21', 0, '5 solutions'],
  ['count 11/11', 1, '0 solutions'],
  [`check ${PUZZLE} ${SOLUTION.join('/')}`, 0, 'Correct.'],
  [`check ${PUZZLE} ?#??/???#/#???`, 1, 'Keeping every undecided cell solves the puzzle.'],
  [`check ${PUZZLE} ##../...#/#...`, 1, 'The shaded cells at row 1, columns 1 and 2'],
  [`explain ${PUZZLE}`, 0, 'this is the only solution'],
  ['explain 11/11', 1, 'has no solution'],
  ['explain 12/21', 1, 'can go either way'],
  [`hint ${PUZZLE} #???/????/????`, 1, 'One mark is wrong: (1,1).'],
  [`hint ${PUZZLE} --nudge`, 0, 'The technique is "corner triple".'],
  [`hint ${PUZZLE} ?#??/???#/#???`, 0, 'Nothing is left to shade.'],
  [`grade ${PUZZLE}`, 0, 'score'],
  ['grade 12/21', 1, 'No grade.'],
])('hitori %s exits %i', (words, status, text) => {
  const result = hanori(`hitori ${words}`);
  expect([result.status, result.stdout]).toEqual([status, expect.stringContaining(text)]);
});

test.each(['solve', 'count', 'check', 'explain', 'hint', 'grade'])(
  '%s goes on past a bad record',
  (name) => {
    const good = JSON.stringify({
      id: 'good',
      grid: [
        [1, 1],
        [1, 2],
      ],
      solution: ['#.', '..'],
    });
    const input = `${good}\n{"id":"ragged","grid":[[1,2],[1]]}\n${good}\n`;
    const { stdout, status } = hanori(`hitori ${name} --json`, { input });
    const seen = records(stdout).map(({ id, error }) => [id, error?.code]);
    expect([status, seen]).toEqual([
      2,
      [
        ['good', undefined],
        ['ragged', 'invalid'],
        ['good', undefined],
      ],
    ]);
  },
);

test('a count out of time exits 3 with null', () => {
  const blank = JSON.stringify({ grid: Array(40).fill(Array(40).fill(null)) });
  const { stdout, status } = hanori(`hitori count ${file(blank)} --timeout 0.05 --json`);
  expect([status, records(stdout)]).toEqual([3, [{ verdict: 'unknown', count: null }]]);
});

test('the board that solve draws is an answer for check', () => {
  const input = hanori(`hitori solve ${PUZZLE}`).stdout;
  expect(json(`check ${PUZZLE} -`, { input })).toMatchObject([{ verdict: 'correct', faults: [] }]);
});

test('a what-if is drawn as supposed, and then as it is', () => {
  const input = '11154/45323/34432/32515/53243';
  const [, told] = hanori('hitori explain', { input }).stdout.split('Long what-if.');
  expect(told).toMatch(/^ Suppose the 3 at \(3,1\) is kept.*>\(3\)<.*a rule.*>█3█</s);
});

test.each([
  ['solve 12/21', 'hanori: Name the puzzle first: "hanori hitori solve", '],
  ['hitori solve --\x1b[2J', "hanori: unknown option '--\\u001b[2J'"],
  ['hitori solve .', 'hanori: Cannot read .: it is a directory.'],
])('%j is refused in one safe line', (words, text) => {
  const { status, stderr } = hanori(words);
  expect([status, stderr]).toEqual([2, expect.stringContaining(text)]);
});

test('hint takes marks for each puzzle of a file', () => {
  const input = '4x3:421221322241\n4x3:421221322241\n';
  const marks = '?#??/????/????\n#???/????/????';
  const { stdout } = hanori(['hitori', 'hint', '-', marks, '--json'], { input });
  expect(records(stdout).map(({ mistakes }) => mistakes)).toEqual([[], [[1, 1]]]);
});

test('help takes a whole command', () => {
  expect(hanori('help hitori hint').stdout).toBe(hanori('hitori hint --help').stdout);
});

test('jobs and shards give the puzzles of the whole run', () => {
  const make = (options) => json(`generate --size 7 --seed 5 ${options}`);
  const whole = make('--count 40');
  expect(new Set(whole.map(({ grid }) => `${grid}`)).size).toBe(40);
  expect(make('--count 40 --jobs 3')).toEqual(whole);
  expect(make('--start 33 --count 7')).toEqual(whole.slice(33));
});

test('a chosen seed is reported, and repeats the run', () => {
  const { stdout, stderr } = hanori('hitori generate --size 6 --count 2');
  const [flag] = /--seed \d+/.exec(stderr);
  expect(hanori(`hitori generate --size 6 --count 2 ${flag}`).stdout).toBe(stdout);
  expect(json('grade', { input: stdout }).map(({ grade }) => grade)).toEqual(['medium', 'medium']);
});

test.each([1, 2])('an impossible request ends with its reason, with %i jobs', (jobs) => {
  const { status, stderr } = hanori(
    `hitori generate --size 2 --grade expert --count 9 --jobs ${jobs}`,
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('No 2x2 puzzle is expert')]);
});

/** Starts an endless run, and calls `disturb` once it has printed something. */
async function disturbedRun(jobs, disturb, nodeOptions = []) {
  const words = `hitori generate --size 9 --seed it's --count 100000000 --json --jobs ${jobs}`;
  const child = spawn(process.execPath, [...nodeOptions, BIN, ...words.split(' ')], {
    timeout: 15_000,
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (chunk) => {
      output[name] += chunk;
    });
  child.stdout.once('data', () => disturb(child));
  const [status] = await once(child, 'close');
  return { ...output, status };
}

test.each([1, 2])(
  'Ctrl-C leaves whole records and says where to go on, with %i jobs',
  async (jobs) => {
    const { stdout, stderr, status } = await disturbedRun(jobs, (child) => child.kill('SIGINT'));
    expect([status, stdout.at(-1)]).toEqual([130, '\n']);
    const done = records(stdout).length;
    expect(stderr).toContain(`--seed 'it'\\''s' --count ${1e8 - done} --start ${done}.`);
  },
);

test('Ctrl-C is heard during a search that would never end', async () => {
  const words = 'hitori generate --size 4 --needs flanked-pair --timeout 600';
  const options = { timeout: 30_000, killSignal: 'SIGKILL' };
  const child = spawn(process.execPath, [BIN, ...words.split(' ')], options);
  // The search starts just after the seed is reported.
  child.stderr.once('data', () => setTimeout(() => child.kill('SIGINT'), 500));
  expect(await once(child, 'close')).toEqual([130, null]);
});

test('a slow puzzle moves to a worker, and its time still runs out', () => {
  const made = json('generate --size 4 --needs flanked-pair --seed 1 --timeout 1.1');
  expect(made).toMatchObject([{ id: 'g2-4x4-medium-flanked-pair-1-0', verdict: 'unknown' }]);
});

test.each([1, 2])('a closed pipe ends a run quietly, with %i jobs', async (jobs) => {
  const { stderr, status } = await disturbedRun(jobs, (child) => child.stdout.destroy());
  expect([status, stderr]).toEqual([0, '']);
});

test.each(['process.exit(1)', 'throw new Error("out of luck")'])(
  'a worker that ends by %s ends the run cleanly',
  async (death) => {
    const script = `
      const { stringify } = JSON;
      let calls = 0;
      if (!require('node:worker_threads').isMainThread) {
        JSON.stringify = (value) => { if (++calls > 1000) { ${death} } return stringify(value); };
      }`;
    const { stdout, stderr, status } = await disturbedRun(2, () => {}, ['-r', file(script, 'cjs')]);
    expect(status).toBe(2);
    expect(stderr).toMatch(
      new RegExp(`^hanori: A worker stopped .* --start ${records(stdout).length}\\.\n$`),
    );
  },
);
