// Runs other people's programs, and leaves none of them running. It is no sandbox.
import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { exec } from 'tinyexec';
import { HanoriError } from '../../../core/errors.js';
import { systemReason } from '../../system-errors.js';

export interface RunLimits {
  readonly seconds: number;
  /** For each of the two streams. */
  readonly bytes: number;
}

export interface Run {
  readonly ending: 'finished' | 'crashed' | 'timeout' | 'flooded';
  /** The exit status, the name of the signal that ended it, or why it could not be started. */
  readonly status: number | string | HanoriError;
  readonly output: string;
  /** The start and the end of the error output: Java names a crash first, and Python last. */
  readonly errors: string;
  /** How many pages of memory it touched, where the system tells. */
  readonly pages?: number;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** Every descendant inherits this variable, which marks it as ours. */
const MARK = 'HANORI_TEST_RUN';
const KEPT_ERROR_BYTES = 8192;
/** How long to wait for the last output, if a stray child still holds the pipe. */
const DRAIN_MS = 200;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Runner {
  private readonly folder = mkdtempSync(join(tmpdir(), 'hanori-'));
  private readonly mark = basename(this.folder);
  private readonly running = new Set<number>();
  private started = 0;

  constructor() {
    process.on('exit', () => {
      for (const pid of this.running) killGroup(pid);
      killMarked(`${this.mark}/`);
      rmSync(this.folder, { recursive: true, force: true });
    });
    for (const signal of SIGNALS)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }

  async run([command, ...args]: readonly string[], input: string, limits: RunLimits): Promise<Run> {
    const mark = `${this.mark}/${++this.started}/`;
    // A file, since Node's pipes are sockets, which a program cannot open again as /dev/stdin.
    const inputPath = join(this.folder, String(this.started));
    writeFileSync(inputPath, input);
    const stdin = openSync(inputPath, 'r');
    try {
      const child = exec(command, args, {
        nodePath: false,
        nodeOptions: {
          detached: process.platform !== 'win32',
          stdio: [stdin, 'pipe', 'pipe'],
          env: { [MARK]: mark },
        },
      }).process as ChildProcess;
      await once(child, 'spawn');
      return await this.watch(child, mark, limits);
    } catch (error) {
      return notStarted(`Cannot run ${command}: ${systemReason(error)}.`);
    } finally {
      closeSync(stdin);
    }
  }

  private async watch(child: ChildProcess, mark: string, limits: RunLimits): Promise<Run> {
    const { seconds, bytes } = limits;
    const pid = child.pid as number;
    this.running.add(pid);
    let stopped: Run['ending'] | undefined;
    const stop = (ending: Run['ending']): void => {
      stopped ??= ending;
      if (this.running.has(pid)) killGroup(pid);
    };
    const [output, errors] = [child.stdout, child.stderr].map((stream) => {
      const chunks: Buffer[] = [];
      let total = 0;
      stream?.on('data', (chunk: Buffer) => {
        total += chunk.length;
        if (total > bytes) stop('flooded');
        else chunks.push(chunk);
      });
      return chunks;
    });

    // The pipe ends before the process is reaped, while Linux still lists it.
    let pages: number | undefined;
    child.stderr?.on('end', () => unlessGone(() => (pages = pagesTouched(pid))));

    const closed = once(child, 'close');
    let timer = afterPendingEvents(seconds * 1000, () => this.running.has(pid) && stop('timeout'));
    const [code, signal] = await once(child, 'exit');
    clearTimeout(timer);
    killGroup(pid);
    this.running.delete(pid);
    timer = afterPendingEvents(DRAIN_MS, () => {
      killMarked(mark);
      child.stdout?.destroy();
      child.stderr?.destroy();
    });
    await closed;
    clearTimeout(timer);
    const said = Buffer.concat(errors);
    const tail = said.subarray(KEPT_ERROR_BYTES).subarray(-KEPT_ERROR_BYTES);
    return {
      ending: stopped ?? (code === 0 ? 'finished' : 'crashed'),
      status: signal ?? code,
      output: stopped === 'flooded' ? '' : Buffer.concat(output).toString(),
      errors: Buffer.concat([said.subarray(0, KEPT_ERROR_BYTES), tail]).toString(),
      pages,
    };
  }
}

export function notStarted(reason: string): Run {
  return { ending: 'crashed', status: new HanoriError('io', reason), output: '', errors: '' };
}

/** Grading one program can hold up the news of another, which must not count against it. */
function afterPendingEvents(ms: number, act: () => void): NodeJS.Timeout {
  return setTimeout(() => setImmediate(act), Math.min(ms, LONGEST_TIMER_MS));
}

function killGroup(pid: number): void {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else unlessGone(() => process.kill(-pid, 'SIGKILL'));
}

/** Ends the descendants that have left their process group. Only Linux lists them. */
function killMarked(mark: string): void {
  if (process.platform !== 'linux') return;
  for (const pid of readdirSync('/proc').filter(Number)) {
    unlessGone(() => {
      if (readFileSync(`/proc/${pid}/environ`).includes(`${MARK}=${mark}`))
        process.kill(Number(pid), 'SIGKILL');
    });
  }
}

/** Its minor page faults: the eighth field after the name. */
function pagesTouched(pid: number): number {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  return Number(stat.slice(stat.lastIndexOf(')')).split(' ')[8]);
}

function unlessGone(act: () => void): void {
  try {
    act();
  } catch {
    // The process has ended by itself, or is not ours.
  }
}
