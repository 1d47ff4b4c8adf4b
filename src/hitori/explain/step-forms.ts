// Most steps differ from an earlier one only in their rows, columns and symbols. So for JSON in bulk,
// each kind is worded and serialised once, with stand-ins for those numbers, and is then filled in.
import { indexOf } from '../../core/cell.js';
import type { Puzzle } from '../puzzle.js';
import { Words } from '../words.js';
import type { Deduction } from './deduction.js';
import { describeStep } from './step.js';
import { TECHNIQUES } from './techniques/patterns.js';

/** A step's JSON: texts, and between them the places in `numbers` of what fills each hole. */
export type Form = readonly (string | number)[];

/** A step with more cells is seldom like another. */
const MOST_CELLS = 5;
const ROW = 0;
const COL = 1;
const SYMBOL = 2;
const PER_CELL = 3;
/** The stand-ins for rows start at 10, for columns at 20 and for symbols at 30. No sentence has these. */
const STAND_IN_STEP = 10;
const STAND_IN_SIDE = 40;

/** Keeps a form for each kind of step, in the language in which that first came up. */
export class StepForms<Compiled> {
  /** The row, the column and the symbol of each cell of the last step that had a form. */
  readonly numbers = new Uint8Array(PER_CELL * MOST_CELLS);
  /** In the same places: how many rows or columns are lower, and which cell first has the symbol. */
  private readonly ranks = new Uint8Array(PER_CELL * MOST_CELLS);
  private readonly forms = TECHNIQUES.map(() => new Map<number, Compiled>());

  constructor(private readonly compile: (form: Form) => Compiled) {}

  /** An easy step's words depend only on the order of its places, and on which symbols are alike. */
  of({ codes, symbols, cols }: Puzzle, deduction: Deduction): Compiled | undefined {
    const { technique, evidence, cells, routine } = deduction;
    const { numbers } = this;
    const count = evidence.length + cells.length;
    if (technique.grade !== 'easy' || count > MOST_CELLS) return undefined;
    for (let place = 0; place < count; place++) {
      const cell = place < evidence.length ? evidence[place] : cells[place - evidence.length];
      const symbol = symbols[codes[cell]];
      if (typeof symbol !== 'number' || (symbol & 255) !== symbol) return undefined;
      numbers[PER_CELL * place + ROW] = cell / cols + 1;
      numbers[PER_CELL * place + COL] = (cell % cols) + 1;
      numbers[PER_CELL * place + SYMBOL] = symbol;
    }
    const key = this.rank(PER_CELL * count, 2 * evidence.length + +routine);
    const forms = this.forms[TECHNIQUES.indexOf(technique)];
    const known = forms.get(key);
    return known ?? forms.set(key, this.compile(this.formOf(deduction))).get(key);
  }

  /** Fills `ranks` up to `end`, and appends them to `key` as digits in base `MOST_CELLS`. */
  private rank(end: number, key: number): number {
    const { numbers, ranks } = this;
    for (let at = 0; at < end; at += PER_CELL) {
      let row = 0;
      let col = 0;
      let first = 0;
      for (let other = 0; other < end; other += PER_CELL) {
        row += +(numbers[other + ROW] < numbers[at + ROW]);
        col += +(numbers[other + COL] < numbers[at + COL]);
      }
      while (numbers[PER_CELL * first + SYMBOL] !== numbers[at + SYMBOL]) first++;
      ranks[at + ROW] = row;
      ranks[at + COL] = col;
      ranks[at + SYMBOL] = first;
      key = key * MOST_CELLS ** PER_CELL + (row * MOST_CELLS + col) * MOST_CELLS + first;
    }
    return key;
  }

  /** Words the step on a board where its cells have the stand-ins for their ranks. */
  private formOf(deduction: Deduction): Form {
    const all = [...deduction.evidence, ...deduction.cells];
    const standIns = [...this.ranks].map(
      (rank, at) => STAND_IN_STEP * (1 + (at % PER_CELL)) + rank,
    );
    const codes = new Int32Array(STAND_IN_SIDE ** 2);
    const symbols = [...Array(STAND_IN_SIDE).keys()];
    const moved = (cell: number): number => {
      const [row, col, symbol] = standIns.slice(PER_CELL * all.indexOf(cell));
      const index = indexOf([row, col], STAND_IN_SIDE);
      codes[index] = symbol;
      return index;
    };
    const [cells, evidence] = [deduction.cells.map(moved), deduction.evidence.map(moved)];
    const words = new Words({ rows: STAND_IN_SIDE, cols: STAND_IN_SIDE, codes, symbols });
    const json = JSON.stringify(describeStep({ ...deduction, cells, evidence }, words));
    return json
      .split(/(\d+)/)
      .map((part) => (standIns.includes(+part) ? standIns.indexOf(+part) : part));
  }
}
