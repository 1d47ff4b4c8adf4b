import type { Command } from 'commander';
import { bigWhole, parseSize } from '../options.js';

export function addTaskArguments(command: Command): Command {
  return command
    .argument('<disks>', 'the number of disks', bigWhole('The number of disks'))
    .argument('<size>', 'the board: 9, or ROWSxCOLS', parseSize);
}
