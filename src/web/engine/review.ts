// Grades written moves of the Towers, and words what their replay says.

import { HanoriError } from '../../core/errors.js';
import { sentences } from '../../core/text.js';
import { type AnyTask, type Checked, check, hint, type Move } from '../../hanoi/index.js';
import {
  examine,
  ifProgram,
  largestDiffering,
  named,
  pegName,
  toPosition,
  toPuzzle,
} from '../../hanoi/internal.js';
import { t as towers } from '../../messages/towers.js';
import { t } from '../../messages/towers-review.js';
import type { Message } from '../ui/Card.js';
import { textOf } from './files.js';
import { type Frame, firstFrame } from './towers.js';

const MOST_MOVES_SHOWN = 10_000;
const LONGEST_LINE_QUOTED = 80;
/** Finding the first wasted move may need a search, which must not hold up the verdict for long. */
const WASTE_SEARCH = { timeout: 5 };
/** Of a check with another number of disks, only the verdict is used. */
const VERDICT_ONLY = { timeout: 0.01 };

/** What is said of written moves. */
export interface Review {
  /** The verdict in a few words. */
  readonly summary: string;
  /** What to say at some frames, in place of the next move. */
  readonly remarks: ReadonlyMap<number, Remark>;
  /** The id of the program's mistake, if the recursion view can show its line. */
  readonly faultyProgram?: string;
}

interface Remark extends Message {
  /** For the button that goes to its frame. */
  readonly label: string;
  /** The wasted or illegal move, to show on the pegs. */
  readonly mistake?: Pick<Move, 'from' | 'to'> | null;
}

type Reviewed = { frames: Frame[]; start: number; review: Review };

/** A single answer that cannot be checked is an error. Among many, it keeps its place. */
export function reviewAll(
  task: AnyTask,
  answers: readonly (string | File)[],
  mostDisks: number,
): (Reviewed & { title: string })[] {
  return answers.map((answer) => {
    const title = typeof answer === 'string' ? towers.check.yours() : answer.name;
    try {
      return { title, ...reviewOf(task, textOf(answer), mostDisks) };
    } catch (error) {
      if (answers.length === 1) throw error;
      const { message: text } = error as Error;
      const remark: Remark = { tone: 'bad', title: t.notChecked(), label: t.verdict(), text };
      const review = { summary: remark.title, remarks: new Map([[0, remark]]) };
      return { title, frames: [firstFrame(task)], start: 0, review };
    }
  });
}

/** Opens on the position before the move that breaks a rule, or else before the first wasted one. */
function reviewOf(task: AnyTask, text: string, mostDisks: number): Reviewed {
  const { report, replay, mistakeId } = examine(task, text, WASTE_SEARCH);
  const { verdict, reason, legalMoves: last, firstWasted, excess, fault } = report;
  // Here a list for quite another size means that the number of disks was not set.
  const mistake = report.mistake?.code === 'fixed-size' ? null : report.mistake;
  if (!replay && !mistake) throw new HanoriError('syntax', t.howToWrite({ reason }));
  if (last > MOST_MOVES_SHOWN)
    throw new HanoriError('limit', t.tooLong({ most: MOST_MOVES_SHOWN, reason }));
  const { pegs, start } = toPuzzle(task);
  const placements = Array.from({ length: last + 1 }, (_, at) => replay?.placementAfter(at));
  const frames = placements.map((now = start, at) => frameOf(now, placements[at + 1] ?? now, pegs));

  const goal = task.to ?? pegName(pegs - 1);
  const peg = wrongPegOf(report);
  const disks = verdict === 'solved' || task.start ? null : towerSolvedBy(task, text, mostDisks);
  const ending = peg ? t.wrongPeg({ peg, goal }) : t.endings[verdict]({ number: last + 1 });
  // A move that is illegal only as it was read accuses nobody.
  const refused = verdict === 'illegal' ? replay?.refused : null;
  const remarks = new Map<number, Remark>().set(last, {
    tone: verdict === 'solved' ? 'good' : 'bad',
    title: ending,
    label: t.verdict(),
    mistake: refused && { from: pegName(refused.from), to: pegName(refused.to) },
    text: paragraphOf(
      disks && t.solves({ disks }),
      reason,
      fault && quoteLine(text, fault.line),
      excess && t.excess({ moves: excess }),
      mistake ? ifProgram(mistake.text) : countsOf(report),
      ...report.notes,
    ),
  });
  if (firstWasted !== null) {
    const { position, next: wasted } = frames[firstWasted - 1];
    const better = hint({ ...task, start: position }, WASTE_SEARCH).next;
    const moves = [wasted && t.made(wasted), better && t.better(better)];
    remarks.set(firstWasted - 1, {
      tone: 'bad',
      title: t.wasted({ number: firstWasted }),
      label: t.wastedMove(),
      mistake: wasted,
      text: paragraphOf(...moves, countsOf(report), t.ending({ ending })),
    });
  }

  const counted = excess ? t.withExcess({ ending, moves: excess }) : ending;
  const summary = disks ? t.butSolves({ ending, disks }) : counted;
  // A stack overflow has no one line, and the listing's own goal is C.
  const code = mistake?.code;
  const hasLine = code && code !== 'endless' && (code !== 'wrong-goal' || goal === 'C');
  const review = { summary, remarks, faultyProgram: hasLine ? mistakeId : undefined };
  const opensAtEnd = firstWasted === null || verdict === 'illegal' || mistake || disks || peg;
  return { frames, start: opensAtEnd ? last : firstWasted - 1, review };
}

function frameOf(now: Uint8Array, then: Uint8Array, pegs: number): Frame {
  const disk = largestDiffering(now, then);
  const next = disk > 0 ? named({ disk, from: now[disk - 1], to: then[disk - 1] }) : null;
  return { position: toPosition(now, pegs), next };
}

/** The peg that holds the whole tower, when the moves end there and it is not the goal. */
function wrongPegOf({ verdict, position, legalMoves }: Checked): string | null {
  const taken = position.flatMap((stack, peg) => (stack.length > 0 ? pegName(peg) : []));
  return verdict === 'unfinished' && legalMoves > 0 && taken.length === 1 ? taken[0] : null;
}

/** Another height of tower that the moves would solve. */
function towerSolvedBy(task: AnyTask, text: string, mostDisks: number): number | null {
  for (let disks = 1; disks <= mostDisks; disks++) {
    if (check({ ...task, disks }, text, VERDICT_ONLY).verdict === 'solved') return disks;
  }
  return null;
}

function quoteLine(text: string, number: number): string {
  const whole = (text.split(/\r\n?|\n/, number)[number - 1] ?? '').trim();
  const line =
    whole.length > LONGEST_LINE_QUOTED ? `${whole.slice(0, LONGEST_LINE_QUOTED)}…` : whole;
  return line && t.line({ line });
}

function countsOf({ reading, shortest, basis }: Checked): string {
  const moves = reading?.moves ?? 0;
  return shortest === null ? t.read({ moves }) : t.readOf({ moves, shortest, basis: `${basis}` });
}

function paragraphOf(...said: unknown[]): string {
  return sentences(said.filter(Boolean) as string[]);
}
