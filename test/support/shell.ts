import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { BIN, ROOT, scratch } from './cli.js';

/** A folder as a reader has it: `examples/` beside them, and Hanori installed. */
export function readersFolder() {
  const cwd = mkdtempSync(join(scratch, 'reader-'));
  const bin = join(cwd, 'node_modules/.bin');
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  mkdirSync(bin, { recursive: true });
  symlinkSync(ROOT, join(cwd, 'node_modules/hanori'));
  symlinkSync(BIN, join(bin, 'hanori'));
  const PATH = [bin, dirname(process.execPath), process.env.PATH].join(delimiter);
  const options = {
    cwd,
    env: { ...process.env, PATH, FORCE_COLOR: '0' },
    encoding: 'utf8',
    timeout: 100_000,
    maxBuffer: 2 ** 28,
  };
  return {
    /** Standard error joins standard output, as on a terminal. */
    shell: (line) => spawnSync('bash', ['-c', `{ ${line}\n} 2>&1`], options),
    module: (input) => spawnSync(process.execPath, ['--input-type=module'], { ...options, input }),
  };
}
