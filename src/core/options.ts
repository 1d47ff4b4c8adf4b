import { HanoriError } from './errors.js';

type Kind = 'string' | 'number' | 'boolean' | 'function';

/** Throws unless `options` is an object in which each named option is absent or of a listed kind. */
export function requireOptions(options: unknown, kinds: Record<string, readonly Kind[]>): void {
  requireOptionsObject(options, `{ ${Object.keys(kinds).join(', ')} }`);
  for (const [name, allowed] of Object.entries(kinds)) {
    const value = (options as Record<string, unknown>)[name];
    if (value !== undefined && !allowed.includes(typeof value as Kind)) {
      throw new HanoriError('usage', `The option "${name}" must be a ${allowed.join(' or a ')}.`);
    }
  }
}

export function requireOptionsObject(options: unknown, example: string): void {
  if (!isRecord(options)) {
    throw new HanoriError('usage', `Options are an object, such as ${example}.`);
  }
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
