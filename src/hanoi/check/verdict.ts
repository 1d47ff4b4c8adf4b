import { plural } from '../../core/text.js';
import type { Fault } from '../rules.js';
import type { Break, MoveList } from './move-list.js';
import type { Replay } from './replay.js';

export const VERDICTS = ['solved', 'unfinished', 'illegal', 'truncated', 'unreadable'] as const;

/** The first thing that goes wrong decides it. */
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  readonly verdict: Verdict;
  /** The cause of the verdict, in words. */
  readonly reason: string;
  /** The first illegal move, by its number and its line. */
  readonly fault: (Fault & { readonly move: number; readonly line: number }) | null;
}

export function judge(text: string, list: MoveList, replay: Replay): Judgement {
  const { legalMoves, fault, broken } = replay;
  const made = plural(legalMoves, 'move');
  if (!fault && broken) return judgeBreak(text, broken);
  if (!fault && replay.atGoal)
    return { verdict: 'solved', reason: `The goal is reached in ${made}.`, fault };
  const suggested = list.suggested.get(legalMoves);
  if (suggested) return judgeBreak(text, suggested);
  if (fault) {
    const [move, line] = [legalMoves + 1, lineAt(text, list.offset(legalMoves))];
    const reason = `Move ${move}, on line ${line}, breaks a rule. ${fault.text}`;
    return { verdict: 'illegal', reason, fault: { move, line, ...fault } };
  }
  if (list.announced !== null && list.announced > legalMoves) {
    return judgeBreak(text, { kind: 'cut', after: legalMoves, offset: list.end });
  }
  const reason = `The goal is not reached after ${plural(legalMoves, 'legal move')}.`;
  return { verdict: 'unfinished', reason, fault };
}

function judgeBreak(text: string, { kind, after, offset }: Break): Judgement {
  const line = lineAt(text, offset);
  if (kind === 'garbled') {
    return {
      verdict: 'unreadable',
      reason: `Move ${after + 1}, on line ${line}, cannot be read.`,
      fault: null,
    };
  }
  const what = kind === 'cut' ? 'is cut off' : 'leaves moves out';
  const reason = `The answer ${what} on line ${line}, after ${plural(after, 'legal move')}.`;
  return { verdict: 'truncated', reason, fault: null };
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
