import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { fromGrid, generate, read, solve } from 'hanori/hitori';
import { hanori, jsonLines, race, runProcess, timed } from './measure.js';
import { GRADES } from './puzzles.js';
import { median, milliseconds, ratio, spread, table } from './report.js';

const TATHAM = ['/usr/games/sgt-singles', '/usr/bin/sgt-singles'].find(existsSync);
const RACES = [
  { side: 12, grade: 'easy', level: 'e', count: 200 },
  { side: 20, grade: 'medium', level: 'k', count: 100 },
  { side: 40, grade: 'medium', level: 'k', count: 8 },
];
const SIDES = [6, 12, 25, 50, 100];
const LONG_RUN = '--size 15 --grade hard --count 10000 --seed 1';

function assertUnique(puzzles, count) {
  assert.deepEqual(
    puzzles.map((puzzle) => solve(puzzle).verdict),
    Array(count).fill('unique'),
  );
}

export async function generating() {
  if (!TATHAM) console.log("Tatham's Singles is left out. To add it: apt-get install sgt-puzzles");
  const rows = [];
  for (const { side, grade, level, count } of RACES) {
    const ours = () => {
      const { stdout, ms } = hanori(
        `hitori generate --size ${side} --grade ${grade} --count ${count} --seed 1 --json`,
      );
      assertUnique(
        jsonLines(stdout).map(({ grid }) => fromGrid(grid)),
        count,
      );
      return ms;
    };
    const theirs = () => {
      const { stdout, ms } = runProcess(TATHAM, [
        '--generate',
        `${count}`,
        `${side}x${side}d${level}#1`,
      ]);
      assertUnique(
        [...read(stdout)].map(({ puzzle }) => puzzle),
        count,
      );
      return ms;
    };
    const times = await race(3, TATHAM ? { ours, theirs } : { ours });
    const peer = TATHAM ? [spread(times.theirs), ratio(times.theirs, times.ours)] : ['', ''];
    rows.push([`${count} of ${side}x${side} ${grade}`, spread(times.ours), ...peer]);
  }
  table(['whole process', 'Hanori', 'Tatham', 'ratio'], rows);
}

export function sizes() {
  const typical = (rows, grade) =>
    median(
      Array.from(
        { length: rows > 25 ? 9 : 101 },
        (_, index) => timed(() => generate({ rows, grade, seed: 1, index })).ms,
      ),
    );
  table(
    ['one puzzle, warm', ...GRADES],
    SIDES.map((side) => [
      `${side}x${side}`,
      ...GRADES.map((grade) => milliseconds(typical(side, grade))),
    ]),
  );
}

export async function jobs() {
  const outputs = new Set();
  const withJobs = (count) => () => {
    const { stdout, ms } = hanori(`hitori generate ${LONG_RUN} --jobs ${count} --json`);
    outputs.add(stdout);
    return ms;
  };
  const { one, two } = await race(3, { one: withJobs(1), two: withJobs(2) });
  assert.equal(outputs.size, 1, 'the number of jobs changed the puzzles');
  table(
    ['generate', 'one job', 'two jobs', 'ratio'],
    [[LONG_RUN, spread(one), spread(two), ratio(one, two)]],
  );
}
