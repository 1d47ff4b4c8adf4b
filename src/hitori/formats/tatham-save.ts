import { quote } from '../../core/text.js';
import type { LineReader } from '../../input/lines.js';
import { fault, otherType } from '../paste/wording.js';
import { inRows, type Puzzle } from '../puzzle.js';
import { type Format, marksIn } from './format.js';
import { readGameId } from './tatham.js';

type SavedRecord = readonly [key: string, value: string];

const FIRST_RECORD = /^SAVEFILE:\d+:/;
const RECORD = /^([A-Z]+)\s*:(\d+):(.*)/;
const MARK_OF_MOVE: Readonly<Record<string, string>> = { B: '#', C: '.' };

/** The marks at the saved position: moves after it were undone. */
function replay(records: readonly SavedRecord[], position: number, { rows, cols }: Puzzle) {
  const moves = records.filter(([key]) => /^(?:MOVE|SOLVE|RESTART)$/.test(key));
  if (moves.length < position - 1) throw fault('saveLine', { key: 'MOVE' });
  const played = moves.slice(0, position - 1);
  const lastMoves = inRows<string>(Array(rows * cols).fill('E'), cols);
  for (const [, move] of played.slice(played.findLastIndex(([key]) => key === 'RESTART') + 1)) {
    for (const change of move.split(';').filter((part) => part !== '' && part !== 'S')) {
      const [, mark, x, y] = /^([BCE])(\d+),(\d+)$/.exec(change) ?? [];
      if (!(Number(x) < cols && Number(y) < rows)) throw fault('saveMove', { move: quote(change) });
      lastMoves[Number(y)][Number(x)] = mark;
    }
  }
  return marksIn(lastMoves, (move) => MARK_OF_MOVE[move]);
}

export const tathamSave = {
  starts: (text: string) => FIRST_RECORD.test(text),

  read(lines: LineReader) {
    lines.take();
    const records = lines
      .takeWhile((text) => RECORD.test(text) && !FIRST_RECORD.test(text))
      .map((text): SavedRecord => {
        const [, key, length, value] = RECORD.exec(text) as RegExpExecArray;
        if (value.length < Number(length)) throw fault('saveLine', { key });
        return [key, value];
      });
    const { GAME, PARAMS, CPARAMS = PARAMS, DESC, STATEPOS = '1' } = Object.fromEntries(records);
    if (GAME && GAME !== 'Singles') throw otherType(GAME);
    if (!CPARAMS || !DESC) throw fault('saveLine', { key: DESC ? 'CPARAMS' : 'DESC' });
    const { puzzle } = readGameId(`${CPARAMS}:${DESC}`);
    return [{ puzzle, marks: replay(records, Number(STATEPOS), puzzle) }];
  },
} satisfies Format;
