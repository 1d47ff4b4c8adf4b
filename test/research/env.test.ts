import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.js';
import * as grid from '../../src/grid/index.js';
import * as hanoi from '../../src/hanoi/index.js';
import * as hitori from '../../src/hitori/index.js';
import { Episode } from '../../src/research/index.js';
import { BIN, hanori, ROOT, records } from '../support/cli.js';

const SMALL = {
  grid: [
    [4, 2, 1, 2],
    [2, 1, 3, 2],
    [2, 2, 4, 1],
  ],
};

/** For each puzzle: a task, a move that is often legal, and the grader of a whole answer. */
const GAMES = {
  hanoi: {
    task: (seed) => [...hanoi.generate({ disks: 2, pegs: 3 + (seed % 2), seed })][0],
    move(random, { position }) {
      const from = random.pick([0, 1, 2, 3].filter((peg) => position[peg]?.length));
      return `${'ABCD'[from]}->${'ABCD'[(from + 1 + random.below(2)) % position.length]}`;
    },
    check: (task, moves) => hanoi.check(task, moves.join('\n')),
  },
  grid: {
    task: (seed) => ({ disks: 1 + (seed % 3), rows: 2, cols: 3 }),
    move(random, { cells }) {
      const [[row, col], down] = [random.pick(cells), random.below(2)];
      return `(${row},${col}) -> (${row + down},${col + 1 - down})`;
    },
    check: (task, moves) => grid.check(task, moves.join('\n'), { cellBase: 1 }),
  },
  hitori: {
    task: () => SMALL,
    move: (random) =>
      random.pick(['r1c2', 'r2c4', 'r3c1', 'r1c1', 'r3c2', 'r1c4']).replace(/^/, 'Shade '),
    check: (task, moves) =>
      hitori.checkAnswer(
        hitori.fromGrid(task.grid),
        `Shade ${[...new Set(moves)].map((move) => move.slice(6)).join(' ')}`,
        { cellBase: 1 },
      ),
  },
};

describe('an episode', () => {
  test.each(Object.entries(GAMES))(
    '%s: ends with what check gives, less forgiven faults',
    (game, { task, move, check }) => {
      const verdicts = new Set();
      for (let seed = 0; seed < 150; seed++) {
        const [random, maxFaults, played] = [new Random(seed), seed % 4, []];
        const episode = new Episode({ game, task: task(seed), maxSteps: 6, maxFaults });
        let now = episode.opening;
        while (!now.terminated && !now.truncated) {
          const [before, action] = [now, move(random, now.state)];
          expect(before.reward ?? 0).toBe(0);
          now = episode.step(action);
          if (now.info.fault) expect(now.state).toEqual(before.state);
          if (!now.info.fault || now.info.faults > maxFaults) played.push(action);
        }
        const { verdict, reward } = check(task(seed), played);
        expect([now.info.verdict, now.reward], played.join()).toEqual([verdict, reward]);
        expect(now.truncated).toBe(!now.terminated);
        verdicts.add(verdict);
      }
      expect(verdicts.size).toBeGreaterThan(1);
    },
  );

  test.each([
    ['hanoi', { disks: 2 }, 'A->B, A->B', 'larger-on-smaller'],
    ['grid', { disks: 2, rows: 2 }, '(1,1) -> (1,2)\n(1,1) -> (1,2)', 'occupied'],
    ['hitori', SMALL, 'Shade r1c2 r1c3', 'adjacent'],
    ['hitori', SMALL, 'Keep r1c2 r1c4', 'duplicate'],
    ...['', 'Hmm.'].flatMap((text) => [
      ['hanoi', { disks: 2 }, text, 'unreadable'],
      ['grid', { disks: 2, rows: 2 }, text, 'unreadable'],
      ['hitori', SMALL, text, 'unreadable'],
    ]),
  ])('%s %j: %j is refused whole', (game, task, action, rule) => {
    const episode = new Episode({ game, task });
    expect(episode.step(action)).toMatchObject({
      state: episode.opening.state,
      terminated: true,
      info: { fault: { rule } },
    });
    expect(() => episode.step(action)).toThrow('has ended');
  });

  test.each([
    [
      'hitori',
      {
        grid: [
          [1, 1],
          [1, 1],
        ],
      },
      1,
    ],
    ['hitori', SMALL, 0],
    ['grid', { disks: 3, rows: 2 }, 1],
    ['grid', { disks: 2, rows: 2 }, 0],
  ])('%s %j: "no solution" earns %i', (game, task, reward) => {
    expect(new Episode({ game, task }).step('No solution')).toMatchObject({
      reward,
      terminated: true,
    });
  });

  test('shows nothing of the solution, and lets a wrong mark be changed', () => {
    const task = { ...SMALL, solution: ['.#..', '...#', '#...'], verdict: 'unique' };
    const episode = new Episode({ game: 'hitori', task });
    expect(episode.opening).toEqual(new Episode({ game: 'hitori', task: SMALL }).opening);
    expect(episode.step('Shade r1c1')).toMatchObject({ terminated: false, info: { fault: null } });
    expect(episode.step('Keep r1c1').state.marks[0]).toBe('.???');
    expect(episode.step('Shade (1,2), (2,4) and (3,1)').reward).toBe(1);
  });

  test('a peg keeps its role after the largest disk has arrived', () => {
    const episode = new Episode({ game: 'hanoi', task: { disks: 2, to: 'B' } });
    episode.step('Move disk 1 from source to spare');
    episode.step('Move disk 2 from source to target');
    expect(episode.step('Move disk 1 from spare to target').reward).toBe(1);
  });

  test.each([
    ...['A->B', 'A -> C', 'AB', 'A to B', 'Move disk 1 to C', 'Move disk 2 from A to B', 'A->D']
      .concat(['Move disk 1 from A to B or C', 'Not A->B', 'A->B->C', 'Move disk 1 from 1 to 3'])
      .map((action) => ['hanoi', { disks: 2 }, action]),
    ...['Shade r1c2 r2c4', 'Keep r1c1 r2c2', 'Shade r4c1', 'Shade r1c2 r1c2', 'Shade r0c1'].map(
      (action) => ['hitori', SMALL, action],
    ),
  ])('%s %j: %j means the same bare as in a tag', (game, task, action) => {
    const [bare, tagged] = [action, `<answer>${action}</answer>`].map((text) => {
      const { state, reward, info } = new Episode({ game, task }).step(text);
      return [state, reward, info.fault?.rule];
    });
    expect(bare).toEqual(tagged);
  });

  test('a win on the last step is terminated, and not truncated', () => {
    const episode = new Episode({ game: 'hanoi', task: { disks: 1 }, maxSteps: 1 });
    expect(episode.step('A->C')).toMatchObject({ reward: 1, terminated: true, truncated: false });
  });
});

test('an action that check would not read changes nothing', () => {
  const episode = new Episode({ game: 'grid', task: { disks: 1, rows: 2 }, maxFaults: 1 });
  const { info, state } = episode.step('(1,1) right to (1,2), then right to (2,2)');
  expect([info.fault.rule, state.cells]).toEqual(['unreadable', [[1, 1]]]);
});

test('under to: any, a tower on either peg wins, as it does for check', () => {
  const episode = new Episode({ game: 'hanoi', task: { disks: 1, to: 'any' } });
  expect(episode.step('A->B')).toMatchObject({ terminated: true, reward: 1 });
});

test('the command answers each bad request, and other episodes go on', () => {
  const reset = { op: 'reset', env: 7, game: 'hanoi', task: { disks: 1 } };
  const bad = [
    { ...reset, game: 'toString' },
    { ...reset, task: { disks: -1 } },
    { ...reset, maxStep: 3 },
    { op: 'step', env: 7, action: 5 },
    { op: 'step', env: '7', action: 'A->C' },
    { op: 'undo', env: 7 },
  ];
  const step = { op: 'step', env: 7, action: 'A->C' };
  const requests = [reset, ...bad, step, step, { op: 'close', env: 7 }];
  const input = `nonsense\n${requests.map((request) => JSON.stringify(request)).join('\n')}`;
  const { stdout, status } = hanori('env', { input });
  const [damaged, ...replies] = records(stdout);
  expect([status, damaged.error.code]).toEqual([2, 'syntax']);
  expect(replies.map(({ env }) => env)).toEqual(requests.map(({ env }) => env));
  expect(replies.map(({ error, reward }) => error?.code ?? reward)).toEqual([
    undefined,
    ...bad.map(() => 'usage'),
    1,
    'usage',
    undefined,
  ]);
});

// CI installs Python.
test.runIf(spawnSync('python3', ['--version']).status === 0)('the Python example', () => {
  const env = {
    ...process.env,
    HANORI: `"${process.execPath}" "${BIN}"`,
    PYTHONPATH: join(ROOT, 'examples'),
  };
  const script = join(ROOT, 'test/research/hanori_rl_test.py');
  const { status, stderr } = spawnSync('python3', ['-B', script], {
    env,
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(status, stderr).toBe(0);
});
