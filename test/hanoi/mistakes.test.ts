import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, diagnose, loadLanguage, solve } from '../../src/hanoi/index.js';
import { examineOutputs } from '../../src/hanoi/mistakes/diagnose.js';
import { faultyLines } from '../../src/hanoi/mistakes/lines.js';
import { knownMistakes } from '../../src/hanoi/mistakes/table.js';
import { sourceLines } from '../../src/hanoi/program/code.js';

const SIZES = [1, 2, 3, 4];
const PLAIN = { say: (d, a, b) => `Move disk ${d} from ${a} to ${b}`, pegs: ['A', 'C', 'B'] };

// Students' programs, as source text. One stops at no disks, and the other has a print for one.
const BASE_CASES = { zero: 'if (n === 0) return;', one: 'if (n === 1) return say(1, s, t);' };
const sourceOf = (base) => `
  function go(n, s, t, x) { ${base} go(n - 1, s, x, t); say(n, s, t); go(n - 1, x, t, s); }
  go(disks, S, T, X);`;

function outputsOf(source, { say, pegs: [S, T, X] } = PLAIN, sizes = SIZES) {
  const program = new Function('disks', 'S', 'T', 'X', 'say', source);
  return sizes.map((disks) => {
    const lines = [];
    try {
      program(disks, S, T, X, (...move) => lines.push(say(...move)));
    } catch (error) {
      lines.push(String(error));
    }
    return { disks, output: lines.join('\n') };
  });
}

const edited = (base, ...edits) =>
  edits.reduce((source, [old, text]) => source.replace(old, text), sourceOf(base));

const BUGS = [
  ['wrong-goal', ['S, T, X', 'S, X, T']],
  ['wrong-goal', ['go(disks, S, T, X)', 'disks % 2 ? go(disks, S, T, X) : go(disks, S, X, T)']],
  ['too-few-disks', ['(disks,', '(disks - 1,']],
  ['too-many-disks', ['(disks,', '(disks + 1,']],
  ['fixed-size', ['(disks,', '(3,']],
  ['first-call', ['1, s, x, t', '1, s, t, x']],
  ['first-call', ['1, s, x, t', '1, s, x, x']],
  ['second-call', ['1, x, t, s', '1, s, t, x']],
  ['second-call', ['1, x, t, s', '1, x, s, t']],
  ['both-calls', ['1, s, x, t', '1, s, t, x'], ['1, x, t, s', '1, s, t, x']],
  ['both-calls', ['1, s, x, t', '1, s, X'], ['1, x, t, s', '1, X, t']],
  ['missing-call', ['go(n - 1, s, x, t);', '']],
  ['missing-call', ['go(n - 1, x, t, s);', '']],
  ['move-pegs', [/s, t\)/g, 't, s)']],
  ['move-pegs', ['say(n, s, t)', 'say(n, s, x)']],
  ['move-order', ['go(n - 1, s, x, t); say(n, s, t);', 'say(n, s, t); go(n - 1, s, x, t);']],
  ['move-order', ['say(n, s, t); go(n - 1, x, t, s);', 'go(n - 1, x, t, s); say(n, s, t);']],
  ['base-case', [/if .*?;/, 'if (n === 0) return; if (n === 1) say(1, s, t);']],
  ['endless', [/if .*?;/, '']],
  ['endless', [/go\(n - 1/g, 'go(n']],
];

describe.each([
  ['English', PLAIN],
  ['no disk numbers', { say: (_, a, b) => `${a} -> ${b}`, pegs: [1, 3, 2] }],
  ['pegs from 0', { say: (_, a, b) => `${a} ${b}`, pegs: [0, 2, 1] }],
  ['X, Y, Z', { say: (d, a, b) => `Mover disco ${d} de ${a} a ${b}`, pegs: ['X', 'Z', 'Y'] }],
  ['Chinese', { say: (d, a, b) => `把第${d}个盘子从${a}移到${b}`, pegs: ['A', 'C', 'B'] }],
  ['initials', { ...PLAIN, pegs: ['S', 'D', 'H'] }],
  [
    'German roles',
    { say: (d, a, b) => `${d}: ${a} -> ${b}`, pegs: ['Start', 'Ziel', 'Hilfsturm'] },
  ],
  ['Japanese places', { say: (d, a, b) => `円盤${d}を${a}から${b}へ`, pegs: ['左', '右', '中央'] }],
  ['roles', { ...PLAIN, pegs: ['source', 'target', 'spare'] }],
])('in the wording: %s', (_, style) => {
  test.each(Object.values(BASE_CASES))('each bug is named, under "%s"', (base) => {
    expect(diagnose(outputsOf(sourceOf(base), style))).toBeNull();
    const named = BUGS.map(
      ([, ...edits]) => diagnose(outputsOf(edited(base, ...edits), style))?.code,
    );
    expect(named).toEqual(BUGS.map(([code]) => code));
  });
});

test('pegs whose names have no order or meaning get no wrong name, and every right one once the order is given', () => {
  const style = {
    say: (d, a, b) => `Lege Scheibe ${d} von ${a} nach ${b}`,
    pegs: ['rot', 'blau', 'gelb'],
  };
  for (const [code, ...edits] of BUGS) {
    const outputs = outputsOf(edited(BASE_CASES.zero, ...edits), style);
    expect([code, undefined]).toContain(diagnose(outputs)?.code);
    expect(diagnose(outputs, { pegNames: 'rot,gelb,blau' })?.code).toBe(code);
  }
});

test.each([
  ['disk-number', 'one', ['say(n, s, t)', 'go(1, s, t, x)']],
  ['move-pegs', 'one', ['say(1, s, t)', 'say(1, s, x)']],
  ['base-case', 'one', ['say(1, s, t)', '']],
  ['base-case', 'zero', ['return;', 'return say(n, s, t);']],
  ['second-call', 'zero', ['say(n,', 'say(n - 1,'], ['1, x, t, s', '1, s, t, x']],
  // No one mistake gives these.
  [undefined, 'zero', ['S, T, X', 'S, X, T'], ['1, x, t, s', '1, s, t, x']],
  [undefined, 'zero', ['(disks,', '(disks + 1,'], ['go(n - 1, x, t, s);', '']],
  [undefined, 'zero', ['n === 0', 'n < 1'], ['n - 1, x', 'n - 2, x']],
  [undefined, 'zero', ['(disks,', '(disks === 4 ? 3 : disks,']],
  [undefined, 'zero', ['go(disks, S, T, X)', '']],
])('%s: case %#', (code, base, ...edits) => {
  expect(diagnose(outputsOf(edited(BASE_CASES[base], ...edits)))?.code).toBe(code);
});

test('the line that is shown for a mistake, put into the listing, gives that mistake', () => {
  for (const { id, code, program } of knownMistakes().flat()) {
    if (program.belowBase !== 'returns' || code === 'too-few-disks') continue;
    const outputs = SIZES.map((disks) => {
      const changes = faultyLines(program, 'javascript', disks);
      const source = sourceLines({ language: 'javascript', classes: false, disks }).flatMap(
        ({ name, text }) => changes.find(({ line }) => line === name)?.faulty ?? text,
      );
      const lines = [];
      runInNewContext(source.join('\n'), { console: { log: (line) => lines.push(line) } });
      return { disks, output: lines.join('\n') };
    });
    // Disks that count from 0 are no mistake.
    expect(diagnose(outputs)?.code, id).toBe(id === 'disk-number.n-minus-1' ? undefined : code);
  }
});

test('a heading whose number could be a peg does not hide the mistake', () => {
  const style = { say: (_, a, b) => `${a} ${b}`, pegs: [1, 3, 2] };
  const outputs = outputsOf(edited(BASE_CASES.one, ['1, x, t, s', '1, s, t, x']), style).map(
    ({ disks, output }) => ({ disks, output: `Hanoi mit ${disks} Scheiben\n${output}` }),
  );
  expect(diagnose(outputs).code).toBe('second-call');
});

test.each([
  'S,H,D',
  'S,A,T',
  'S,T,D',
  'O,A,D',
  'L,C,R',
  'Quelle,Ablage,Ziel',
  'links,Mitte,rechts',
])('the names %s tell which peg is the goal, in one answer too', (names) => {
  const [source, spare, target] = names.split(',');
  const verdictOf = (...pegs) =>
    check({ disks: 3 }, outputsOf(sourceOf(BASE_CASES.zero), { ...PLAIN, pegs }, [3])[0].output)
      .verdict;
  expect(verdictOf(source, target, spare)).toBe('solved');
  expect(verdictOf(source, spare, target)).toBe('unfinished');
});

const verdictsOf = (outputs, options = {}) =>
  examineOutputs(
    {},
    outputs.map((output) => ({ ...output, ending: 'finishes' })),
    options,
  ).reports.map(({ verdict, passed }) => passed || verdict);

test.each([
  [(d, a, b) => `${a} ${b} ${d}`, [1, 3, 2]],
  [(d, a, b) => `(${a}, ${d}, ${b})`, [0, 2, 1]],
  [(d, a, b) => `${d}. ${a} -> ${b}`, ['A', 'C', 'B']],
  [(d, a, b) => `[${d}] ${a} nach ${b}`, ['A', 'C', 'B']],
  [(d, a, b) => `${d}: ${a} -> ${b}`, ['Start', 'Ziel', 'Hilf']],
])('the sizes together show which number is the disk: %s', (say, pegs) => {
  const outputs = (...edits) => outputsOf(edited(BASE_CASES.one, ...edits), { say, pegs });
  expect(verdictsOf(outputs())).toEqual([true, true, true, true]);
  expect(diagnose(outputs(['say(n,', 'say(1,']))?.code).toBe('disk-number');
  expect(diagnose(outputs(['1, x, t, s', '1, s, t, x']))?.code).toBe('second-call');
});

test('one disk does not pass on the wrong peg when the other sizes show the order', () => {
  const wrongGoal = edited(BASE_CASES.zero, ['S, T, X', 'S, X, T']);
  expect(verdictsOf(outputsOf(wrongGoal, { ...PLAIN, pegs: [...'XZY'] }))).not.toContain(true);
});

test('words for the pegs keep their meaning in any language, whichever moves first', () => {
  for (const pegs of [
    ['target', 'source', 'spare'],
    ['Ziel', 'Quelle', 'Hilf'],
  ]) {
    const [{ output }] = outputsOf(sourceOf(BASE_CASES.zero), { ...PLAIN, pegs }, [3]);
    expect(check({ disks: 3 }, output).fault).toMatchObject({ move: 1, rule: 'empty-peg' });
  }
});

test('with meaningless names a wrong goal prints what a right program would, but no goal may vary', () => {
  const outputs = (pegs, ...edits) =>
    outputsOf(edited(BASE_CASES.zero, ...edits), { ...PLAIN, pegs: pegs.split(' ') });
  expect(outputs('red blue green', ['S, T, X', 'S, X, T'])).toEqual(outputs('red green blue'));
  const byParity = ['go(disks, S, T, X)', 'disks % 2 ? go(disks, S, T, X) : go(disks, S, X, T)'];
  const verdicts = verdictsOf(outputs('red blue green', byParity));
  expect(verdicts).toEqual([true, 'unfinished', true, 'unfinished']);
});

test('a drawing after each move is compared, at every size', () => {
  const drawn = (disks) => {
    const stacks = { A: [3, 2, 1].slice(-disks), B: [], C: [] };
    const lines = [...solve({ disks }).moves()].flatMap(({ from, to }) => {
      stacks[to].push(stacks[from].pop());
      const rowAt = (level) => Object.values(stacks).map((stack) => stack[level] ?? 0);
      return [`${from} -> ${to}`, ...[2, 1, 0].slice(-disks).map((at) => rowAt(at).join(' '))];
    });
    return { disks, output: lines.join('\n') };
  };
  for (const sizes of [[2], [1, 2], [1, 2, 3]])
    expect(verdictsOf(sizes.map(drawn))).toEqual(sizes.map(() => true));
  const { output } = drawn(3);
  expect(verdictsOf([{ disks: 3, output: output.replace(/0 0 3$/, '0 3 0') }])).toEqual([
    'unreadable',
  ]);
});

test.each([
  ['Move disk D from source F to destination T', [1, 3, 2]],
  ['disk: D, source: F, target: T', [...'acb']],
  ['Scheibe D: Quelle F, Ziel T', [0, 2, 1]],
])('in "%s" the words for the pegs are no names', (wording, pegs) => {
  const say = (D, F, T) => wording.replace(/[DFT]\b/g, (part) => ({ D, F, T })[part]);
  const outputs = outputsOf(sourceOf(BASE_CASES.zero), { say, pegs });
  const prompted = outputs.map(({ disks, output }) => ({ disks, output: `Disks?\n${output}` }));
  expect(verdictsOf(prompted)).toEqual([true, true, true, true]);
});

describe('a right program that shows its pegs', () => {
  const levels = (empty, gap) => (stacks, disks) =>
    Array.from({ length: disks }, (_, up) => stacks.map((stack) => stack[up] ?? empty).join(gap))
      .reverse()
      .join('\n');
  const labelled = (label) => (stacks, _, names) =>
    stacks.map((stack, peg) => label(names[peg], stack)).join('\n');
  const DRAWINGS = {
    zeros: levels(0, ' '),
    tabs: levels(0, '\t'),
    bars: levels('|', '  '),
    foot: (stacks, disks, names) => `${levels(0, ' ')(stacks, disks)}\n${names.join(' ')}`,
    lists: (stacks) => JSON.stringify(stacks),
    labels: labelled((name, stack) => `Peg ${name}: ${stack.join(' ')}`),
    named: labelled((name, stack) => `${name}: [${stack.join(', ')}]`),
    dictionary: (...game) => `{${DRAWINGS.named(...game).replaceAll('\n', ', ')}}`,
    counts: labelled((name, stack) => `${name}=${stack.length}`),
  };

  test.each([
    ['zeros', 'last', 'Move disk D from F to T', 'A B C'],
    ['tabs', 'each', 'F -> T', 'A B C'],
    ['bars', 'each', 'F T', '0 1 2'],
    ['foot', 'each', 'Move disk D from F to T', '1 2 3'],
    ['lists', 'last', 'Bewege Scheibe D von F nach T', 'rot blau gelb'],
    ['labels', 'each', 'F -> T', 'Quelle Hilf Ziel'],
    ['named', 'each', 'F -> T', 'Quelle Hilf Ziel'],
    ['dictionary', 'each', 'F -> T', 'Origen Auxiliar Destino'],
    ['counts', 'last', 'F -> T', 'A B C'],
  ])('as %s after %s move of "%s" passes', (drawing, when, wording, pegs) => {
    const names = pegs.split(' ');
    const outputs = SIZES.map((disks) => {
      const stacks = [SIZES.slice(0, disks).reverse(), [], []];
      const lines = [...solve({ disks }).moves()].flatMap(({ disk, from, to }) => {
        const [F, T] = [from, to].map((peg) => 'ABC'.indexOf(peg));
        stacks[T].push(stacks[F].pop());
        const parts = { D: disk, F: names[F], T: names[T] };
        const move = wording.replace(/[DFT]\b/g, (part) => parts[part]);
        const isShown = when === 'each' || stacks[2].length === disks;
        return isShown ? [move, DRAWINGS[drawing](stacks, disks, names)] : move;
      });
      return { disks, output: lines.join('\n') };
    });
    expect(verdictsOf(outputs)).toEqual([true, true, true, true]);
    for (const { disks, output } of outputs.slice(names[0].length > 1 ? 1 : 0))
      expect(check({ disks }, output).verdict, output).toBe('solved');
  });
});

test('the row of a drawing is not blamed as a move in bare numbers', () => {
  expect(check({ disks: 2 }, '1 2\n2 0\n1 0\n0 0\n1 3\n2 3').verdict).toBe('unreadable');
  expect(check({ disks: 1 }, '1 1 3\n0 0 1').verdict).toBe('unreadable');
  expect(check({ disks: 2 }, '0 0 1\n1 0 2\n0 1 2').verdict).toBe('solved');
});

test('pegs that happen to go 1, 2, 3 before a column of disks are not taken for steps', () => {
  expect(check({ disks: 2 }, '1 1 2\n2 2 3\n3 1 2').verdict).toBe('unreadable');
  expect(check({ disks: 2 }, '1 1 3\n2 1 2\n3 3 2').verdict).toBe('unfinished');
});

test('a line that names pegs before or after the moves of every size is no move', () => {
  const framed = (...edits) =>
    outputsOf(edited(BASE_CASES.zero, ...edits)).map(({ disks, output }) => ({
      disks,
      output: `Moving ${disks} disks from A to C\n${output}\nDone, from A to C.`,
    }));
  expect(verdictsOf(framed())).toEqual([true, true, true, true]);
  expect(verdictsOf(framed(), { strict: true })).not.toContain(true);
  expect(diagnose(framed(['(disks,', '(disks - 1,']))?.code).toBe('too-few-disks');
  expect(diagnose(framed(['S, T, X', 'S, X, T']))?.code).toBe('wrong-goal');
  const oneMore = outputsOf(`${sourceOf(BASE_CASES.zero)} say(1, T, S);`);
  expect(verdictsOf(oneMore)).not.toContain(true);
});

test('a mistake is worded in the language that is asked for', async () => {
  const outputs = outputsOf(edited(BASE_CASES.one, ['1, x, t, s', '1, s, t, x']));
  await loadLanguage('de');
  expect(diagnose(outputs, { lang: 'de' })).toEqual({
    code: 'second-call',
    text: expect.stringMatching(/^Ihr zweiter rekursiver Aufruf/),
  });
  expect(diagnose(outputs).text).toMatch(/^Your second/);
});

test('a solution with one move spoilt is given no name', () => {
  const right = [...solve({ disks: 4 }).moves()].map(({ from, to }) => `${from}->${to}`);
  const spoilt = fc.tuple(
    fc.nat(14),
    fc.constantFrom('', 'A->B', 'B->A', 'A->C', 'C->A', 'B->C', 'C->B'),
  );
  fc.assert(
    fc.property(
      spoilt,
      ([at, move]) => check({ disks: 4 }, right.with(at, move).join('\n')).mistake === null,
    ),
    { seed: 1 },
  );
});

test('the right line is given only on request, and the task is heeded', () => {
  const outputs = outputsOf(edited(BASE_CASES.one, ['1, x, t, s', '1, s, t, x']));
  expect(Object.keys(diagnose(outputs))).toEqual(['code', 'text']);
  expect(diagnose(outputs, { showFix: 'c' }).lines).toEqual([
    {
      faulty: ['hanoi(n - 1, source, target, spare);'],
      right: 'hanoi(n - 1, spare, target, source);',
    },
  ]);
  const toB = outputsOf(edited(BASE_CASES.one, ['S, T, X', 'S, X, T']));
  expect([diagnose(toB, { to: 'B' }), diagnose(toB, { to: 'any' })]).toEqual([null, null]);
  expect(diagnose(outputsOf(sourceOf(BASE_CASES.one)), { to: 'B' }).code).toBe('wrong-goal');
  expect(() => diagnose(outputs, { showfix: 'c' })).toThrow('The nearest is "showFix"');
});

test('check knows a stack overflow by its message, and not by talk of one', () => {
  const codeOf = (text) => check({ disks: 3 }, text).mistake?.code;
  expect(
    codeOf('Exception in thread "main" java.lang.StackOverflowError\n\tat H.go(H.java:3)'),
  ).toBe('endless');
  expect(
    codeOf('Traceback (most recent call last):\nRecursionError: maximum recursion depth exceeded'),
  ).toBe('endless');
  expect(codeOf('Listing them would cause a stack overflow or a RecursionError.')).toBeUndefined();
  expect(codeOf('A->C')).toBeUndefined();
});
