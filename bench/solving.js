import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { explain, fromGrid, grade, hint, solve } from 'hanori/hitori';
import { race, runProcess, timed } from './measure.js';
import { buildCadical, CADICAL_MISSING, cadical } from './peers/cadical.js';
import { clingoSolutions } from './peers/clingo.js';
import { median, milliseconds, ratio, spread, table } from './report.js';

const RUNS = 7;
const WARM_UPS = 3;
const CLINGO_SAMPLE = 40;
const LARGEST_EXPLAINED = 100;
const COLD = fileURLToPath(new URL('cold.js', import.meta.url));

/** From plain grids, as a caller has them, so validating them is timed too. */
const overAll = (ask, grids) => () =>
  timed(() => grids.map((grid) => ask(fromGrid(grid)).verdict)).ms;
const countsOf = (grids) => grids.map((grid) => solve(fromGrid(grid)).solutions.length);

export async function solving(grids) {
  const counts = countsOf(grids);
  const contestants = { 'solve, warm': overAll(solve, grids) };
  if (grids.every((grid) => Math.max(grid.length, grid[0].length) <= LARGEST_EXPLAINED)) {
    contestants['grade, warm'] = overAll(grade, grids);
    contestants['explain, warm'] = overAll(explain, grids);
  }
  await race(WARM_UPS, contestants);
  contestants['solve, cold'] = () =>
    Number(runProcess(process.execPath, [COLD], JSON.stringify(grids)).stdout);
  if (buildCadical()) {
    contestants.CaDiCaL = () => {
      const answers = cadical(grids);
      assert.deepEqual(answers.counts, counts, 'CaDiCaL and Hanori disagree');
      return answers.ms;
    };
  } else console.log(CADICAL_MISSING);
  const times = await race(RUNS, contestants);
  table(
    [`${grids.length} puzzles`, 'time', 'speed against CaDiCaL'],
    Object.entries(times).map(([name, ms]) => [
      name,
      spread(ms),
      times.CaDiCaL ? ratio(times.CaDiCaL, ms) : '',
    ]),
  );
  await againstClingo(
    grids.filter((_, place) => place % Math.ceil(grids.length / CLINGO_SAMPLE) === 0),
  );
}

async function againstClingo(grids) {
  const counts = countsOf(grids);
  await clingoSolutions(grids[0]);
  const times = await race(3, {
    ours: overAll(solve, grids),
    async clingo() {
      const start = performance.now();
      const found = [];
      for (const grid of grids) found.push((await clingoSolutions(grid)).length);
      assert.deepEqual(found, counts, 'clingo and Hanori disagree');
      return performance.now() - start;
    },
  });
  table(
    ['puzzles', 'Hanori', 'clingo-wasm', 'ratio'],
    [
      [
        String(grids.length),
        spread(times.ours),
        spread(times.clingo),
        ratio(times.clingo, times.ours),
      ],
    ],
  );
}

/** Asks at every step of each explanation that a player could not take at a glance. */
export function hints(grids) {
  const times = [];
  for (const grid of grids.filter((each) => Math.max(each.length, each[0].length) <= 25)) {
    const marks = grid.map((row) => row.map(() => '?'));
    for (const { routine, shade, keep } of explain(fromGrid(grid)).steps) {
      const rows = marks.map((row) => row.join(''));
      if (!routine) times.push(timed(() => hint(fromGrid(grid), rows)).ms);
      for (const [row, col] of shade) marks[row - 1][col - 1] = '#';
      for (const [row, col] of keep) marks[row - 1][col - 1] = '.';
    }
  }
  if (times.length === 0) return;
  const slowest = times.reduce((a, b) => Math.max(a, b));
  table(
    ['hints up to 25x25', 'median', 'slowest'],
    [[String(times.length), milliseconds(median(times)), milliseconds(slowest)]],
  );
}
