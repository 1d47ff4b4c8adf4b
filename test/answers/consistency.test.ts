import { expect, test } from 'vitest';
import * as grid from '../../src/grid/index.js';
import { check, hanoi } from '../../src/hanoi/index.js';
import { checkAnswer, fromGrid } from '../../src/hitori/index.js';

const lines = (text) => text.replaceAll('|', '\n');
const RIGHT = 'A->B|A->C|B->C';
const using = (...spares) =>
  ['1 from A to B', '2 from A to C', '1 from B to C']
    .map((move, at) => `Move disk ${move} using ${spares[at]}`)
    .join('|');

test.each([
  ['1. A->B|2. A->C|4. B->C', 'unreadable'],
  ['2. A->B|3. A->C|4. B->C', 'unreadable'],
  ['1. A->B|1. A->C|1. B->C', 'unreadable'],
  ['<answer>1. A->B 2. A->C 2. B->C</answer>', 'unreadable'],
  ['1 1 A B|2 2 A C|4 1 B C', 'unreadable'],
  ['step,disk,from,to|1,1,A,B|2,2,A,C|4,1,B,C', 'unreadable'],
  ['Zug 1: von A nach B|Zug 2: von A nach C|Zug 4: von B nach C', 'unreadable'],
  ['Move 1 from A to B|Move 2 from A to C|Move 4 from B to C', 'unreadable'],
  ['1. A->B, A->C|3. B->C', 'solved'],
  ['1. A->B|2. A->C|1. B->C', 'solved'],
  ['A->B|[2] [] [1]|A->C|B->C', 'unreadable'],
  ['A->B|A: 2|B:|C: 1|A->C|B->C', 'unreadable'],
  ['A->B [2] [] [1]|A->C|B->C', 'unreadable'],
  ['A->B|[2] [1] []|A->C|C: 2, B: 1|B->C', 'solved'],
  ['1. A->B|```|2 1 0|```|2. A->C|```|0 1 2|```|3. B->C|```|0 0 1|0 0 2|```', 'solved'],
  ['1. A->B|```|[2] [1] []|```|2. A->C|```|[] [1] [2]|```', 'unfinished'],
  ['1. A->B|```|[2] [] [1]|```|2. A->C|3. B->C', 'unreadable'],
  ['```|1. A->B|2. A->C|3. B->C|```|The largest moves once:|```|2. A->C|```', 'solved'],
  [`A->B|[2] [1] []|A->C|B->C|[] [] [2, 1]|C: [2, 1]`, 'solved'],
  [`${RIGHT}|B: [], C: [2, 1]|End: [] [] [2, 1]`, 'solved'],
  [`${RIGHT}|[] [1] [2]`, 'unreadable'],
  [`${RIGHT}|A:|B: 2 1|C:`, 'unreadable'],
  [`${RIGHT}|End: [] [] [2, 1]`, 'solved'],
  [`${RIGHT}|Once more:|[2] [1] []|[] [1] [2]|[] [] [2, 1]`, 'solved'],
  [`${RIGHT}|It began as|[2, 1] [] []`, 'solved'],
  [`${RIGHT}|A: 0, B: 0, C: 2`, 'solved'],
  ['1 0 0|2 0 0|A->B|0 0 0|2 1 0|A->C|B->C|0 0 1|0 0 2', 'solved'],
  ['1 0 0|2 0 0|A->B|0 0 0|2 0 1|A->C|B->C', 'unreadable'],
  ['1 0 0|2 0 0|A->B|0 0 0|2 1 0|A->C|B->C|0 1 0|0 2 0', 'unreadable'],
  ['[[1,0,1],[],[2,0,2],[1,1,2]]', 'unreadable'],
  ['[[1,0,1],|[],|[2,0,2],[1,1,2]]', 'unreadable'],
  [using('B', 'B', 'A'), 'unreadable'],
  [using('C', 'Q', 'A'), 'unreadable'],
  [using('C', 'B', 'A'), 'solved'],
  [`${RIGHT}|Bewege Scheibe 1 von C nach A`, 'unreadable'],
  [`${RIGHT}|Mueve el disco de C a A`, 'unreadable'],
  [`${RIGHT}|円盤1をCからAへ`, 'unreadable'],
  [`${RIGHT}|then 3 1`, 'unreadable'],
  [`${RIGHT}|Alle kamen von A nach C.`, 'solved'],
  [`${RIGHT}|Pegs B and A are empty.`, 'solved'],
  ['\\boxed{A->B}|\\boxed{A->C, B->C}', 'unreadable'],
  ['\\boxed{A->B, A->C, B->C}|\\boxed{A->C, B->C}', 'illegal'],
  ['B->C|Moves:|A->C|B->C', 'unreadable'],
  [`Goal: A -> C|${RIGHT}`, 'unreadable'],
  [`Hanoi(2): A -> C|${RIGHT}`, 'solved'],
  [`Hanoi(2): B -> C|${RIGHT}`, 'unreadable'],
  ['Hanoi(2): A -> C|A->B|B->C', 'unreadable'],
  ['0->1->0|0->2->0|1->1->1', 'unreadable'],
])('%s is %s', (answer, verdict) => {
  expect(check({ disks: 2 }, lines(answer)).verdict).toBe(verdict);
});

test.each([
  '{a} {d} {b}',
  '{a}->{d}->{b}',
  '[{a}, {d}, {b}]',
  '({a}, {b}, {d})',
  '{a} {b} {n}',
  '{d} {a} {b}',
])('in %s, a move from a peg to itself is never blamed on another line', (wording) => {
  for (const [disks, base] of [2, 3].flatMap((disks) => [0, 1].map((base) => [disks, base]))) {
    const moves = [...hanoi(disks, base, base + 1, base + 2)];
    for (const [at, move] of moves.entries()) {
      for (const peg of [base, base + 1, base + 2]) {
        const written = moves
          .with(at, { ...move, from: peg, to: peg })
          .map(({ disk: d, from: a, to: b }, step) =>
            wording.replace(/\{(\w)\}/g, (_, slot) => ({ d, a, b, n: step + 1 })[slot]),
          );
        const { passed, fault } = check({ disks }, written.join('\n'));
        expect([passed, fault?.line ?? at + 1], `${written}`).toEqual([false, at + 1]);
      }
    }
  }
});

test.each([
  ['(1,1) down to (2,1)|(1,1) right to (1,2), then down to (2,2)|(2,1) to (2,2)', 'solved'],
  ['(1,1) down to (2,1)|(1,1) right to (1,2), then right to (2,2)|(2,1) to (2,2)', 'unreadable'],
  ['Disk 1 right to (2,1)|Disk 2 to (1,2)|Disk 2 to (2,2)|Disk 1 to (2,2)', 'unreadable'],
  ['(1,1)->(2,1)|(1,1)->(1,2)->(2,2)|(2,1)->(2,2)|Dann von (2,2) nach (1,2)', 'unreadable'],
  ['\\boxed{(1,1)->(2,1)} \\boxed{(1,1)->(1,2)->(2,2), (2,1)->(2,2)}', 'unreadable'],
])('on the Grid, %s is %s', (answer, verdict) => {
  expect(grid.check({ disks: 2, rows: 2 }, lines(answer)).verdict).toBe(verdict);
});

test.each([
  ['\\boxed{[(1,2)]} \\boxed{[(2,4),(3,1)]}', 'unreadable'],
  ['\\boxed{r1c1} \\boxed{r2c4 r3c1}', 'wrong'],
  ['[(1,2),[],(2,4),(3,1)]', 'unreadable'],
])('in Hitori, %s is %s', (answer, verdict) => {
  const puzzle = fromGrid(['4212', '2132', '2241'].map((row) => [...row].map(Number)));
  expect(checkAnswer(puzzle, answer).verdict).toBe(verdict);
});
