import { getSystemErrorMap } from 'node:util';

/** Why the operating system refused, in words: "no such file or directory". */
export function systemReason(error: unknown): string {
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a directory';
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
