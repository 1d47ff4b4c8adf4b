// Each command and its twin in the library, on the same generated input of any size.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as grid from 'hanori/grid';
import * as hanoi from 'hanori/hanoi';
import * as hitori from 'hanori/hitori';
import * as print from 'hanori/print';
import { hanori, jsonLines, scratch } from './measure.js';

let files = 0;

function saved(records, extension = 'jsonl') {
  const path = join(scratch, `job-${files++}.${extension}`);
  writeFileSync(path, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  return path;
}

const out = (extension) => `--out ${saved([], extension)}`;
const made = (words) => jsonLines(hanori(`${words} --seed scaling --json`).stdout);
const puzzles = (count, side = 10) =>
  made(`hitori generate --size ${side} --grade hard --count ${count}`);

function drain(items) {
  for (const _ of items);
}

function times(count, call) {
  for (let index = 0; index < count; index++) call(index);
}

const onPuzzles = (command, call) => (count) => {
  const records = puzzles(count);
  const twin = () => records.map((record) => call(hitori.fromGrid(record.grid)));
  return [`hitori ${command} ${saved(records)}`, twin];
};

/** One hard puzzle, after `change` has had its rows. */
const onBoard =
  (command, call, change = (rows) => rows) =>
  (side) => {
    const [record] = puzzles(1, side);
    const rows = change(record.grid, record.solution);
    return [`hitori ${command} ${saved([{ grid: rows }])}`, () => call(hitori.fromGrid(rows))];
  };

/** Repeats a kept symbol in its row, which nearly always leaves no solution. */
function withTypo(rows, solution) {
  const row = rows.length >> 1;
  const [first, last] = [solution[row].indexOf('.'), solution[row].lastIndexOf('.')];
  return rows.with(row, rows[row].with(first, rows[row][last]));
}

function withShadedBlank(rows, solution) {
  const row = rows.length >> 1;
  return rows.with(row, rows[row].with(solution[row].indexOf('#'), null));
}

const withBlanks = (rows) =>
  rows.map((row, r) => row.map((each, c) => ((r * 7 + c * 3) % 10 ? each : null)));

const onAnswers = (puzzle, flags, check) => (count) => {
  const records = made(`${puzzle} generate ${flags} --count ${count} --trace`).map(
    ({ messages, prompt, ...task }) => ({ ...task, response: messages[1].content }),
  );
  const twin = () => records.map(({ response, ...task }) => check(task, response));
  return [`${puzzle} check --batch ${saved(records)} --json`, twin];
};

const needing = (needs) => (rows) => [
  `hitori generate --size ${rows} --needs ${needs.replace(' ', '-')} --seed 1 --count 5`,
  () => times(5, (index) => hitori.generate({ rows, needs, seed: 1, index })),
];

function book(count) {
  const chapters = [{ title: 'One', size: 9, grade: 'hard', count }];
  const recipe = { version: 1, title: 'Bench', hints: true, chapters };
  return [`hitori book ${saved([recipe], 'json')} ${out('pdf')}`, () => print.book(recipe)];
}

function sheets(count) {
  const records = puzzles(count);
  const twin = () => print.toPdf(records, { answers: true });
  return [`hitori print ${saved(records)} --answers ${out('pdf')}`, twin];
}

function worksheets(count) {
  const tasks = made(`hanoi generate --disks 5 --distance 12 --count ${count}`);
  const twin = () => print.worksheets(tasks, { answers: true });
  return [`hanoi print ${saved(tasks)} --answers ${out('pdf')}`, twin];
}

const BLANK_BOARD = Array(8).fill(Array(8).fill(null));
const SIDES = ['a side', 30, 95];

/** What the sizes count, the two sizes, and a size's command and twin. 3.2 times the side is ten times the cells. */
export const JOBS = {
  'hitori solve': ['puzzles', 1000, 10_000, onPuzzles('solve --json', hitori.solve)],
  'hitori solve --all': [
    'solutions',
    10_000,
    100_000,
    (limit) => [
      `hitori solve ${saved([{ grid: BLANK_BOARD }])} --all --limit ${limit} --json`,
      () => drain(hitori.solveAll(hitori.fromGrid(BLANK_BOARD), { limit })),
    ],
  ],
  'hitori grade': ['puzzles', 1000, 10_000, onPuzzles('grade --json', hitori.grade)],
  'hitori explain': ['puzzles', 300, 3000, onPuzzles('explain --json', hitori.explain)],
  'hitori explain, in words': [...SIDES, onBoard('explain', hitori.explain)],
  'hitori hint': [...SIDES, onBoard('hint', hitori.hint)],
  'hitori count': [...SIDES, onBoard('count', hitori.count, withShadedBlank)],
  'hitori repair, no solution': [...SIDES, onBoard('repair', hitori.repair, withTypo)],
  'hitori repair, several': [...SIDES, onBoard('repair', hitori.repair, withShadedBlank)],
  'hitori check': [
    'answers',
    500,
    5000,
    onAnswers('hitori', '--size 8', (task, text) =>
      hitori.checkAnswer(hitori.fromGrid(task.grid), text),
    ),
  ],
  'hitori convert': [
    'puzzles',
    1000,
    10_000,
    onPuzzles('convert --to csv', (puzzle) => hitori.write(puzzle, 'csv')),
  ],
  'hitori generate, expert': [
    ...SIDES,
    (rows) => [
      `hitori generate --size ${rows} --grade expert --seed 1`,
      () => hitori.generate({ rows, grade: 'expert', seed: 1 }),
    ],
  ],
  '5 that need a short what-if': ['a side', 16, 50, needing('short what-if')],
  '5 that need linked twins': ['a side', 16, 50, needing('linked twins')],
  '5 that need a nested what-if': ['a side', 16, 50, needing('nested what-if')],
  'hitori generate --fill': [
    'a side',
    8,
    25,
    onBoard(
      'generate --grade hard --seed 1 --fill',
      (puzzle) => hitori.generate({ fill: hitori.toGrid(puzzle), grade: 'hard', seed: 1 }),
      withBlanks,
    ),
  ],
  'hitori generate --unsolvable': [
    'tasks',
    100,
    1000,
    (count) => [
      `hitori generate --size 8 --unsolvable 0.5 --count ${count} --seed 1 --json`,
      () => times(count, (index) => hitori.generate({ rows: 8, unsolvable: 0.5, seed: 1, index })),
    ],
  ],
  'hitori construct': [
    'a side',
    60,
    190,
    (size) => [`hitori construct --size ${size}`, () => hitori.construct({ size })],
  ],
  'hitori draw': [...SIDES, onBoard(`draw ${out('png')}`, print.drawPng)],
  'hitori print': ['puzzles', 100, 1000, sheets],
  'hitori book, with hints': ['puzzles', 100, 1000, book],
  'hanoi count': [
    'disks',
    10_000,
    100_000,
    (disks) => [`hanoi count ${disks} --pegs 4`, () => hanoi.count({ disks, pegs: 4 })],
  ],
  'hanoi solve': [
    'disks',
    17,
    20,
    (disks) => [`hanoi solve ${disks} --json`, () => drain(hanoi.solve({ disks }).moves())],
  ],
  'hanoi at': [
    'disks',
    1000,
    10_000,
    (disks) => [
      `hanoi at ${disks} --move 1000000 --json`,
      () => hanoi.solve({ disks }).at(1_000_000n),
    ],
  ],
  'hanoi trace': [
    'disks',
    14,
    17,
    (disks) => [`hanoi trace ${disks}`, () => drain(hanoi.solve({ disks }).trace())],
  ],
  'hanoi generate': [
    'tasks',
    1000,
    10_000,
    (count) => [
      `hanoi generate --disks 8 --count ${count} --seed 1 --json`,
      () => drain(hanoi.generate({ disks: 8, count, seed: 1 })),
    ],
  ],
  'hanoi check': ['answers', 300, 3000, onAnswers('hanoi', '--disks 6', hanoi.check)],
  'hanoi draw': [
    'disks',
    6,
    60,
    (disks) => [`hanoi draw ${disks} ${out('png')}`, () => print.drawTowersPng({ disks })],
  ],
  'hanoi print': ['tasks', 30, 300, worksheets],
  'grid solve': [
    'disks',
    1000,
    10_000,
    (disks) => [`grid solve ${disks} 101`, () => drain(grid.moves(disks, 101))],
  ],
  'grid generate': [
    'tasks',
    300,
    3000,
    (count) => [
      `grid generate --disks 2-9 --rows 4 --count ${count} --seed 1 --trace --json`,
      () =>
        drain(
          grid.generate({ disks: [2, 3, 4, 5, 6, 7, 8, 9], rows: 4, count, seed: 1, trace: true }),
        ),
    ],
  ],
  'grid check': ['answers', 300, 3000, onAnswers('grid', '--disks 2-9 --rows 4', grid.check)],
};
