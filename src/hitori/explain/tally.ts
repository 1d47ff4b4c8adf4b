import type { Puzzle } from '../puzzle.js';
import type { Deduction, Grade } from './deduction.js';
import { TECHNIQUES } from './techniques/patterns.js';
import { stepsIn } from './techniques/what-if.js';

// The weights of effort are rough seconds for a practised player. They are judged, not measured.

/** Reading a cell and marking it. */
const PER_CELL = 0.5;
/** Comparing it with one other cell of its row or column. */
const PER_COMPARISON = 0.05;
/** Finding a step that is not routine. */
const PER_STEP: Readonly<Record<Grade, number>> = { easy: 2, medium: 5, hard: 20, expert: 40 };
/** Following one link of a what-if's chain. */
const PER_LINK = 3;

/** Counts the steps of an explanation, and the work that they take. */
export class Tally {
  /** By place in `TECHNIQUES`, which starts with `PATTERNS`. */
  readonly counts = Array<number>(TECHNIQUES.length).fill(0);
  private work = 0;

  add(deduction: Deduction): void {
    const { technique, routine } = deduction;
    this.counts[TECHNIQUES.indexOf(technique)]++;
    if (!routine) this.work += PER_STEP[technique.grade] + PER_LINK * (stepsIn(deduction) - 1);
  }

  /** The number of steps by each technique that was used, easiest first. */
  get techniques(): Record<string, number> {
    const techniques: Record<string, number> = {};
    for (let place = 0; place < TECHNIQUES.length; place++) {
      if (this.counts[place] > 0) techniques[TECHNIQUES[place].name] = this.counts[place];
    }
    return techniques;
  }

  effortOn({ rows, cols }: Puzzle): number {
    return Math.ceil(this.work + rows * cols * (PER_CELL + PER_COMPARISON * (rows + cols)));
  }
}
