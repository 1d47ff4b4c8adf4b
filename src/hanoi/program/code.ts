import { HanoriError } from '../../core/errors.js';
import { LIMITS, requireWhole } from '../../core/limits.js';
import { checkOptions } from '../../core/options.js';
import { listed } from '../../core/text.js';
import type { LineName } from './run.js';
import { LANGUAGES, type Language, PLAIN, WITH_CLASSES } from './sources.js';

export interface CodeOptions {
  readonly language: Language;
  /** The object-oriented form, with `Tower` and `Hanoi` classes. C has structs. */
  readonly classes?: boolean;
  /** How many disks the program moves: 3 unless told. */
  readonly disks?: number;
}

export interface SourceLine {
  readonly text: string;
  /** Only a line at which a run can stop has a name. */
  readonly name?: LineName;
}

/**
 * The textbook recursive program, which prints the moves from peg A to peg C.
 *
 * @example
 * code({ language: 'python' }); // 'def hanoi(n, source, target, spare):\n...'
 */
export function code(options: CodeOptions): string {
  checkOptions(options, { language: ['string'], classes: ['boolean'], disks: ['number'] });
  const { language, classes = false, disks = 3 } = options;
  requireLanguage(language);
  requireWhole('The number of disks', disks, 1, LIMITS.hanoiProgramDisks);
  return sourceLines({ language, classes, disks })
    .map(({ text }) => `${text}\n`)
    .join('');
}

export function requireLanguage(language: Language): void {
  if (!LANGUAGES.includes(language)) {
    throw new HanoriError('usage', `The language must be ${listed(LANGUAGES, 'or')}.`);
  }
}

export function sourceLines({ language, classes, disks }: Required<CodeOptions>): SourceLine[] {
  const source = (classes ? WITH_CLASSES : PLAIN)[language].replace('DISKS', String(disks));
  return source.split('\n').map((line) => {
    const [text, name] = line.split(/ @(?=\w+$)/);
    return { text, name: name as LineName | undefined };
  });
}
