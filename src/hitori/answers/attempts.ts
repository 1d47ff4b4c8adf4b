// Every answer that a text offers, and which of them counts.
import { HanoriError } from '../../core/errors.js';
import { plural } from '../../core/text.js';
import { countLines } from '../../input/answer.js';
import { disowns, EXPLAINS, ILLUSTRATES, isUnfinished, takesBack } from '../../input/moves/cues.js';
import { plainText, SOFT_BREAK } from '../../input/plain-text.js';
import type { Table } from '../paste/table.js';
import type { Puzzle } from '../puzzle.js';
import { type CellList, cellLists, withoutLegend } from './cells.js';
import { plainTables } from './rows.js';
import { cellTexts } from './spellings.js';
import { valuesIn } from './values.js';

/** Rows of cells, a list of cells, or the claim that the puzzle has no solution. */
export type Attempt = {
  readonly line: number;
  /** The text that follows it. */
  readonly sequel?: () => string;
} & (
  | { readonly table: Table; readonly cells?: undefined }
  | { readonly table?: undefined; readonly cells?: CellList }
);

const NO_SOLUTION =
  /\bno (?:valid |possible |such )?solutions?\b|\bno (?:valid|possible|such) shading|\bno shading (?:can|satisf|exists|works)|unsolvable|not solvable|cannot be solved|impossible to solve|unsatisfiable|(?:not|n't) have (?:a|any) (?:valid )?solution/i;
const BARE_CLAIM = /^\W*(?:none|impossible)\W*$/i;
/** "I found no solution" gives up, and "no solution with this cell shaded" is a step. */
const QUALIFIES =
  /\b(?:(?:I|we)\b(?! (?:\w+ ){0,2}(?:conclude|proved?n?|shown?))|(?:if|whether|unless|with|without|where|when|other|besides|except|yet|but|may|might|or|would|could|false|untrue)\b)|\(\d|(?:not|n't) (?:unsolvable|impossible|true)|solutions? (?:is|can|has) (?!possible|exist|be found)/i;
const CLINGO_MODEL = /^Answer: \d+.*\n((?:shaded\(.*\n?)*)/gm;
/** Words that lead from a draft to a later answer. Numbered titles only part a solver's solutions. */
const LEADS_ON =
  /^(?!.*\b(?:solution|answer|model) #?\d).*(?:\p{L}{4}|\p{L}[ ,]+\p{L}|\p{sc=Han}{2})/imu;
/** What follows checks the answer before it, or shows what is not the answer. */
const LOOKS_BACK = new RegExp(
  `${EXPLAINS.source}|${ILLUSTRATES.source}|\\b(?:check|columns|transpos|earlier|previous|would(?: not|n't| fail))`,
  'i',
);
const ANNOUNCES =
  /answer|solution|final|result|correct|updat|again|instead|therefore|thus|hence|puzzle|\bso\b/i;
/** "Actually the answer is": what follows replaces the answer before it. */
const REPLACES =
  /\b(?:actually|hmm|no,|on second thought|scratch that).{0,40}\b(?:answer|solution|grid) (?:is|should be)\b(?! (?:right|correct|valid|unique))/i;
const GIVES_UP = /\bI (?:give up|(?:cannot|can['’]t|am unable to) solve (?:it|this))\W*$/i;
const MOST_RIVALS = 8;

interface Choice {
  readonly attempt: Attempt;
  /** Its place among the `count` answers that the text holds. */
  readonly number: number;
  readonly count: number;
  /** Other attempts that the writer may have meant as the answer. */
  readonly rivals: readonly Attempt[];
  /** The writer takes it back, is cut off while still at work, or gives it to amend earlier rows. */
  readonly isDraft: boolean;
}

/** The answer that counts. Throws if none can be read. */
export function chooseAttempt(text: string, puzzle: Puzzle, isMarked: boolean): Choice {
  const plain = /<t[dh]\b/i.test(text)
    ? text
    : plainText(text.replace(/\\blacksquare/g, '■').replace(/\\square/g, '□')).replaceAll(
        SOFT_BREAK,
        '\n',
      );
  const all = attemptsIn(plain, puzzle).sort((one, other) => one.line - other.line);
  const fits = ({ table }: Attempt) => !table || table.length === puzzle.rows;
  // An answer often follows a copy of its puzzle.
  const copy = cellTexts(puzzle).join('\n');
  const isCopy = ({ table }: Attempt) => table?.flat().join('\n').toLowerCase() === copy;
  const own = all.filter((attempt) => !isCopy(attempt));
  const answers = own.filter(fits);
  const lines = plain.split('\n');
  /** The prose between two attempts. A list or a claim shares its line with its own words. */
  const between = (one: Attempt, other: Attempt) =>
    lines.slice(one.line, other.line - Number(Boolean(other.table))).join('\n');

  let [attempt = all.find(isCopy)] = answers;
  let rivals: Attempt[] = [];
  let [isWithdrawn, isAmendment] = [false, false];
  for (let at = own.indexOf(answers[0]) + 1; attempt && at > 0 && at < own.length; at++) {
    const { table } = own[at];
    // Rows that are as wide as the puzzle, but too few or too many, are an attempt all the same.
    const isUneven = table && table.length > 1 && table.every((row) => row.length === puzzle.cols);
    const prose = between(own[at - 1], own[at]);
    isWithdrawn ||= takesBack(prose) || REPLACES.test(prose);
    if (!fits(own[at]) && !isUneven) continue;
    const lead = prose.trim().split('\n').at(-1) ?? '';
    const isAnnounced = isWithdrawn || ANNOUNCES.test(lead);
    if (!isAnnounced && LOOKS_BACK.test(prose) && listsKeptNumbers(own[at], puzzle)) continue;
    const hasWords = LEADS_ON.test(prose) || !fits(own[at - 1]);
    if (isMarked ? isWithdrawn : hasWords && (isAnnounced || !isExcerpt(own[at], attempt))) {
      // Cells or a claim may only comment on the answer before them.
      const mayComment = table ? !isAnnounced && LOOKS_BACK.test(lead) : !isWithdrawn;
      rivals = mayComment ? [...rivals.slice(-MOST_RIVALS), attempt] : [];
      [attempt, isWithdrawn, isAmendment] = [own[at], false, isExcerpt(own[at], attempt)];
    } else if (hasWords || isBlank(attempt)) rivals.push(own[at]);
  }
  if (attempt && fits(attempt)) {
    const number = answers.indexOf(attempt) + 1;
    const count = answers.length;
    const sequel = answers.at(-1)?.sequel?.() ?? '';
    if (GIVES_UP.test(sequel.slice(-80)) && disowns(sequel))
      throw new HanoriError('invalid', 'The text takes its answer back, and gives up.');
    const isDraft =
      isAmendment || isWithdrawn || disowns(sequel) || (!isMarked && isUnfinished(sequel));
    return { attempt, number, count, rivals: rivals.filter(fits).slice(-MOST_RIVALS), isDraft };
  }
  const found = `The answer has ${plural((attempt ?? all.at(-1))?.table?.length ?? 0, 'row')} of marks`;
  const advice = 'Write a line for each row, with # for shaded and . for kept.';
  throw new HanoriError('invalid', `${found}, but the puzzle has ${puzzle.rows}. ${advice}`);
}

/** Rows that are all one sign, as a program shows before it starts. */
function isBlank({ table }: Attempt): boolean {
  return table?.every((row) => row.every((cell) => cell === table[0][0])) ?? false;
}

/** A check of each row, which gives its kept numbers, and perhaps a tick. */
function listsKeptNumbers({ table }: Attempt, { cols }: Puzzle): boolean {
  const rows = table?.map((row) => row.filter((cell) => !/^[✓✔✅]$/.test(cell))) ?? [];
  const areNumbers = rows.flat().every((cell) => /^[1-9]\d*,?$/.test(cell));
  return areNumbers && rows.some((row) => row.length < cols);
}

/** A list with too few cells to stand for the rows above it. */
function isExcerpt({ cells }: Attempt, { table }: Attempt): boolean {
  return Boolean(cells && table && cells.shaded.length < table.length - 1);
}

function attemptsIn(text: string, puzzle: Puzzle, depth = 0): Attempt[] {
  const models = Array.from(text.matchAll(CLINGO_MODEL), ([, atoms]) => atoms);
  if (models.some(Boolean) || (models.length > 0 && /^SATISFIABLE/m.test(text))) {
    return models.map((atoms) => ({
      line: 1,
      cells: cellLists(atoms, puzzle)[0] ?? { shaded: [], kept: [] },
    }));
  }
  if (/^\W*\[\]\W*$/.test(text)) return [{ line: 1, cells: { shaded: [], kept: [] } }];
  const attempts: Attempt[] = [];
  // What is left of the text once its values have been read, with every line in its place.
  let [rest, from, line] = ['', 0, 1];
  const isRows = (pairs: unknown[]) => puzzle.cols === 2 && pairs.length === puzzle.rows;
  for (const { start, end, answers } of depth > 0 ? [] : valuesIn(text, isRows)) {
    line += countLines(text.slice(from, start)) - 1;
    for (const answer of answers) {
      const inner =
        typeof answer === 'string' ? attemptsIn(answer, puzzle, 1) : [{ table: answer }];
      attempts.push(
        ...inner.map((attempt) => ({ ...attempt, line, sequel: () => text.slice(end) })),
      );
    }
    const breaks = countLines(text.slice(start, end)) - 1;
    rest += `${text.slice(from, start)}value${'\n'.repeat(breaks)}`;
    [from, line] = [end, line + breaks];
  }
  rest = withoutLegend(rest + text.slice(from), puzzle);
  const tables = plainTables(rest, puzzle)
    .filter(({ table }) => !/^r\d+c\d/i.test(table[0]?.join('') ?? ''))
    .map((rows) => ({ ...rows, sequel: () => rest.split('\n').slice(rows.lastLine).join('\n') }));
  const rowLines = tables.filter(
    ({ table }) => table.length === puzzle.rows && table.every((row) => row.length === puzzle.cols),
  );
  [from, line] = [0, 1];
  for (const cells of cellLists(rest, puzzle)) {
    line += countLines(rest.slice(from, cells.start)) - 1;
    from = cells.start;
    // A size header, or `B2` for a shaded 2, belongs to the rows beside it.
    const isAmongRows = rowLines.some((rows) => line >= rows.line && line <= rows.lastLine);
    if (!isAmongRows) attempts.push({ line, cells, sequel: () => rest.slice(cells.end) });
  }
  const cellLines = new Set(attempts.map(({ line }) => line));
  attempts.push(...tables.filter((rows) => rowLines.includes(rows) || !cellLines.has(rows.line)));
  const ending =
    rest
      .trimEnd()
      .replace(/```$/, '')
      .trimEnd()
      .slice(-400)
      .split(/\n\s*\n/)
      .at(-1) ?? '';
  const sentences = ending.split(/[.!?]\s|\n/);
  const claim = sentences.findLastIndex(
    (said) =>
      (NO_SOLUTION.test(said) && !QUALIFIES.test(said)) ||
      (attempts.length === 0 && BARE_CLAIM.test(said)),
  );
  const isClaim = claim >= 0 && !takesBack(sentences.slice(claim + 1).join('\n'));
  const lastLine = countLines(rest.trimEnd());
  const endsWithAnswer = attempts.some(
    ({ line, table }) =>
      line + (table?.length ?? 1) > lastLine && (!table || table.length === puzzle.rows),
  );
  return isClaim && !endsWithAnswer ? [...attempts, { line: lastLine }] : attempts;
}
