import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/cli/main.js');

export const scratch = mkdtempSync(join(tmpdir(), 'hanori-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Runs the built command. A string of arguments is split at spaces. */
export function hanori(args, { input = '', env = {} } = {}) {
  const words = typeof args === 'string' ? args.split(' ') : args;
  const options = { input, env: { ...process.env, ...env }, maxBuffer: 2 ** 28, timeout: 100_000 };
  return spawnSync(process.execPath, [BIN, ...words], { ...options, encoding: 'utf8' });
}

export function records(stdout) {
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

let files = 0;
export function file(content, extension = 'txt') {
  const path = join(scratch, `${files++}.${extension}`);
  writeFileSync(path, content);
  return path;
}
