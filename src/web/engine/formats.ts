import { HanoriError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import * as library from '../../hitori/index.js';
import { fromGrid, type Grid, toGrid } from '../../hitori/index.js';
import { appFragment, decodeMarks, requirePuzzle } from '../../hitori/internal.js';
import { BAD_BYTES, decodeChunks } from '../../input/decode.js';
import { fileKind } from '../../input/file-kind.js';
import { t } from '../../messages/files.js';
import { bytesOf } from './files.js';

export interface Found {
  readonly grid: Grid;
  readonly title: string;
  readonly marks?: Uint8Array;
  readonly notices: readonly string[];
}

export interface FoundPuzzles {
  readonly puzzles: readonly Found[];
  readonly problems: readonly string[];
  /** The files, if they turn out to be pictures whose names did not say so. */
  readonly pictures?: readonly File[];
  /** Whether a file holds bytes that its encoding does not allow. */
  readonly hasBadBytes?: boolean;
}

export interface Links {
  /** For the app's own address. */
  readonly fragment: string;
  /** `null` when puzz.link cannot hold the puzzle. */
  readonly puzzlink: string | null;
  /** Whether that link has other numbers in place of the puzzle's symbols. */
  readonly isRenumbered: boolean;
}

const MOST_PUZZLES = 1000;
const MOST_PROBLEMS_NAMED = 5;
const LONGEST_TITLE = 60;

export function read(given: string | readonly File[], encoding?: string): FoundPuzzles {
  const puzzles: Found[] = [];
  const problems: string[] = [];
  if (typeof given !== 'string' && given.length > 0 && given.every(isPicture)) {
    return { puzzles, problems, pictures: given };
  }
  let hasBadBytes = false;
  function* textOf(file: File): Generator<string> {
    for (const text of decodeChunks(bytesOf(file), encoding)) {
      hasBadBytes ||= text.includes(BAD_BYTES);
      yield text;
    }
  }
  for (const source of [given].flat()) {
    const isText = typeof source === 'string';
    for (const entry of library.read(isText ? source : textOf(source))) {
      if (puzzles.length === MOST_PUZZLES) {
        const cut = t.manyPuzzles({ count: MOST_PUZZLES });
        return { puzzles, problems: [cut, ...abridged(problems)], hasBadBytes };
      }
      try {
        puzzles.push(foundIn(entry));
      } catch (error) {
        if (!(error instanceof HanoriError)) throw error;
        problems.push(error.within(isText ? {} : { source: source.name }).message);
      }
    }
  }
  return { puzzles, problems: abridged(problems), hasBadBytes };
}

export function write(grid: Grid, format: library.OutputFormat): library.Written {
  return library.write(fromGrid(grid), format);
}

/** The fragment is puzz.link's own query where that keeps every symbol as it is, and JSON elsewhere. */
export function links(grid: Grid): Links {
  const asJson = appFragment(grid);
  try {
    const { text, notices } = write(grid, 'puzzlink');
    const puzzlink = text.trim();
    const isRenumbered = notices.length > 0;
    const fragment = isRenumbered ? asJson : `#${new URL(puzzlink).search}`;
    return { puzzlink, isRenumbered, fragment };
  } catch (error) {
    if (!(error instanceof HanoriError)) throw error;
    return { puzzlink: null, isRenumbered: false, fragment: asJson };
  }
}

function isPicture(file: File): boolean {
  const [head = new Uint8Array()] = bytesOf(file);
  return fileKind(head)?.family === 'picture';
}

function foundIn(entry: library.Entry): Found {
  if (entry.error) throw entry.error;
  const { id = '', puzzle, marks, notices } = entry;
  requirePuzzle(puzzle, 'show', LIMITS.hitoriHumanSide);
  const title = String(id).slice(0, LONGEST_TITLE);
  return { grid: toGrid(puzzle), title, marks: marks && decodeMarks(puzzle, marks), notices };
}

function abridged(problems: readonly string[]): string[] {
  const rest = problems.length - MOST_PROBLEMS_NAMED;
  const named = problems.slice(0, MOST_PROBLEMS_NAMED);
  return rest > 0 ? [...named, t.moreProblems({ count: rest })] : named;
}
