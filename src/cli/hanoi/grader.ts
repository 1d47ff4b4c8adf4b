import { HanoriError } from '../../core/errors.js';
import { sentences } from '../../core/text.js';
import { type Checked, type CheckOptions, type CheckTask, check } from '../../hanoi/index.js';
import { ifProgram, puzzleToCheck, statedTask, VERDICTS } from '../../hanoi/internal.js';
import { t } from '../../messages/grading.js';
import { csvRow } from '../csv.js';
import { type Grader, numberIn } from '../grading.js';
import { write } from '../output.js';

const COLUMNS =
  'id verdict passed reward moves legalMoves excess remaining firstWasted line reason notes mistake'.split(
    ' ',
  );

/** `defaults` fills in what a record leaves out of its task. */
export function graderOf(defaults: CheckTask, options: CheckOptions): Grader<Checked> {
  return {
    shape: 'A record is like {"id": "ann", "disks": 3, "response": "A->C, ..."}.',
    verdicts: VERDICTS,
    sizeTitle: 'disks',
    grade(fields, response) {
      const pegNames = (fields.pegNames ?? options.pegNames) as CheckOptions['pegNames'];
      const pattern = (fields.pattern ?? options.pattern) as CheckOptions['pattern'];
      const report = check(taskIn(fields, defaults), response, { ...options, pegNames, pattern });
      return { report, size: String(report.position.flat().length), passed: report.passed };
    },
    nameTask(fields) {
      const task = taskIn(fields, defaults);
      const { start, goal, pegs, graph } = puzzleToCheck(task, {});
      return [start, task.to === 'any' ? 'any' : goal, pegs, graph.pairs].join(' ');
    },
    details: ({ excess, firstWasted, reading, legalMoves, mistake }) => [
      ...(excess ? [t.brief.excess({ moves: `${excess}` })] : []),
      ...(firstWasted === null ? [] : [t.brief.firstWasted({ move: firstWasted })]),
      ...(reading && reading.moves !== legalMoves ? [t.brief.read(reading)] : []),
      ...(mistake ? [ifProgram(mistake.text)] : []),
    ],
  };
}

export function taskIn(fields: Readonly<Record<string, unknown>>, defaults: CheckTask): CheckTask {
  const own = statedTask({ ...fields, disks: numberIn(fields.disks), pegs: numberIn(fields.pegs) });
  const { variant, allow } = own.variant || own.allow ? own : defaults;
  const { pegs, from, to } = defaults;
  if (own.start || own.goal) return { variant, allow, ...own };
  return { ...(own.disks === undefined ? defaults : { pegs, from, to }), variant, allow, ...own };
}

/** Starts a gradebook, and returns the function that prints a row of it. */
export function gradebook(): (id: string, result: Checked | HanoriError) => void {
  write(csvRow(COLUMNS));
  return (id, result) => {
    const row: Record<string, unknown> = { id, ...cellsOf(result) };
    write(csvRow(COLUMNS.map((column) => row[column])));
  };
}

function cellsOf(result: Checked | HanoriError): object {
  if (result instanceof HanoriError)
    return { verdict: 'error', passed: false, reason: result.message };
  const { reading, fault, notes, mistake } = result;
  const moves = reading?.moves ?? 0;
  return { ...result, moves, line: fault?.line, notes: sentences(notes), mistake: mistake?.code };
}
