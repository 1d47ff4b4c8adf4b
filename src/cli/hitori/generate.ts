import { type Command, Option } from 'commander';
import type { TimeOptions } from '../../core/budget.js';
import { HanoriError } from '../../core/errors.js';
import { LIMITS, requireWhole } from '../../core/limits.js';
import { printable, quote } from '../../core/text.js';
import {
  fromGrid,
  type Generated,
  type Grade,
  type OutputFormat,
  toGrid,
} from '../../hitori/index.js';
import { DEFAULT_GRADE, GRADES, requireSides, techniqueNamed } from '../../hitori/internal.js';
import { addExamples } from '../command.js';
import { INTERRUPTED, OUT_OF_TIME, raiseStatus } from '../exit.js';
import { jobsOption, seedOrNew, timeoutOption } from '../options.js';
import { flush, notice, stdoutIsTerminal, write } from '../output.js';
import { Progress } from '../progress.js';
import { parseSizes } from '../sizes.js';
import {
  addTaskSetOptions,
  imageOf,
  runOptionsOf,
  type TaskSetFlags,
  unsolvableOption,
} from '../tasks.js';
import { readOnePuzzle } from './batch.js';
import { drawBoard } from './board.js';
import type { Shard } from './generate-worker.js';
import { shadedOption } from './marks-options.js';
import { startReport } from './puzzle-command.js';
import { howToGoOn, madeShards } from './shards.js';
import { puzzleWriter, toOption } from './writer.js';

interface Sides {
  readonly rows: readonly number[];
  readonly cols?: readonly number[];
}

interface Flags extends TaskSetFlags, TimeOptions {
  readonly size?: Sides;
  readonly grade?: Grade;
  readonly fill?: string;
  readonly shading?: string;
  readonly shaded?: string;
  readonly needs?: string;
  readonly jobs: number;
  readonly symmetric?: boolean;
  readonly blanks?: boolean;
  readonly to?: OutputFormat;
}

export function define(command: Command): void {
  command
    .option(
      '--size <size>',
      `9, rows x columns as in 8x12, or a range as in 4-10; up to ${LIMITS.hitoriHumanSide}`,
      parseSides,
    )
    .addOption(
      new Option('--grade <grade>', `how hard (default: ${DEFAULT_GRADE})`).choices(GRADES),
    )
    .option('--fill <input>', 'keep the size and symbols of this grid, and fill its blanks')
    .option('--shading <file>', 'make a puzzle with this solution; ? leaves a cell open')
    .addOption(shadedOption())
    .option(
      '--needs <technique>',
      'such as corner-quad; the grade follows unless given',
      (name) => techniqueNamed(name).name,
    )
    .addOption(jobsOption())
    .option('--symmetric', 'make the solution look the same after a half turn')
    .option('--blanks', 'leave the symbols that have no twin blank')
    .addOption(unsolvableOption())
    .addOption(toOption().conflicts(['prompt', 'trace', 'images', 'json']))
    .addOption(timeoutOption());
  addTaskSetOptions(command).action(run);
  addExamples(command, [
    'hanori hitori generate --size 8 --grade hard',
    'hanori hitori generate --size 8x12 --grade easy --count 3 --seed 1 --to puzzlink',
    'hanori hitori generate --fill examples/theme.txt --grade hard',
    'hanori hitori generate --size 8 --needs flanked-pair',
    'hanori hitori generate --size 10 --count 1000 --seed 1 --jobs 2 --json > puzzles.jsonl',
    'hanori hitori generate --size 4-10 --count 70 --unsolvable 0.2 --seed 1 --prompt',
  ]);
}

async function run(flags: Flags): Promise<void> {
  const request = await requestOf(flags);
  const print = printerFor(flags);
  const progress = new Progress('puzzles');
  let next = request.index;
  let timedOut = false;
  // A handler runs only between writes, so no record is cut.
  const interrupt = (): void => {
    progress.stop();
    notice(`Interrupted. ${howToGoOn(request, next)}`);
    // A picture that is half written is first removed, by the next listener.
    process.nextTick(() => process.exit(INTERRUPTED));
  };
  process.once('SIGINT', interrupt);
  try {
    for await (const made of madeShards(request, flags.jobs)) {
      for (const record of made.records) {
        print(flags.images === undefined ? record : await withPicture(record, flags));
        next++;
      }
      flush();
      // On a terminal, the puzzles show the progress themselves.
      if (!stdoutIsTerminal) progress.update(next - request.index, request.count);
      if (made.refusal) throw new HanoriError(made.refusal.code, made.refusal.reason);
      timedOut = made.timedOut;
      if (timedOut) break;
    }
  } finally {
    process.off('SIGINT', interrupt);
    progress.stop();
  }
  if (!timedOut) return;
  const advice =
    'There may be no such puzzle: ask for less or for another grade, or raise --timeout';
  notice(`The time ran out on puzzle ${next - 1}, so the run stops there. ${advice}.`);
  raiseStatus(OUT_OF_TIME);
}

/** `9`, `4-10` or `4,6,8`, and after an `x` the same for the columns. */
function parseSides(text: string): Sides {
  const [rows, cols, more] = text.split(/[x×]/i);
  if (more !== undefined || ![rows, cols ?? rows].every((sides) => /^\d[\d, –-]*$/.test(sides))) {
    throw new HanoriError(
      'usage',
      `A size is like 9, 8x12 (rows first) or 4-10, not ${quote(text)}.`,
    );
  }
  const parse = parseSizes('The side of a puzzle to generate', 1, LIMITS.hitoriHumanSide);
  return { rows: parse(rows), cols: cols === undefined ? undefined : parse(cols) };
}

async function requestOf(flags: Flags): Promise<Shard> {
  const { size, grade, count, start, symmetric, blanks, needs, unsolvable, timeout } = flags;
  const isRange = size && [size.rows, size.cols ?? []].some(({ length }) => length > 1);
  if (isRange && (flags.fill ?? flags.shading) !== undefined) {
    throw new HanoriError('usage', 'A design has one size. Leave --size out.');
  }
  const theme = isRange ? size : await readTheme(flags);
  requireWhole('--start plus --count', start + count, 0);
  const options = { grade, symmetric, blanks, needs, unsolvable, timeout, ...runOptionsOf(flags) };
  return { ...options, ...theme, seed: seedOrNew(flags.seed) };
}

/** What `--fill` and `--shading` give, and the size, which either of them may show. */
async function readTheme({
  size,
  fill: path,
  shading,
  shaded,
}: Flags): Promise<Pick<Shard, 'rows' | 'cols' | 'fill' | 'shading'>> {
  const puzzle = path === undefined ? undefined : (await readOnePuzzle(path)).puzzle;
  const fill = puzzle && toGrid(puzzle);
  const asked = size && { rows: size.rows[0], cols: (size.cols ?? size.rows)[0] };
  const sizeFor = (drawn?: typeof asked) => {
    const sides = asked ?? puzzle ?? drawn;
    if (!sides) throw new HanoriError('usage', 'Give the size, as in --size 9 or --size 8x12.');
    requireSides(sides.rows, sides.cols, 'generate', LIMITS.hitoriHumanSide);
    return { rows: sides.rows, cols: sides.cols };
  };
  if (shading === undefined) return { ...sizeFor(), fill };
  // The reader of marks is large, and would slow every start.
  const { readShading } = await import('./shading.js');
  return { ...readShading(shading, puzzle, shaded, sizeFor), fill };
}

async function withPicture(record: string, flags: Flags): Promise<string> {
  const made: Generated = JSON.parse(record);
  return JSON.stringify({ ...made, image: await imageOf('hitori', made.grid, flags) });
}

/** Prints a JSON record as asked: by default a board on a terminal, and plain text elsewhere. */
function printerFor({ json, to }: Flags): (record: string) => void {
  if (json || to === 'json') return (record) => write(`${printable(record)}\n`);
  const writePuzzle = to || !stdoutIsTerminal ? puzzleWriter(to ?? 'text') : undefined;
  return (record) => {
    const { id, grid }: Generated = JSON.parse(record);
    if (!grid) return;
    if (writePuzzle) return writePuzzle(fromGrid(grid), { id });
    startReport(id);
    write(drawBoard(fromGrid(grid)));
  };
}
