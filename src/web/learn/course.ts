import * as v from 'valibot';
import { opening } from '../../core/intl.js';
import { TECHNIQUES, techniqueTitle } from '../../hitori/internal.js';
import { t as common } from '../../messages/common.js';
import { Whole } from '../storage/history.js';
import { Saved } from '../storage/saved.js';
import { LESSON_PARTS } from '../ui/route.js';

export const RULES = 'rules';

/** The names of the lessons, in order. Each technique is one. */
export const COURSE: readonly string[] = [RULES, ...TECHNIQUES.map(({ name }) => name)];

/** A lesson, and one of its parts. */
export interface Place {
  readonly name: string;
  readonly part: string;
}

export const DRILLS_TO_PASS = 3;

type Passes = Record<string, number>;

/** The larger of each count. A sum would grow each time that a file is imported. */
function merge(mine: Passes, imported: Passes): Passes {
  const higher = Object.entries(imported).filter(([name, count]) => count > (mine[name] ?? 0));
  return { ...mine, ...Object.fromEntries(higher) };
}

/** By lesson: how many drills were answered at the first try with no hint. The rules are one drill. */
const passes = new Saved<Passes>('lessons', v.record(v.string(), Whole), {}, { version: 1, merge });

export function partsOf(lesson: string): readonly string[] {
  return lesson === RULES ? ['1', '2', '3', 'solve'] : LESSON_PARTS;
}

export function titleOf(lesson: string): string {
  return lesson === RULES ? common.rules() : opening(techniqueTitle(lesson));
}

export function passesOf(lesson: string): number {
  return passes.value[lesson] ?? 0;
}

export function notePass(lesson: string): void {
  passes.update((old) => ({ ...old, [lesson]: (old[lesson] ?? 0) + 1 }));
}

export function isLearned(lesson: string): boolean {
  return passesOf(lesson) >= (lesson === RULES ? 1 : DRILLS_TO_PASS);
}

export function lessonAfter(lesson: string, by = 1): string | undefined {
  return COURSE[COURSE.indexOf(lesson) + by];
}
