// The textbook program as data, so that a mistake is a change to that data.

/** A peg, by its part in the present call. */
export type Role = 0 | 1 | 2;
export const [SOURCE, TARGET, SPARE] = [0, 1, 2] as const;

/** What a call passes as the source, the target and the spare. */
export type Pegs = readonly [Role, Role, Role];

/** What may be printed as the disk, in a call for `n` of all the `disks`. */
export const DISK_EXPRESSIONS = {
  n: (n: number) => n,
  'n - 1': (n: number) => n - 1,
  'n + 1': (n: number) => n + 1,
  '0': () => 0,
  '1': () => 1,
  DISKS: (_: number, disks: number) => disks,
  'DISKS + 1 - n': (n: number, disks: number) => disks + 1 - n,
};

export interface Print {
  readonly disk: keyof typeof DISK_EXPRESSIONS;
  readonly from: Role;
  readonly to: Role;
}

/** The names of its statements are those of the lines of a listing. */
export interface Program {
  /** The main program's call, when it is asked for `disks`. */
  start(disks: number): { readonly n: number; readonly pegs: Pegs };
  /** The size at which the recursion stops, and what is printed there. */
  readonly baseSize: 0 | 1;
  readonly base: readonly Print[];
  /** A smaller call returns at once if the test is `n == 0`, and never if it is `n == 1`. */
  readonly belowBase: 'returns' | 'overflows' | 'prints';
  /** What any larger call does, in order. */
  readonly body: readonly ('first' | 'largest' | 'second')[];
  readonly first: Pegs;
  readonly largest: Print;
  readonly second: Pegs;
}

export const TEXTBOOK: Program = {
  start: (n) => ({ n, pegs: [SOURCE, TARGET, SPARE] }),
  baseSize: 1,
  base: [{ disk: '1', from: SOURCE, to: TARGET }],
  belowBase: 'returns',
  body: ['first', 'largest', 'second'],
  first: [SOURCE, SPARE, TARGET],
  largest: { disk: 'n', from: SOURCE, to: TARGET },
  second: [SPARE, TARGET, SOURCE],
};

/** Hands each move to `take`, with pegs by their part in the whole task, until that returns false. */
export function run(
  program: Program,
  disks: number,
  take: (disk: number, from: Role, to: Role) => boolean,
): 'finishes' | 'stopped' | 'overflows' {
  const print = ({ disk, from, to }: Print, n: number, pegs: Pegs): boolean =>
    take(DISK_EXPRESSIONS[disk](n, disks), pegs[from], pegs[to]);
  function call(n: number, pegs: Pegs): boolean {
    if (n <= program.baseSize) return program.base.every((move) => print(move, n, pegs));
    return program.body.every((line) => {
      if (line === 'largest') return print(program.largest, n, pegs);
      const [source, target, spare] = program[line];
      return call(n - 1, [pegs[source], pegs[target], pegs[spare]]);
    });
  }
  const { n, pegs } = program.start(disks);
  if (n < program.baseSize && program.belowBase !== 'prints') {
    return program.belowBase === 'returns' ? 'finishes' : 'overflows';
  }
  return call(n, pegs) ? 'finishes' : 'stopped';
}
