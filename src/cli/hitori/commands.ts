import type { CommandGroup } from '../command.js';

export const HITORI: CommandGroup = {
  name: 'hitori',
  summary: 'Shade cells so that no symbol repeats in a row or column',
  examples: ['hanori hitori solve 4x3:421221322241'],
  commands: [
    {
      name: 'construct',
      summary: 'Build a square puzzle on the fewest symbols possible',
      load: () => import('./construct.js'),
    },
    {
      name: 'convert',
      summary: 'Write puzzles in another format',
      load: () => import('./convert.js'),
    },
    { name: 'print', summary: 'Make a PDF or SVG sheet or book', load: () => import('./print.js') },
  ],
};
