import { HanoriError } from '../core/errors.js';
import { quote } from '../core/text.js';
import { notice, writeJson } from './output.js';

export const YES = 0;
export const NO = 1;
export const BAD_INPUT = 2;
export const OUT_OF_TIME = 3;
/** As a shell reports Ctrl-C. */
export const INTERRUPTED = 130;

/** A run exits with the highest status that any of its records had. */
export function raiseStatus(status: number): void {
  if (status > YES && status > Number(process.exitCode ?? YES)) process.exitCode = status;
}

export function statusOf({ code }: HanoriError): number {
  if (code === 'impossible') return NO;
  return code === 'timeout' ? OUT_OF_TIME : BAD_INPUT;
}

/** Says what went wrong in one line. HANORI_DEBUG adds the stack of an unexpected error. */
export function reportFailure(error: unknown): void {
  if (error instanceof HanoriError) {
    notice(error.message);
    raiseStatus(statusOf(error));
    return;
  }
  if (process.env.HANORI_DEBUG) console.error(error);
  notice(`Internal error, please report it (HANORI_DEBUG=1 shows where): ${String(error)}`);
  raiseStatus(BAD_INPUT);
}

/** Reports a record's failure in its place: as a JSON line under `--json`, else as a notice. */
export function reportRecord(
  id: string | number | undefined,
  error: HanoriError,
  { json }: { readonly json?: boolean },
): void {
  raiseStatus(statusOf(error));
  if (json) writeJson({ id, error: { code: error.code, message: error.message } });
  else notice(id === undefined ? error.message : `${quote(String(id))}: ${error.message}`);
}
