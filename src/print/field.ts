import { type ErrorCode, HanoriError } from '../core/errors.js';
import { printable } from '../core/text.js';

/** The way to a value in a recipe or in the options, such as `['chapters', 0, 'size']`. */
export type Field = readonly (string | number)[];

/** A fault in one value. A form shows `sentence` beside `field`. */
export class FieldError extends HanoriError {
  constructor(
    code: ErrorCode,
    readonly field: Field,
    readonly sentence: string,
    reason = `${keyOf(field)}: ${sentence}`,
  ) {
    super(code, reason);
  }
}

/**
 * Runs `job`, and starts the message of its error with the key of the recipe that caused it.
 * `source` is the file or the puzzle that the key gave.
 */
export function atKey<Result>(field: Field, job: () => Result, source?: string): Result {
  try {
    return job();
  } catch (error) {
    throw withKey(error, field, source);
  }
}

export function withKey(error: unknown, field: Field, source?: string): unknown {
  if (!(error instanceof HanoriError)) return error;
  // A failure to read names its file already.
  const { code, message } = source && error.code !== 'io' ? error.within({ source }) : error;
  return new FieldError(code, field, message);
}

/** The same for an option, which its messages name in their own words. */
export function atOption<Result>(name: string, job: () => Result): Result {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof HanoriError)) throw error;
    throw new FieldError(error.code, [name], error.message, error.message);
  }
}

/** `chapters[0].size`. */
function keyOf(field: Field): string {
  const steps = field.map((key) => (typeof key === 'number' ? `[${key}]` : `.${printable(key)}`));
  return steps.join('').slice(1);
}
