import { writeSync } from 'node:fs';
import { printable, printableJson } from '../core/text.js';
import { pause } from './pause.js';
import { systemReason } from './system-errors.js';
import { isTerminal } from './terminal.js';

// Writes block until the reader has taken them, so memory stays flat however slow the reader is.

const STDOUT = 1;
const FLUSH_AT_LENGTH = 2 ** 16;
const FLUSH_AFTER_MS = 100;
const FIRST_PAUSE_MS = 0.05;
const LONGEST_PAUSE_MS = 10;
const ERASE_LINE = '\r\x1b[K';

export const stdoutIsTerminal = isTerminal(STDOUT);

let pending = '';
let flushedAt = 0;
let lineIsDrawnOn = false;
let owesFiles = false;
let isClosed = false;

/** Queues text for standard output. A flush never cuts what one call wrote. */
export function write(text: string): void {
  pending += text;
  const due = pending.length >= FLUSH_AT_LENGTH || Date.now() - flushedAt >= FLUSH_AFTER_MS;
  if (due || stdoutIsTerminal) flush();
}

/** One JSON Lines record. A bigint becomes a decimal string. */
export function writeJson(record: object): void {
  const json = JSON.stringify(record, (_, each) => (typeof each === 'bigint' ? `${each}` : each));
  write(`${printable(json)}\n`);
}

/** For records without a bigint that are written in bulk, since a replacer triples the time. */
export function jsonLine(record: object): string {
  return `${printableJson(record)}\n`;
}

export function writeBytes(bytes: Uint8Array): void {
  flush();
  send(bytes);
}

/** Text that is already UTF-8. */
export function writeEncoded(bytes: Uint8Array): void {
  if (stdoutIsTerminal) write(new TextDecoder().decode(bytes));
  else writeBytes(bytes);
}

/** Call before waiting for input, so that a program that feeds us sees its answers. */
export function flush(): void {
  if (pending === '') return;
  const text = pending;
  pending = '';
  flushedAt = Date.now();
  // A Windows console shows Unicode only through Node's own stream.
  if (stdoutIsTerminal && process.platform === 'win32') process.stdout.write(text);
  else send(Buffer.from(text));
}

/** One line on standard error, after the results that came before it. */
export function notice(message: string): void {
  flush();
  console.error(`${lineIsDrawnOn ? ERASE_LINE : ''}hanori: ${printable(message)}`);
}

/** While a progress bar stands on the terminal's last line, a notice takes its place. */
export function setLineDrawnOn(isDrawnOn: boolean): void {
  lineIsDrawnOn = isDrawnOn;
}

/** A run whose output is closed usually ends there. One that has files to write must go on. */
export function finishEvenIfOutputCloses(): void {
  owesFiles = true;
}

function send(bytes: Uint8Array): void {
  for (let sent = 0, refusals = 0; sent < bytes.length && !isClosed; ) {
    try {
      sent += writeSync(STDOUT, bytes, sent);
      refusals = 0;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // EAGAIN: the pipe is full and non-blocking, as starting a worker thread leaves it.
      if (code === 'EAGAIN') pause(Math.min(FIRST_PAUSE_MS * 2 ** refusals++, LONGEST_PAUSE_MS));
      else stopWriting(error, code === 'EPIPE' || code === 'ECONNRESET' || code === 'EOF');
    }
  }
}

function stopWriting(error: unknown, readerLeft: boolean): void {
  isClosed = true;
  if (!readerLeft) {
    notice(`Cannot write the output: ${systemReason(error)}.`);
    process.exitCode = 2;
  }
  if (!owesFiles) process.exit();
}
