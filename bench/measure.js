import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
export const peerFile = (name) => fileURLToPath(new URL(`peers/${name}`, import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), 'hanori-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** What `work` returns, and the milliseconds that it took. */
export function timed(work) {
  const start = performance.now();
  const value = work();
  return { value, ms: performance.now() - start };
}

/** Times a whole process. Exit status 1 is an answer; anything worse stops the benchmark. */
export function runProcess(command, args, input = '') {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 29 };
  const { value, ms } = timed(() => spawnSync(command, args, options));
  if (value.status !== 0 && value.status !== 1) {
    throw new Error(`${command} ${args.join(' ')} failed: ${value.error ?? value.stderr}`);
  }
  return { stdout: value.stdout, ms };
}

export const hanori = (words, input) =>
  runProcess(process.execPath, [BIN, ...words.split(' ')], input);

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Runs the contestants in turn, `runs` times over, so that a slow spell falls on all alike. */
export async function race(runs, contestants) {
  const times = Object.fromEntries(Object.keys(contestants).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, measure] of Object.entries(contestants)) times[name].push(await measure());
  }
  return times;
}
