import { printable } from '../../core/text.js';
import { toGrid } from '../puzzle.js';
import { type Format, numbered } from './format.js';

const LARGEST_INTEGER = 2 ** 31 - 1;

const RULES = `
{ shaded(R,C) } :- cell(R,C).
kept(R,C) :- cell(R,C), not shaded(R,C).
next(R,C,R,C+1) :- cell(R,C), cell(R,C+1).
next(R,C,R+1,C) :- cell(R,C), cell(R+1,C).

% No symbol is kept twice in a row or a column.
:- symbol(R,_,S), 2 { kept(R,C) : symbol(R,C,S) }.
:- symbol(_,C,S), 2 { kept(R,C) : symbol(R,C,S) }.

% Shaded cells do not share an edge.
:- next(R,C,Q,D), shaded(R,C), shaded(Q,D).

% The kept cells are connected. Of the first cell and its neighbour, one is kept: flood from there.
reached(1,1) :- kept(1,1).
reached(1,2) :- shaded(1,1), kept(1,2).
reached(2,1) :- shaded(1,1), kept(2,1), not cell(1,2).
reached(Q,D) :- reached(R,C), next(R,C,Q,D), kept(Q,D).
reached(R,C) :- reached(Q,D), next(R,C,Q,D), kept(R,C).
:- kept(R,C), not reached(R,C).
:- not kept(_,_).

#defined symbol/3.
#show shaded/2.
`;

export const clingo = {
  starts: (text: string) => /^cell\(1\.\.\d+,1\.\.\d+\)\.$/.test(text),

  write(given, notices, { id }) {
    const puzzle = numbered(given, LARGEST_INTEGER, 'clingo', notices);
    const facts = toGrid(puzzle).map((row, r) =>
      row
        .flatMap((symbol, c) => (symbol === null ? [] : `symbol(${r + 1},${c + 1},${symbol}).`))
        .join(' '),
    );
    const title = `% Hitori${id === undefined ? '' : `: ${printable(String(id))}`}\n`;
    const usage = '% Each answer set is a solution. `clingo FILE 0` lists them all.\n';
    const cells = `cell(1..${puzzle.rows},1..${puzzle.cols}).\n`;
    return `${title}${usage}${cells}${facts.join('\n')}\n${RULES}`;
  },
} satisfies Format;
