// Text beside an answer that could be taken for part of it: headers, drafts and retellings.
import { describe, expect, test } from 'vitest';
import * as grid from '../../src/grid/index.js';
import * as hanoi from '../../src/hanoi/index.js';
import { checkAnswer, fromGrid } from '../../src/hitori/index.js';

const lines = (...each) => each.join('\n');

describe('Hitori', () => {
  const puzzle = fromGrid([
    [4, 2, 1, 2],
    [2, 1, 3, 2],
    [2, 2, 4, 1],
  ]);
  const verdictOf = (text) => checkAnswer(puzzle, text).verdict;
  const [RIGHT, WRONG] = ['.#..\n...#\n#...', '.#..\n...#\n....'];

  test.each([
    '(12), (2,4), (3,1)',
    '(1, 2), (24), (3, 1)',
    '(1,2), (2,4), (31)',
    '1,2 2,4 31',
    '12\n2 4\n3 1',
    '1 2\n2 4\n31',
    '1. (1,2)\n2. (2 4)\n3. (3,1)',
    'r12, r2c4, r3c1',
    '1,2, (2,4), (3,1)',
    '(1,2), (2,4), (3,1), (33)',
    '(33), (1,2), (2,4), (3,1)',
    '(1,2), ~~(1,4)~~, (2,4), (3,1)',
    '1. the 2 at (1,2)\n2. the 2 at (2,4)\n3. the 2 at (3,1)',
  ])('a cell of %j cannot be read', (cells) => {
    expect(verdictOf(`Shaded:\n${cells}`)).toBe('unreadable');
  });

  test.each(['COUNT', 'YES\nCOUNT', '3 4', '3 4\nCOUNT', '3 COUNT'])('%j is no cell', (header) => {
    const headed = (...pairs) => lines(header.replace('COUNT', pairs.length), ...pairs);
    expect(verdictOf(headed('1 2', '2 4', '3 1'))).toBe('correct');
    expect(checkAnswer(puzzle, headed('1 2', '2 4'))).toMatchObject({
      verdict: 'wrong',
      marks: WRONG.split('\n'),
    });
  });

  test('a size above cells in no order may be a cell', () => {
    expect(verdictOf('3 4\n3 1\n1 2\n2 4')).toBe('unreadable');
  });

  test.each([
    'Now check row 3, which has',
    'Row 1 is fine. Row 2 is fine too. In row 3 the two',
    'Wait, that is wrong. Row 3 still has a repeat.',
    'Now let me look at the other rows.',
    'That fails. Again:\n.#.',
    'Checking:\n- Row 1: 4, 1, 2\n- Row 2: 2,',
    'I missed one: (3,1) must be shaded too.',
    'Final answer:',
    '<answer>',
  ])('a draft before %j is not called wrong', (ending) => {
    for (const draft of [WRONG, 'Shaded so far: (1,2), (2,4).'])
      expect(verdictOf(`${draft}\n\n${ending}`), draft).toBe('unreadable');
  });

  test('rows that are amended by one cell are not called wrong', () => {
    expect(verdictOf(`${WRONG}\n\nOops, also shade (3,1).`)).toBe('unreadable');
  });

  test.each([
    'Hope this helps',
    'Solved in 0.3 s',
    'Solved by backtracking.\nNodes visited: 12\nTime taken: 3 ms',
    'Name: Ana Lopez\nClass: Discrete Maths group B',
    'Let me know if you need more.',
    'Let me know if I missed anything.',
    'If this is wrong, I will try again.',
    'Would you like to try again?',
    'I checked it, and no correction is needed.',
    'This satisfies all three rules. Hope that helps you with your homework',
    'Best regards,',
    'So the puzzle is solved',
    'Let me verify: all rules hold.',
    'Enter the next puzzle:',
    'These are all the cells that we need to shade.',
    'Rules:\n- No number is repeated in a line\n- The kept cells are connected',
    '**Verification:**\n- Row 1: 4, 1, 2 ✓\n- Row 2: 2, 1, 3 ✓\n- Row 3: 2, 4, 1 ✓',
  ])('an answer before %j keeps its verdict', (ending) => {
    expect([RIGHT, WRONG].map((rows) => verdictOf(`${rows}\n\n${ending}`))).toEqual([
      'correct',
      'wrong',
    ]);
  });

  test.each([
    ['Row 1 repeats at (1,2) and (1,4).\n\n**Shaded cells:** (1,2), (2,4), (3,1)', 'correct'],
    ['Final answer (top-left is (1,1)): (1,2), (2,4), (3,1)', 'correct'],
    ['Candidates: (1,2), (1,4), (2,4), (3,1).\n\nShade (1,2), (2,4) and (3,1).', 'unreadable'],
    [`${RIGHT}\n\nThe solution hinges on these shaded cells: (1,2), (2,4)`, 'unreadable'],
    [`${RIGHT}\n\nOtherwise the puzzle is unsolvable.`, 'unreadable'],
    [`${RIGHT}\nSearching for a second solution... no solution found`, 'unreadable'],
    [`${RIGHT}\n\nThat is wrong. The puzzle has no solution.`, 'wrong'],
    [`${RIGHT}\n\nThat is wrong. I give up.`, 'unreadable'],
    [`${RIGHT}\n\nIs it the only one? I give up.`, 'correct'],
    ['<answer>(1,2)</answer> <answer>(2,4)</answer> <answer>(3,1)</answer>', 'unreadable'],
    ['<answer>(1,2)</answer> <answer>(2,4)</answer>', 'wrong'],
    ['<answer>(1,2), (2,4), (3,1)</answer> <answer>(1,2), (2,4)</answer>', 'wrong'],
    ['Shaded: (1,2), (2,4), (3,1)\nWhite: (1,1), (1,3)', 'unreadable'],
    ['Shaded: (1,2), (2,4)\nWhite: (1,1), (1,3)', 'unfinished'],
    ['Either (1,2), (2,4) or shade (1,2), (2,4), (3,1)', 'unreadable'],
    ['Either shade (1,2) or shade (1,4).\nSolution: (1,2), (2,4), (3,1)', 'correct'],
  ])('%j is %s', (text, verdict) => {
    expect(verdictOf(text)).toBe(verdict);
  });

  test.each([
    'Final answer: FIRST\n\nHmm, no. The answer is LAST',
    'Final answer: FIRST\n\nActually the correct solution is:\nLAST',
    '<answer>FIRST</answer>\n\nFinal answer (corrected): LAST',
  ])('the last answer of %j counts', (text) => {
    const [right, wrong] = ['(1,2), (2,4), (3,1)', '(1,2), (2,4)'];
    expect(verdictOf(text.replace('FIRST', right).replace('LAST', wrong))).toBe('wrong');
    expect(verdictOf(text.replace('FIRST', wrong).replace('LAST', right))).toBe('correct');
  });

  test.each([
    ['numbers', '-1. '.repeat(45)],
    ['brackets', '(1) '.repeat(45)],
    ['spaces', ' '.repeat(500_000)],
  ])('a run of %s between cells does not stall the reader', (_, run) => {
    expect(verdictOf(`(1,1)${run}x.\nSolution: (1,2), (2,4), (3,1)`)).toBe('correct');
  });
});

describe('the Towers', () => {
  const verdictOf = (disks, text) => hanoi.check({ disks }, text).verdict;
  const numbered = (disks) =>
    Array.from(hanoi.hanoi(disks), ({ disk, from, to }) => [
      disk,
      ' ABC'.indexOf(from),
      ' ABC'.indexOf(to),
    ]);
  const pairs = (moves) => lines(...moves.map(([, from, to]) => `${from} ${to}`));

  test.each([1, 2, 3, 10])('the count above the pairs for %i disks is no move', (disks) => {
    const moves = numbered(disks);
    const output = (list) => `${list.length}\n${pairs(list)}\n`;
    expect(hanoi.check({ disks }, output(moves), { strict: true }).passed).toBe(true);
    expect(verdictOf(disks, output([...moves, moves.at(-1)]))).toBe('illegal');
  });

  test.each(['3 7\n', '3 3\n', '3 1 3\n', '7 '])(
    'the header %j is not called illegal',
    (header) => {
      expect(verdictOf(3, header + pairs(numbered(3)))).toBe('unreadable');
    },
  );

  test.each([
    [([disk, from, to]) => `${disk} -> ${from} ${to}`, 'unreadable'],
    [([disk, from, to]) => `${from} -> ${disk} ${to}`, 'unreadable'],
    [([disk, from, to]) => `${from} -> ${to} ${disk}`, 'solved'],
    [([disk, from, to]) => `${from} ${to} ${disk}`, 'unreadable'],
  ])('three numbers as in %s are %s', (spell, verdict) => {
    for (const disks of [1, 2, 3])
      expect(verdictOf(disks, lines(...numbered(disks).map(spell))), `${disks}`).toBe(verdict);
  });

  test.each([
    ['Moving 1 disk(s) from A to C\nMove disk 1 from A to C', 'unreadable'],
    ['A -> C\nThat is:\nA -> C', 'unreadable'],
    ['Move disk 1 from A to C\nMove disk 1 from A to C', 'illegal'],
    ['3 1', 'illegal'],
  ])('for one disk, %j is %s', (text, verdict) => {
    expect(verdictOf(1, text)).toBe(verdict);
  });

  const arrows = (moves) => moves.map(([, from, to]) => `${from} -> ${to}`);

  test.each([
    [
      'runs for several sizes',
      (moves) =>
        `n=1: 1 -> 3\nn=2: ${arrows(numbered(2)).join(', ')}\nn=3: ${arrows(moves).join(', ')}`,
    ],
    ['a legend', (moves) => lines('A -> 1', 'B -> 2', 'C -> 3', ...arrows(moves))],
    [
      'the spare peg',
      (moves) =>
        lines(...moves.map(([disk, from, to]) => `${disk} ${from} ${to} ${6 - from - to}`)),
    ],
  ])('a solution with %s is not accused, and a wrong one is', (_, write) => {
    expect(verdictOf(3, write(numbered(3)))).toBe('unreadable');
    expect(verdictOf(3, write(numbered(3).toSpliced(3, 1)))).toBe('illegal');
  });

  test('a first move that is doubled after a label is illegal', () => {
    expect(verdictOf(2, 'moves = [[1,0,1],[1,0,1],[2,0,2],[1,1,2]]')).toBe('illegal');
  });

  const [ONE, TWO, THREE] = ['1 from A to B', '2 from A to C', '1 from B to C'].map(
    (move) => `Move disk ${move}`,
  );

  test.each([
    ['We must move disk 2 from A to C.', 'unreadable'],
    ['The key is to move disk 2 from A to C.', 'unreadable'],
    ['Move disk 2 from A to C.', 'illegal'],
  ])('a solution in one paragraph that starts with "%s" is %s', (opening, verdict) => {
    expect(verdictOf(2, `${opening} ${ONE}. ${TWO}. ${THREE}.`)).toBe(verdict);
  });

  test.each([
    [lines('From A to C', 'A->B', 'A->C', 'B->C'), 'unreadable'],
    [lines(ONE, 'Now we can move disk 2 from A to C.', TWO, THREE), 'unreadable'],
    [lines(ONE, `Now we can move disk 2 from A to C. ${TWO}.`, THREE), 'unreadable'],
    [[ONE, ONE, TWO, THREE].map((move) => `Then ${move.replace('M', 'm')}.`).join(' '), 'illegal'],
    [lines(`${ONE}. (Moving it from A to C would be a waste.)`, TWO, THREE), 'solved'],
    ['Move disk 1 to B, disk 2 to C, and put disk 1 on top of it.', 'unreadable'],
    ['Put 1 on 2\nPut 2 on 3\nPut 1 on 3', 'unreadable'],
    [lines(ONE, TWO, THREE, '', 'If you end on B, the moves are: A->C, A->B, C->B'), 'unreadable'],
    [lines(TWO, ONE, '', 'That is illegal. Let me try again, this time with the'), 'truncated'],
  ])('%j is %s', (text, verdict) => {
    expect(verdictOf(2, text)).toBe(verdict);
  });
});

describe('the Grid', () => {
  const moves = [...grid.moves(3, 3)];
  const verdictOf = (text) => grid.check({ disks: 3, rows: 3 }, text).verdict;
  const arrow = ({ from, to }) => `(${from}) -> (${to})`;
  const sentence = ({ disk, from, to }) => `Move disk ${disk} from (${from}) to (${to})`;
  const each = (list, spell) => lines(...list.map(spell));
  const byDisk = (list) =>
    each([1, 2, 3], (disk) => {
      const cells = list.filter((move) => move.disk === disk).map(({ to }) => `(${to})`);
      return `- Disk ${disk}: (1,1) -> ${cells.join(' -> ')}`;
    });

  test.each([
    [
      'a summary by disk',
      (list) => `${each(list, sentence)}\n\nSummary of moves:\n${byDisk(list)}`,
      'solved',
    ],
    [
      'phases, and then the whole',
      (list) =>
        `${each(list.slice(0, 2), sentence)}\nPhase 2\n${each(list.slice(2), sentence)}\n\n${each(list, arrow)}`,
      'solved',
    ],
    [
      'a summary inside a sentence',
      (list) => `${each(list, sentence)}\nSo the moves are ${byDisk(list).slice(2)}`,
      'unreadable',
    ],
    [
      'each move in two ways',
      (list) => each(list, (move) => lines(sentence(move), arrow(move))),
      'unreadable',
    ],
    ['the task as a title', (list) => lines('(1,1) -> (3,3)', each(list, arrow)), 'unreadable'],
  ])('a solution with %s is not accused, and a wrong one does not pass', (_, write, verdict) => {
    expect(verdictOf(write(moves))).toBe(verdict);
    expect(verdictOf(write(moves.toSpliced(5, 1)))).toBe('illegal');
  });

  test.each([
    ['Move disk 2 to (1,2), then to (2,2).', 'solved'],
    ['Disk 2 goes right to (1,2) and then down to (2,2).', 'solved'],
    ['Move disk 2 from (1,1) to (2,2) via (1,2).', 'unreadable'],
    ['Move disk 2 from (1,1) to (1,2) and on to (2,2).', 'unreadable'],
    ['Move disk 2 right, then move it down.', 'unreadable'],
    ['Move disk 2 from (1,1) to (2,2).', 'illegal'],
  ])('the trip %j is %s', (trip, verdict) => {
    const text = lines('Move disk 1 to (2,1).', trip, 'Move disk 1 to (2,2).');
    expect(grid.check({ disks: 2, rows: 2 }, text).verdict).toBe(verdict);
  });

  test.each([
    [2, 'Disk 1: (1,1) -> (1,2), (2,2)'],
    [3, 'Disk 1: (1,1) -> (1,2), (1,3), (2,3), (3,3)'],
    [3, 'Move disk 1 from (1,1) to (1,2), (1,3), (2,3) and (3,3).'],
  ])('on %i rows, the path %j is not called unfinished', (rows, text) => {
    expect(grid.check({ disks: 1, rows }, text).verdict).toBe('unreadable');
  });
});
