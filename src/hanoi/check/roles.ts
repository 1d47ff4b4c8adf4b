// What the name of a peg says by itself: its place in a series, or its role, as in Quelle, Hilf, Ziel.
import { pegIndex } from '../position.js';
import type { Puzzle } from '../task.js';

/** The words that the fixed notations take for a peg. Any other name has to be learnt. */
const ENGLISH = {
  source: 'source src start origin',
  spare: 'auxiliary aux spare helper temporary temp',
  target: 'target destination dest dst goal end',
  first: 'leftmost left',
  second: 'middle center centre',
  last: 'rightmost right',
};
export const ENGLISH_NAMES = Object.values(ENGLISH).join(' ');

/** For each language, its words for the source, the spare and the target. */
const ROLES = [
  [
    `${ENGLISH.source} from initial begin`,
    `${ENGLISH.spare} tmp via using intermediate extra middle buffer free`,
    `${ENGLISH.target} to final`,
  ],
  ['quelle start anfang', 'hilf ablage zwischen lager mitte extra temp', 'ziel ende senke'],
  ['origen origem inicio', 'auxiliar temporal intermedio medio extra', 'destino final fin'],
  ['départ origine', 'intermédiaire auxiliaire temporaire milieu', 'arrivée destination'],
  ['origine partenza', 'ausiliario appoggio intermedio', 'destinazione arrivo'],
  ['移動元', '作業用', '移動先'],
];
const PLACES = [
  `${ENGLISH.first} first links izquierda esquerda gauche sinistra 左`,
  `${ENGLISH.second} second mitte medio meio centro milieu 中央`,
  `${ENGLISH.last} third rechts derecha direita droite destra 右`,
];
const SERIES = [
  'i ii iii iv v',
  '甲 乙 丙 丁 戊',
  '一 二 三 四 五',
  '左 中 右',
  'first second third',
];
const ORDERS = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));
/** A shorter word may begin a longer one by chance, as "to" does. */
const SHORTEST_STEM = 4;

export const isNumber = (name: string): boolean => /^\d/.test(name);
export const isLetter = (name: string): boolean => /^[a-z]$/.test(name);

/** The peg that a number, a letter or an English word stands for, or -1. */
export function usualPeg(name: string, { pegs, start, goal }: Puzzle, base: number): number {
  if (isNumber(name)) return Number(name) - base;
  if (isLetter(name))
    return pegs === 3 && 'lmr'.includes(name) ? 'lmr'.indexOf(name) : pegIndex(name);
  // Roles are those of the largest disk, or the usual ones when it does not travel.
  const [source = 0, target = pegs - 1] =
    start.at(-1) === goal.at(-1) ? [] : [start.at(-1), goal.at(-1)];
  const spare = [0, 1, 2].findIndex((peg) => peg !== source && peg !== target);
  const role = Object.values(ENGLISH).findIndex((words) => words.split(' ').includes(name));
  return [source, spare, target, 0, 1, pegs - 1][role] ?? -1;
}

/** Names such as X, Y, Z or I, II, III, in their order. */
export function inSeries(names: readonly string[], pegs: number): string[] | undefined {
  const lowest = Math.min(...names.slice(0, pegs).map((name) => name.charCodeAt(0)));
  const alphabet = Array.from({ length: pegs }, (_, peg) => String.fromCharCode(lowest + peg));
  const all = [...SERIES.map((one) => one.split(' ', pegs)), names.length === pegs ? alphabet : []];
  return all.find((series) => names.every((name) => series.includes(name)));
}

/** Each language's words for the three pegs in turn. Roles need a largest disk that travels. */
export function wordsForPegs({ start, goal, pegs }: Puzzle): string[][] {
  const [source, target] = [start.at(-1), goal.at(-1)];
  const roleOf = (peg: number) => (peg === source ? 0 : peg === target ? 2 : 1);
  const roles = ROLES.map((words) => words.map((_, peg) => words[roleOf(peg)]));
  return pegs !== 3 ? [] : [PLACES, ...(source === target ? [] : roles)];
}

/** The name of each peg in turn, if their meanings allow only one order. The first name moves first. */
export function byMeaning(names: readonly string[], puzzle: Puzzle): string[] | undefined {
  // Initials fit by chance, unless all three are those of one language.
  if (names.length > 3 || (names.length < 3 && names.some(isLetter))) return;
  const orders = wordsForPegs(puzzle).flatMap((words) => {
    const known = names.filter((name) => isLetter(name) || words.some((all) => means(name, all)));
    return ORDERS.map((order) => order.map((at) => names[at] ?? '')).filter(
      (order) => known.length > 1 && known.every((name) => means(name, words[order.indexOf(name)])),
    );
  });
  const fromStart = orders.filter((order) => order.indexOf(names[0]) === puzzle.start.at(-1));
  const likely = fromStart.length > 0 ? fromStart : orders;
  return new Set(likely.map(String)).size === 1 ? likely[0] : undefined;
}

/** A name may shorten a word, as "dest" does, or add to it, as "Zielturm" does. */
function means(name: string, words: string): boolean {
  const isStem = (word: string) => word.length >= SHORTEST_STEM && name.startsWith(word);
  return words.split(' ').some((word) => word.startsWith(name) || isStem(word));
}
