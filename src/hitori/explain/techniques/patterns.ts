import type { Pattern } from '../deduction.js';
import { cornerPair } from './corner-pair.js';
import { cornerQuad } from './corner-quad.js';
import { cornerTriple } from './corner-triple.js';
import { edgePairs } from './edge-pairs.js';
import { flankedPair } from './flanked-pair.js';
import { keptTwin } from './kept-twin.js';
import { lastExit } from './last-exit.js';
import { noSplit } from './no-split.js';
import { offsetPair } from './offset-pair.js';
import { pair } from './pair.js';
import { sandwich } from './sandwich.js';
import { shadedNeighbour } from './shaded-neighbour.js';
import { triple } from './triple.js';

/** Easiest first, which is the order in which they are tried. */
export const PATTERNS: readonly Pattern[] = [
  shadedNeighbour,
  keptTwin,
  triple,
  sandwich,
  pair,
  lastExit,
  noSplit,
  cornerQuad,
  cornerTriple,
  cornerPair,
  flankedPair,
  edgePairs,
  offsetPair,
];
