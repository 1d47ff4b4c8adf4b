// A result as lines for the student. Every report uses these, and they hold no control character.
import { printable, sentences } from '../../../core/text.js';
import { t as grading } from '../../../messages/grading.js';
import { t } from '../../../messages/testing.js';
import { drawPosition } from '../drawing.js';
import type { Result, SizeResult } from './result.js';

/** The bar keeps a program's own words from passing for ours, or for a command to a CI server. */
const cited = (line: string): string => `  | ${printable(line)}`;

export function headline({ passed, sizes }: Result): string {
  const passes = sizes.filter((size) => size.passed).length;
  return passed ? t.passed({ sizes: passes }) : t.failed({ passed: passes, sizes: sizes.length });
}

/** What a pass does not prove. */
export function caveats({ passed, isGoalGuessed }: Result): string[] {
  return passed && isGoalGuessed ? [t.anyGoal()] : [];
}

/** What is known of the program as a whole. */
export function diagnosis(result: Result): string[] {
  const { mistake, sizes } = result;
  if (mistake) {
    const fixes = (mistake.lines ?? []).flatMap(({ faulty, right }) => [
      t.faulty(),
      ...(faulty.length > 0 ? faulty : [t.leftOut()]).map(cited),
      t.right(),
      cited(right),
    ]);
    return [mistake.text, ...fixes];
  }
  // One size that passes is no pattern: nearly every program gets one disk right.
  const passesOnly = (parity: number) =>
    sizes.every(({ disks, passed }) => passed === (disks % 2 === parity)) &&
    sizes.filter(({ passed }) => passed).length > 1 &&
    sizes.some(({ passed }) => !passed);
  return passesOnly(1) ? [t.oddOnly()] : passesOnly(0) ? [t.evenOnly()] : caveats(result);
}

/** Why one size failed. */
export function failure(size: SizeResult): string[] {
  const { verdict, reason, notes, reading, legalMoves, position, faultLine, errors } = size;
  const verdicts = { ...grading.verdict, ...t.verdict };
  const lines = [sentences([verdicts[verdict](), reason]), ...notes].map((line) => printable(line));
  if (reading && (verdict === 'illegal' || verdict === 'unfinished')) {
    const drawing = drawPosition(position).trimEnd().split('\n');
    lines.push('', grading.position({ moves: legalMoves }), ...drawing);
    if (faultLine) lines.push(t.badMove(), cited(faultLine));
  }
  if (verdict === 'unreadable') lines.push(t.howToPrint());
  if (errors.length > 0) lines.push(t.errors(), ...errors.map(cited));
  return lines;
}

/** The headline, the mistake, and the smallest size that fails. */
export function feedback(result: Result): string[] {
  const first = result.sizes.find(({ passed }) => !passed);
  const title = `${printable(result.id)}: ${headline(result)}`;
  return first
    ? [title, ...diagnosis(result), '', t.smallest(first), ...failure(first)]
    : [title, ...caveats(result)];
}
