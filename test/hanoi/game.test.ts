import { expect, test } from 'vitest';
import { Hanoi, hanoi, Tower, tryMove } from '../../src/hanoi/index.js';
import { allPositions, distance, letter, options, replay, tower, VARIANTS } from './judge.js';

test('hanoi gives the textbook moves with any peg names', () => {
  const textbook = (disk, from, via, to) =>
    disk === 0
      ? []
      : [
          ...textbook(disk - 1, from, to, via),
          { disk, from, to },
          ...textbook(disk - 1, via, from, to),
        ];
  for (const disks of [0, 1, 6]) {
    expect([...hanoi(disks, 'x', 0, null)]).toEqual(textbook(disks, 'x', 0, null));
  }
});

test('hanoi is lazy, but refuses at once', () => {
  expect(hanoi(100_000).next().value).toEqual({ disk: 1, from: 'A', to: 'B' });
  expect(() => hanoi(-1)).toThrow(/whole number/);
  expect(() => hanoi(2, 'A', 'A', 'C')).toThrow(/different names/);
});

test('an illegal call on a tower changes nothing', () => {
  const [big, small, empty] = [new Tower(), new Tower(), new Tower()];
  big.add(2);
  small.add(1);
  big.disks.pop();
  expect(() => big.moveTo(small)).toThrow('Disk 2 cannot lie on disk 1');
  expect(() => big.moveTo(big)).toThrow('another tower');
  expect(() => empty.moveTo(big)).toThrow('no disk');
  expect(() => big.add(2)).toThrow('cannot lie');
  expect(() => big.add(0.5)).toThrow('whole number');
  expect([big.disks, small.disks, empty.disks]).toEqual([[2], [1], []]);
});

test('play finishes from every position in the fewest moves', () => {
  for (const position of allPositions(3, 3)) {
    const game = new Hanoi(0);
    for (const [peg, stack] of [game.source, game.auxiliary, game.target].entries()) {
      for (const disk of position[peg]) stack.add(disk);
    }
    const moves = game.play();
    expect(moves.length).toBe(distance(position, tower(3, 3, 2)));
    expect(replay(position, moves).at(-1)).toEqual([[], [], game.target.disks]);
  }
});

test('play takes disks of any sizes, and refuses what it cannot finish', () => {
  const game = new Hanoi(1);
  game.auxiliary.add(70);
  expect(game.play().map(({ disk }) => disk)).toEqual([70, 1]);
  game.source.add(70);
  expect(() => game.play()).toThrow('Two disks of size 70');
  expect(() => new Hanoi(64).play()).toThrow('limit');
});

test.each(VARIANTS)('tryMove allows exactly the legal %s moves', (variant) => {
  for (const position of allPositions(3, 4)) {
    const allowed = [...position.keys()]
      .flatMap((from) => position.map((_, to) => ({ from: letter(from), to: letter(to) })))
      .map((move) => tryMove(position, move, { variant }))
      .filter(({ fault }) => !fault)
      .map(({ move, position: after }) => ({ move, after }));
    expect(allowed).toEqual(options(position, variant));
  }
});

test.each([
  ['no-such-peg', { from: 'A', to: 'D' }],
  ['no-such-disk', { disk: 4, from: 'A', to: 'C' }],
  ['same-peg', { from: 'A', to: 'A' }],
  ['empty-peg', { from: 'C', to: 'A' }],
  ['wrong-peg', { disk: 1, from: 'A', to: 'C' }],
  ['not-on-top', { disk: 3, from: 'A', to: 'C' }],
  ['larger-on-smaller', { from: 'A', to: 'B' }],
  ['not-adjacent', { from: 'A', to: 'C' }, 'adjacent'],
  ['not-next-peg', { from: 'B', to: 'A' }, 'cyclic'],
])('tryMove names the rule %s', (rule, move, variant = 'classic') => {
  expect(tryMove([[3, 2], [1], []], move, { variant }).fault.rule).toBe(rule);
});

test.each([null, { from: 0, to: 2 }, { disk: '1', from: 'A', to: 'C' }])(
  '%j is no move',
  (move) => {
    expect(() => tryMove([[1], [], []], move)).toThrow('A move is like');
  },
);
