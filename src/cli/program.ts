import { Command, CommanderError } from 'commander';
import { addExamples, type CommandEntry, type CommandGroup } from './command.js';
import { BAD_INPUT, raiseStatus, reportFailure } from './exit.js';
import { GRID } from './grid/commands.js';
import { HANOI } from './hanoi/commands.js';
import { HITORI } from './hitori/commands.js';
import { flush, write } from './output.js';
import { packageVersion } from './package.js';

const GROUPS: readonly CommandGroup[] = [HITORI, HANOI, GRID];
const STANDALONE: readonly CommandEntry[] = [
  { name: 'play', summary: 'Play, set and learn in the web app', load: () => import('./play.js') },
];

export async function run(args: readonly string[]): Promise<void> {
  try {
    const program = await buildProgram(args);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode !== 0) raiseStatus(BAD_INPUT);
  }
  flush();
}

async function buildProgram(args: readonly string[]): Promise<Command> {
  const program = new Command('hanori')
    .description('Solve, check, explain and generate Hitori, Towers of Hanoi and Hanoi Grid.')
    .version(packageVersion())
    .configureOutput({ writeOut: write })
    .exitOverride();
  for (const { name, summary, examples, commands } of GROUPS) {
    const group = addExamples(program.command(name).description(summary), examples);
    await addCommands(group, commands, args.includes(name) ? args : []);
  }
  await addCommands(program, STANDALONE, args);
  return addExamples(
    program,
    GROUPS.map(({ examples }) => examples[0]),
  );
}

async function addCommands(
  parent: Command,
  entries: readonly CommandEntry[],
  args: readonly string[],
): Promise<void> {
  for (const { name, summary, load } of entries) {
    const command = parent.command(name).summary(summary).description(summary);
    if (args.includes(name)) (await load()).define(command);
  }
}
