import { Option } from 'commander';
import { HanoriError } from '../../core/errors.js';
import { listed } from '../../core/text.js';
import { type OutputFormat, type Puzzle, type WriteOptions, write } from '../../hitori/index.js';
import { formatNamed, formatNames } from '../../hitori/internal.js';
import { notice, write as print } from '../output.js';

/** `others` are outputs that the command writes itself. */
export function toOption(...others: string[]): Option {
  const names = listed([...formatNames('write'), ...others].sort(), 'or');
  return new Option('--to <format>', `write ${names}`).argParser((name) => {
    if (!others.includes(name)) formatNamed(name, 'write');
    return name;
  });
}

/** A function that prints puzzle after puzzle in one format, so that they read back one by one. */
export function puzzleWriter(format: OutputFormat) {
  const { between } = formatNamed(format, 'write');
  const said = new Set<string>();
  let isFirst = true;
  return (puzzle: Puzzle, options?: WriteOptions): void => {
    if (!isFirst && between === undefined) {
      const reason = `A ${format} file holds one puzzle, so only the first was written.`;
      throw new HanoriError('usage', `${reason} Write each to a file of its own.`);
    }
    const { text, notices } = write(puzzle, format, options);
    for (const sentence of notices) if (!said.has(sentence)) notice(sentence);
    for (const sentence of notices) said.add(sentence);
    print(isFirst ? text : between + text);
    isFirst = false;
  };
}
