import { isatty } from 'node:tty';
import { stdoutIsTerminal } from './output.js';

const STDERR = 2;

export interface Progress {
  increment(done: number): void;
  stop(): void;
}

/** A bar on a terminal, unless the results go there too and show the progress themselves. */
export async function startProgress(total: number): Promise<Progress | undefined> {
  if (total < 2 || !isatty(STDERR) || stdoutIsTerminal) return undefined;
  const { SingleBar, Presets } = await import('cli-progress');
  const format = '{bar} {value}/{total}, {eta_formatted} left';
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return bar;
}
