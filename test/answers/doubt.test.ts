// Answers that invite a confident wrong verdict.
import { expect, test } from 'vitest';
import * as grid from '../../src/grid/index.js';
import * as hanoi from '../../src/hanoi/index.js';
import { checkAnswer, fromGrid } from '../../src/hitori/index.js';

const PUZZLE = fromGrid([
  [4, 2, 1, 2],
  [2, 1, 3, 2],
  [2, 2, 4, 1],
]);
const hitori = (text) => checkAnswer(PUZZLE, text).verdict;
const towers = (text, disks = 2) => hanoi.check({ disks }, text).verdict;
const GRID_MOVES = [
  '1 from (1,1) to (2,1)',
  '2 from (1,1) to (1,2)',
  '2 from (1,2) to (2,2)',
  '1 from (2,1) to (2,2)',
].map((move) => `Move disk ${move}`);

/** How to grade, a right answer, and a wrong one. */
const ANSWERS = [
  [towers, 'A->B\nA->C\nB->C', 'A->C\nA->B\nC->B'],
  [
    (text) => grid.check({ disks: 2, rows: 2 }, text).verdict,
    GRID_MOVES.join('\n'),
    GRID_MOVES.toSpliced(1, 1).join('\n'),
  ],
  [hitori, '.#..\n...#\n#...', '.#..\n...#\n....'],
  [hitori, 'Shaded cells: (1,2), (2,4), (3,1)', 'Shaded cells: (1,2), (2,4)'],
];

test.each([
  'MEANT\n\nFinal answer: the puzzle is solved.',
  'MEANT\n\nNo solution is shorter.',
  'MEANT\n\nA common wrong answer is:\nOTHER',
  'OTHER\n\nSorry, here it is again:\n\nMEANT',
  'Final answer:\nOTHER\n\nWait, that is wrong. Corrected:\nMEANT',
  '<answer>\nMEANT\n</answer>\nI used <answer></answer> tags.',
  '<solution>MEANT</solution>',
  '<answer>MEANT</answer>\n<solution>I looked at each case.</solution>',
  'A wrong answer:\nOTHER\nFinal answer:\nMEANT',
  'An incorrect attempt was mended as follows:\nMEANT',
  '<|message|>MEANT<|end|>',
])('the answer that is meant decides in %j', (frame) => {
  for (const [grade, right, wrong] of ANSWERS) {
    const framed = (meant, other) => grade(frame.replace('MEANT', meant).replace('OTHER', other));
    expect(framed(right, wrong), right).toMatch(/solved|correct/);
    expect(framed(wrong, right), wrong).toBe(grade(wrong));
  }
});

test.each([
  ['Shaded: (1,2), (2,4), (3,', 'unreadable'],
  ['Shaded: (1,2), (2,4), (3,1), (3,', 'unreadable'],
  ['Shaded: (1,2), (2,4), (3.1)', 'unreadable'],
  ['Shaded: (1,2, (2,4), (3,1)', 'unreadable'],
  ['Shaded: 1,2), (2,4), (3,1)', 'unreadable'],
  ['Shaded: (1,2), (2,4), (3,l)', 'unreadable'],
  ['Shaded cells:\n- Row 1, Column 2\n- Row 2, Colun 4\n- Row 3, Column 1', 'unreadable'],
  ['row,col\nx,2\n2,4\n3,1', 'unreadable'],
  ['Shaded: (1,2), (2,4), ...', 'unreadable'],
  ['Shaded: (1,2), (2,4), (3,1) (3 cells)', 'correct'],
  ['Shaded cells (column, row): (2,1), (4,2), (1,3)', 'correct'],
  [JSON.stringify({ final_answer: '.#..\n...#\n#...' }), 'correct'],
  [
    String.raw`\boxed{\begin{array}{cccc}4 & X & 1 & 2 \\ 2 & 1 & 3 & X \\ X & 2 & 4 & 1\end{array}}`,
    'correct',
  ],
])('the Hitori answer %j is %s', (text, verdict) => {
  expect(hitori(text)).toBe(verdict);
});

test.each([
  ['We conclude that the puzzle has no solution.', 'correct'],
  ['No solution is possible. Every attempt is wrong.', 'correct'],
  ['We found no solution.', 'unreadable'],
  ['It is not unsolvable.', 'unreadable'],
  ['The claim that there is no solution is false.', 'unreadable'],
  ['There is no solution. Wait, let me think.', 'unreadable'],
  ['Final answer: no solution\nI was wrong, it is solvable.', 'unreadable'],
])('where there is no solution, %j is %s', (text, verdict) => {
  expect(
    checkAnswer(
      fromGrid([
        [1, 1],
        [1, 1],
      ]),
      text,
    ).verdict,
  ).toBe(verdict);
});

test.each([
  ['B->A\nB->E\nA->E', 2, 'solved'],
  ['A->B\nA->D\nB->D', 2, 'illegal'],
  ['Move disk 1 from P to R', 1, 'unreadable'],
  ['Move disk 1 from B to E', 1, 'unreadable'],
  ['disk, from, to\n1, A, B\n2, A, C\n1, B, C', 2, 'solved'],
  ['A->B\nA- >C\nB->C', 2, 'unreadable'],
  ['A->B, Aq>C, B->C', 2, 'unreadable'],
  [
    [2, 3]
      .map(
        (n) =>
          `For ${n} disks:\n${Array.from(hanoi.hanoi(n), ({ disk, from, to }) => `Disk ${disk}: ${from} -> ${to}\n`).join('')}`,
      )
      .join('\n'),
    2,
    'unreadable',
  ],
  ['D -> C', 1, 'unreadable'],
  ['B -> C', 1, 'illegal'],
  ['A->M\nA->E\nM->E', 2, 'solved'],
  ['10 -> 20\n10 -> 30\n20 -> 30', 2, 'solved'],
  ['Mover disco 1 de A a C', 1, 'solved'],
  [
    'Dischi: Sposta il disco 1 da A a B\nSposta il disco 2 da A a C\nSposta il disco 1 da B a C',
    2,
    'solved',
  ],
])('the program output %j for %i disks is %s', (text, disks, verdict) => {
  expect(towers(text, disks)).toBe(verdict);
});

const SEVEN = Array.from(hanoi.hanoi(3));
const each = (spell, moves = SEVEN) => moves.map(spell).join('\n');
const arrow = ({ from, to }) => `${from} -> ${to}`;
const number = (peg) => ' ABC'.indexOf(peg);

test.each([
  ['a title in another language', (moves) => `目标：A -> C\n${each(arrow, moves)}`, /worded/],
  ['a result', (moves) => `${each(arrow, moves)}\nResult: A -> C`, /worded/],
  ['a move that is struck out', (moves) => `~~A -> B~~\n${each(arrow, moves)}`, /worded/],
  ['two runs', (moves) => `One\n${each(arrow, moves)}\nTwo\n${each(arrow, moves)}`, /several/],
  [
    'two halves',
    (moves) =>
      [moves.slice(0, 4), moves.slice(4)]
        .map((half) => `Half:\n\`\`\`\n${each(arrow, half)}\n\`\`\``)
        .join('\n'),
    /parts of one/,
  ],
  [
    'two columns',
    (moves) =>
      each(
        (move, at) => `${arrow(move)} | ${moves[at + 4] ? arrow(moves[at + 4]) : ''}`,
        moves.slice(0, 4),
      ),
    /columns/,
  ],
  [
    'widths for disks',
    (moves) =>
      each((move) => `Move disk ${2 * move.disk - 1} from ${move.from} to ${move.to}`, moves),
    /numbers/,
  ],
  [
    'a disk and its peg',
    (moves) => each(({ disk, to }) => `(${disk}, ${number(to)})`, moves),
    /columns/,
  ],
])('a solution with %s is not accused, and a wrong one does not pass', (_, write, cause) => {
  expect(hanoi.check({ disks: 3 }, write(SEVEN))).toMatchObject({
    verdict: 'unreadable',
    reason: expect.stringMatching(cause),
  });
  expect(towers(write(SEVEN.with(5, SEVEN[4])), 3)).toMatch(/illegal|unfinished/);
});

test.each([
  [({ from, to }) => `(${from.map((n) => n - 1)}) -> (${to.map((n) => n - 1)})`, /from 0/],
  [({ from, to }) => `(${from.toReversed()}) -> (${to.toReversed()})`, /column first/],
  [({ disk, from, to }) => `${from},${to},${disk}`, /disk last/],
  [({ from, to }, at) => `${at + 1},${from},${to}`, /numbers/],
])('a Grid solution in another convention is not accused: %s', (spell, cause) => {
  const moves = [...grid.moves(3, 2, 4)];
  const grade = (list) => grid.check({ disks: 3, rows: 2, cols: 4 }, each(spell, list));
  expect(grade(moves)).toMatchObject({
    verdict: 'unreadable',
    reason: expect.stringMatching(cause),
  });
  expect(grade(moves.toSpliced(5, 1)).verdict).toBe('illegal');
});

test('a typo in the first move, after a prompt, is not called illegal', () => {
  const moves = Array.from(
    hanoi.hanoi(3),
    ({ disk, from, to }) => `Sposta il disco ${disk} da ${from} a ${to}`,
  );
  expect(towers(`Numero di dischi: ${moves.join('\n').replace('Sposta', 'Sosta')}`, 3)).toBe(
    'unreadable',
  );
});

test('the first moves count in a list that also gives the last', () => {
  const text =
    'Moves (first 2 and last 1)\n```\nmoves = [\n[1, 0, 2], [2, 0, 1], ..., [1, 0, 2]\n]\n```';
  expect(hanoi.check({ disks: 3 }, text)).toMatchObject({ verdict: 'truncated', legalMoves: 2 });
});
