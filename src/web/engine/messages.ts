/** A later sentence that names a flag or an option of the library, such as `{ from: "cells" }`. */
const OPTION_ADVICE = /(?<=\.) [^.]*(?: --[a-z]|\{ \w+: )[^.]*\./g;

/** A message of the library, less any advice that only a program or a command line can follow. */
export function withoutOptions(message: string): string {
  return message.replace(OPTION_ADVICE, '');
}
