// The layout of janko.at: settings, then sections such as `problem` and `solution`.

import { LIMITS } from '../../core/limits.js';
import type { LineReader } from '../../input/lines.js';
import { tokenise } from '../paste/row.js';
import { symbolOf } from '../paste/symbols.js';
import { fault, otherType } from '../paste/wording.js';
import { fromGrid } from '../puzzle.js';
import { type Format, requireSize } from './format.js';

const FIRST_SECTION = /^\[?(?:begin|setup)\]?$/i;
const SECTION = /^\[?(?:problem|solution|moves|end)\]?$|^\[(?!(?:begin|setup)\])[a-z]+\]$/i;

/** The lines of each section, up to `end` or the next puzzle. The settings come under `begin`. */
function takeSections(lines: LineReader): Map<string, string[]> {
  lines.take();
  const sections = new Map([['begin', lines.takeWhile((text) => !SECTION.test(text))]]);
  const isBody = (text: string) => !SECTION.test(text) && !FIRST_SECTION.test(text);
  while (!sections.has('end') && !FIRST_SECTION.test(lines.text() ?? 'begin')) {
    const name = (lines.take()?.text ?? '').replace(/\W/g, '').toLowerCase();
    sections.set(name, name === 'end' ? [] : lines.takeWhile(isBody).filter(Boolean));
  }
  return sections;
}

function tableIn(section?: readonly string[]): string[][] | undefined {
  return section?.slice(0, LIMITS.hitoriSide + 1).map((text) => {
    const { fields, start, end } = tokenise(text, 1);
    return fields.slice(start, end);
  });
}

export const janko = {
  starts: (text: string) => FIRST_SECTION.test(text),

  read(lines: LineReader) {
    const sections = takeSections(lines);
    const setting = (key: string) => {
      const line = sections.get('begin')?.find((text) => text.split(/\s/, 1)[0] === key);
      return line?.slice(key.length).trim();
    };
    const type = setting('puzzle') ?? 'hitori';
    if (!type.toLowerCase().startsWith('hitori')) throw otherType(type);
    const problem = tableIn(sections.get('problem'));
    if (!problem?.length) throw fault('noProblem');
    const puzzle = fromGrid(
      problem.map((row) => row.map((cell) => (cell === '-' ? null : symbolOf(cell)))),
    );
    const rows = Number(setting('rows') ?? setting('size') ?? puzzle.rows);
    const cols = Number(setting('cols') ?? setting('size') ?? puzzle.cols);
    requireSize(rows, cols);
    const found = `${puzzle.rows}x${puzzle.cols}`;
    if (found !== `${rows}x${cols}`) throw fault('sizeGrid', { rows, cols, found });
    const id = setting('title');
    const solution = tableIn(sections.get('solution'))?.map((row) =>
      row.map((cell) => (['x', 'X', '#'].includes(cell) ? '#' : '.')).join(''),
    );
    const fits =
      !solution || (solution.length === rows && solution.every((row) => row.length === cols));
    return [fits ? { id, puzzle, solution } : { id, puzzle, notices: [['oddSolution'] as const] }];
  },
} satisfies Format;
