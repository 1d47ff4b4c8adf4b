import { accessSync, constants } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { limitFunction } from 'p-limit';
import { HanoriError } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import type { Language } from '../../../hanoi/index.js';
import { LANGUAGES, puzzleToCheck } from '../../../hanoi/internal.js';
import { t } from '../../../messages/testing.js';
import { addExamples } from '../../command.js';
import { NO, raiseStatus, reportRecord } from '../../exit.js';
import { matchingPaths } from '../../input.js';
import { jobsOption, timeoutOption } from '../../options.js';
import { flush, notice } from '../../output.js';
import { parseSizes } from '../../sizes.js';
import { systemReason } from '../../system-errors.js';
import { addCheckFlags, type CheckFlags, checkOptionsOf, TO_HELP } from '../check-flags.js';
import { addTaskFlags, taskOf } from '../task.js';
import { REPORTS } from './reports.js';
import { type Result, resultOf, type SizedRun } from './result.js';
import { notStarted, type Run, type RunLimits, Runner } from './runner.js';
import { hasFilledStack } from './stack.js';

interface Flags extends CheckFlags {
  readonly disks?: readonly number[];
  readonly each?: readonly string[];
  readonly jobs: number;
  readonly csv?: boolean;
  readonly report?: 'junit' | 'tap' | 'gradescope';
  readonly showFix?: Language;
}

const USUAL_SIZES = [1, 2, 3, 4, 5, 6];
const USUAL_SECONDS = 10;
/** Room for a stack that overflows as it prints, and for a picture of the pegs after each move. */
const FLOOD = { bytes: 4 * 2 ** 20, perMove: 1024 };

export function define(command: Command): void {
  const seconds = timeoutOption().default(USUAL_SECONDS);
  seconds.description = 'time allowed for each run';
  const jobs = jobsOption();
  jobs.description = 'runs at once; the output stays the same';
  command
    .usage('[options] -- <command...>')
    .description(
      'Run a program for several sizes, grade each run and name its mistake. This is no sandbox: the program can do all that you can.',
    )
    .argument('<command...>', 'run with no shell; {n} is the number of disks, also sent as input')
    .option(
      '--disks <sizes>',
      'a range or a list (default: 1-6)',
      parseSizes('--disks', 1, LIMITS.hanoiTestDisks),
    )
    .option('--each <files...>', 'test one program for each file, which replaces {file}')
    .addOption(seconds)
    .addOption(jobs)
    .addOption(
      new Option('--show-fix [language]', 'show the faulty line and the right one')
        .choices(LANGUAGES)
        .preset('python'),
    )
    .addOption(new Option('--csv', 'print a gradebook, one row a program').conflicts('json'))
    .addOption(
      new Option('--report <format>', 'print a report for a course platform')
        .choices(['junit', 'tap', 'gradescope'])
        .conflicts(['json', 'csv']),
    );
  addCheckFlags(addTaskFlags(command, TO_HELP)).action(run);
  addExamples(command, [
    'hanori hanoi test -- node examples/class/ana.cjs',
    'hanori hanoi test --disks 1-4 --csv --each examples/class/*.cjs -- node {file}',
  ]);
}

async function run(words: string[], flags: Flags): Promise<void> {
  const files = flags.each?.flatMap((file) => matchingPaths(file));
  if (words.some((word) => word.includes('{file}')) !== (files !== undefined)) {
    throw new HanoriError('usage', '--each and {file} go together: --each *.py -- python3 {file}');
  }
  const task = taskOf(undefined, flags);
  const options = { ...checkOptionsOf(flags), timeout: undefined };
  const hasPosition = (task.start ?? task.goal) !== undefined;
  const sizes =
    flags.disks?.toSorted((a, b) => a - b) ??
    (hasPosition ? [puzzleToCheck(task, options).start.length] : USUAL_SIZES);
  const limits = sizes.map((disks) => {
    const { graph } = puzzleToCheck({ ...task, disks }, options);
    const bytes = FLOOD.bytes + FLOOD.perMove * (graph.isComplete ? 2 : 3) ** disks;
    return { seconds: flags.timeout, bytes: Math.min(bytes, LIMITS.recordBytes) };
  });

  const runner = new Runner();
  const runOnce = limitFunction(
    async (file: string | undefined, disks: number, limits: RunLimits): Promise<SizedRun> => {
      const command = commandFor(words, disks, file);
      const start = (words: readonly string[]) => runner.run(words, `${disks}\n`, limits);
      const run = unreadable(file) ?? (await start(command));
      return { ...run, disks, limits, overflows: await hasFilledStack(run, command, start) };
    },
    { concurrency: flags.jobs },
  );
  const pending = (files ?? [undefined]).map(async (file) => {
    const runs = await Promise.all(sizes.map((disks, at) => runOnce(file, disks, limits[at])));
    return resultOf(file ?? words.join(' '), runs, task, options, flags.showFix);
  });

  let passes = 0;
  async function* results(): AsyncGenerator<Result> {
    for (const promise of pending) {
      flush();
      const { error, ...result } = await promise;
      if (error) reportRecord(files && result.id, error, flags);
      // A gradebook or a course platform needs a result even for a program that never started.
      if (!error || flags.csv || flags.report) yield result;
      if (result.passed) passes++;
      else raiseStatus(NO);
    }
  }
  await REPORTS[flags.report ?? (flags.json ? 'json' : flags.csv ? 'csv' : 'text')](results());
  if (pending.length > 1) notice(t.summary({ passed: passes, programs: pending.length }));
}

/** An interpreter would report a missing file as a crash, and the student would get the blame. */
function unreadable(file: string | undefined): Run | undefined {
  try {
    if (file !== undefined) accessSync(file, constants.R_OK);
    return undefined;
  } catch (error) {
    return notStarted(`Cannot read ${file}: ${systemReason(error)}.`);
  }
}

function commandFor(words: readonly string[], disks: number, file = ''): string[] {
  return words.map((word, index) => {
    // A bare name would be looked for on the PATH, and one that starts with "-" taken for an option.
    const isMisread = word.startsWith('{file}') && (index === 0 || file.startsWith('-'));
    const path = isMisread ? resolve(file) : file;
    return word.replace(/\{n\}|\{file\}/g, (slot) => (slot === '{n}' ? String(disks) : path));
  });
}
