// What a user waits for: a whole process, from a text file to the last line of JSON.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, jsonLines, race, runProcess, scratch } from './measure.js';
import { buildCadical, CADICAL_MISSING, cadicalProcess } from './peers/cadical.js';
import { ratio, spread, table } from './report.js';

const COPIES = 30;
const BLANK_SIDE = 12;

/** The grids, `copies` times over. Each copy has other numbers, and every other is mirrored. */
function repeated(grids, copies) {
  const copyOf = (grid, copy) => {
    const symbols = [...new Set(grid.flat())].filter((symbol) => symbol !== null);
    const renamed = (symbol) => ((symbols.indexOf(symbol) + copy + 1) % symbols.length) + 1;
    const rows = grid.map((row) => row.map((symbol) => (symbol === null ? null : renamed(symbol))));
    return copy % 2 ? rows.toReversed() : rows;
  };
  return Array.from({ length: copies }, (_, copy) =>
    grids.map((grid) => (copy === 0 ? grid : copyOf(grid, copy))),
  ).flat();
}

function fileOf(grids) {
  const path = join(scratch, `${grids.length}.txt`);
  const lineOf = (row) => `${row.map((symbol) => symbol ?? '.').join(' ')}\n`;
  writeFileSync(path, grids.map((grid) => `${grid.map(lineOf).join('')}\n`).join(''));
  return path;
}

function timing(command, grids) {
  const words = [BIN, 'hitori', command, fileOf(grids), '--json'];
  return () => {
    const { stdout, ms } = runProcess(process.execPath, words);
    assert.equal(stdout.split('\n').length - 1, grids.length);
    return ms;
  };
}

export async function wholeCommands(given) {
  if (!buildCadical()) return console.log(CADICAL_MISSING);
  // A line of two numbers could be a size.
  const grids = given.filter((grid) => grid[0].length > 2);
  const many = repeated(grids, COPIES);
  const few = await race(11, { solve: timing('solve', grids), peer: cadicalProcess(grids) });
  const large = await race(3, {
    solve: timing('solve', many),
    grade: timing('grade', many),
    peer: cadicalProcess(many),
  });
  const row = (command, { length }, times) => [
    `${command} ${length.toLocaleString('en')}`,
    spread(times[command]),
    spread(times.peer),
    ratio(times.peer, times[command]),
  ];
  table(
    ['whole process', 'Hanori', 'CaDiCaL solving them', 'ratio'],
    [row('solve', grids, few), row('solve', many, large), row('grade', many, large)],
  );
}

/** Times a shell line in which `"$@"` is the command. `wc` takes the output, at little cost. */
function counted(line, command, grids, reports) {
  const words = [process.execPath, BIN, 'hitori', command, fileOf(grids), '--json'];
  return () => {
    const { stdout, ms } = runProcess('sh', ['-c', `{ ${line}; } | wc -l`, 'sh', ...words]);
    assert.equal(Number(stdout), reports);
    return ms;
  };
}

/** Two processes that each take half of the file show what this machine's second core is worth. */
export async function batchJobs(given) {
  const grids = given.filter((grid) => grid[0].length > 2);
  const rows = [];
  for (const [command, copies] of Object.entries({ solve: 300, grade: 120, explain: 20 })) {
    const [many, half] = [repeated(grids, copies), repeated(grids, copies / 2)];
    const { one, two, halves } = await race(9, {
      one: counted('"$@"', command, many, many.length),
      two: counted('"$@" --jobs 2', command, many, many.length),
      halves: counted('"$@" & "$@"; wait', command, half, many.length),
    });
    const work = `${command} ${many.length.toLocaleString('en')}`;
    rows.push([work, spread(one), spread(two), ratio(one, two), ratio(one, halves)]);
  }
  table(['whole process', 'one job', 'two jobs', 'ratio', 'two processes'], rows);
}

export async function counting() {
  const path = fileOf([Array(BLANK_SIDE).fill(Array(BLANK_SIDE).fill(null))]);
  const { ours } = await race(5, {
    ours() {
      const { stdout, ms } = runProcess(process.execPath, [BIN, 'hitori', 'count', path, '--json']);
      assert.equal(jsonLines(stdout)[0].verdict, 'multiple');
      return ms;
    },
  });
  table(['whole process', 'time'], [[`count a blank ${BLANK_SIDE}x${BLANK_SIDE}`, spread(ours)]]);
}
