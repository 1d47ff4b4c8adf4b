// `check --summary`: a row for each group of records, as a table, JSON or CSV.
import { type Command, Option } from 'commander';
import { HanoriError } from '../core/errors.js';
import { printable, quote } from '../core/text.js';
import type { Score, ScoreboardOptions } from '../research/index.js';
import { csvRow } from './csv.js';
import { notice, write, writeJson } from './output.js';
import { parseSizes } from './sizes.js';
import { aligned } from './summary.js';

export interface ScoreFlags extends ScoreboardOptions {
  readonly summary?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const LARGEST_K = 1_000_000;

/** A command that has `--csv` already prints its results so too. */
export function addScoreOptions(command: Command): Command {
  const hasCsv = command.options.some(({ long }) => long === '--csv');
  const ofSummary = (flags: string, about: string): Option =>
    new Option(flags, about).implies({ summary: true });
  const parseFields = (text: string, earlier: string[] = []) =>
    earlier.concat(text.split(',').map((name) => name.trim()));
  const by = ofSummary('--by <fields>', 'group the summary on these fields: model,size');
  const k = ofSummary('--k <numbers>', 'the k of pass@k: 1,4 (default: 1)');
  command
    .option('--summary', 'with --batch, print pass@k for each group in place of the results')
    .addOption(by.argParser(parseFields))
    .addOption(k.argParser(parseSizes('--k', 1, LARGEST_K)));
  if (!hasCsv) command.addOption(ofSummary('--csv', 'print the summary as CSV').conflicts('json'));
  return command.hook('preAction', () => {
    const { summary, batch } = command.opts();
    if (summary && batch === undefined)
      throw new HanoriError('usage', 'A summary needs --batch FILE.');
  });
}

export function printScores(scores: readonly Score[], { json, csv }: ScoreFlags): void {
  if (scores.length === 0) return;
  const [by, ks] = [scores[0].group, scores[0].passAt].map(Object.keys);
  for (const name of by.filter((name) => scores.every(({ group }) => group[name] === null))) {
    notice(`No record has the field ${quote(name)}.`);
  }
  const heads = [...by, 'tasks', 'answers'];
  const passHeads = ks.map((k) => `pass@${k}`);
  const labels = ({ group }: Score): unknown[] => by.map((name) => group[name]);
  if (json) for (const score of scores) writeJson(score);
  else if (csv) {
    write(csvRow([...heads, 'passed', 'unreadable', 'meanReward', ...passHeads, 'low', 'high']));
    for (const score of scores) {
      const { tasks, answers, passed, unreadable, meanReward, passAt, interval } = score;
      const counts = [tasks, answers, passed, unreadable, meanReward];
      write(csvRow([...labels(score), ...counts, ...Object.values(passAt), ...interval]));
    }
  } else {
    const rows = scores.map((score) => [...labels(score).map(labelOf), ...figuresOf(score)]);
    const head = [...heads.map(printable), 'unreadable', 'reward', ...passHeads, '95% for pass@1'];
    write(`${aligned([head, ...rows]).join('\n')}\n`);
  }
}

function labelOf(value: unknown): string {
  if (value === null) return '-';
  return printable(typeof value === 'string' ? value : JSON.stringify(value));
}

function figuresOf({ tasks, answers, unreadable, meanReward, passAt, interval }: Score): string[] {
  const percent = (share: number | null): string =>
    share === null ? '-' : `${(100 * share).toFixed(1)}%`;
  const counts = [`${tasks}`, `${answers}`, percent(unreadable / answers), meanReward.toFixed(3)];
  return [...counts, ...Object.values(passAt).map(percent), interval.map(percent).join(' to ')];
}
