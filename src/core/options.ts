import leven from 'leven';
import { HanoriError } from './errors.js';
import { listed, quote } from './text.js';

type Kind = 'string' | 'number' | 'boolean' | 'function';

/**
 * Every option of a function, with what `typeof` may say of it. `any` leaves the value to the
 * function's own check. An option that is added to the type must be added here, or it will not compile.
 */
export type OptionKinds<Options> = { readonly [Name in keyof Options]-?: readonly Kind[] | 'any' };

/**
 * Guards a published function: a misspelt option must not give a result for the default.
 * `carried` names fields that may ride along unread, such as the `id` of a generated task.
 */
export function checkOptions<Options extends object>(
  options: Options,
  kinds: NoInfer<OptionKinds<Options>>,
  carried: readonly string[] = [],
): void {
  const known: Readonly<Record<string, readonly Kind[] | 'any'>> = kinds;
  if (!isRecord(options)) {
    throw new HanoriError('usage', `Options are an object: { ${Object.keys(known).join(', ')} }.`);
  }
  for (const name of Object.keys(options)) {
    const value = options[name];
    if (value === undefined || carried.includes(name)) continue;
    if (!Object.hasOwn(known, name)) throw unknownOption(name, Object.keys(known));
    const allowed = known[name];
    // A switch that is `null` is off.
    const kind = value === null ? 'boolean' : (typeof value as Kind);
    if (allowed !== 'any' && !allowed.includes(kind)) {
      throw new HanoriError('usage', `The option "${name}" must be a ${allowed.join(' or a ')}.`);
    }
  }
}

function unknownOption(name: string, names: readonly string[]): HanoriError {
  const typed = name.slice(0, 40).toLowerCase();
  // Edits beyond the gap in length count double, so "columns" is nearer to "cols" than to "count".
  const distance = (known: string): number =>
    2 * leven(typed, known.toLowerCase()) - Math.abs(typed.length - known.length);
  const [nearest, ...others] = names.toSorted((a, b) => distance(a) - distance(b));
  const rest = others.length > 0 ? ` Other options: ${listed(others.sort())}.` : '';
  return new HanoriError(
    'usage',
    `There is no option ${quote(name)}. The nearest is "${nearest}".${rest}`,
  );
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
