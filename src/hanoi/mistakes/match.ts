// Finds the known mistake that prints exactly what a program printed.
import type { Written } from '../check/notation.js';
import { type KnownMistake, knownMistakes } from './table.js';
import { type Program, run, TEXTBOOK } from './textbook.js';

/** What a program did for one size. Its pegs are named as it wrote them. */
export interface Observed {
  readonly disks: number;
  readonly moves: readonly Written[];
  readonly ending: 'finishes' | 'overflows';
}

/** What a program calls the source, the target and the spare. */
export type Names = readonly (string | undefined)[];

/** Mistakes that print the same up to this size always do. */
const TELLING_SIZES = [1, 2, 3, 4, 5];

/** Where the names of the pegs can be taken in several ways, each that fits must give the same mistake. */
export function findMistake(
  runs: readonly Observed[],
  namings: readonly Names[],
): KnownMistake | undefined {
  if (namings.some((names) => fits(TEXTBOOK, runs, names, 1))) return;
  const hasDisks = runs.some(({ moves }) => moves.some(({ disk }) => disk !== undefined));
  const found = namings.flatMap((names) => {
    const all = candidates(runs, names);
    const outputs = all.map(({ program }) => all.length > 1 && outputOf(program, hasDisks));
    return all.filter((_, at) => at === 0 || outputs[at] !== outputs[0]);
  });
  return found.every(({ sentence }) => sentence === found[0].sentence) ? found[0] : undefined;
}

function candidates(runs: readonly Observed[], names: Names): KnownMistake[] {
  const hasDiskZero = runs.some(({ moves }) => moves.some(({ disk }) => disk === 0));
  for (const smallest of hasDiskZero ? [1, 0] : [1]) {
    for (const tier of knownMistakes()) {
      const found = tier.filter(({ program }) => fits(program, runs, names, smallest));
      if (found.length > 0) return found;
    }
  }
  return [];
}

/** `smallest` is the number from which the output counts its disks. */
function fits(program: Program, runs: readonly Observed[], names: Names, smallest: number) {
  return runs.every(({ disks, moves, ending }) => {
    let next = 0;
    const end = run(program, disks, (disk, from, to) => {
      const move = moves[next++];
      if (!move || move.to !== names[to]) return false;
      const isFromRight = move.from === undefined || move.from === names[from];
      return isFromRight && (move.disk === undefined || move.disk === disk - 1 + smallest);
    });
    return end === ending && next === moves.length;
  });
}

function outputOf(program: Program, withDisks: boolean): string {
  return TELLING_SIZES.map((disks) => {
    const moves: string[] = [];
    const note = (disk: number, ...pegs: number[]) =>
      moves.push(`${withDisks && disk} ${pegs}`) > 0;
    return `${run(program, disks, note)} ${moves}`;
  }).join('\n');
}
