import type { Cell } from '../../core/cell.js';
import type { Attempt } from '../board.js';

/** A move that names its disk and leaves out where that stands: it says where to, or which way. */
export type Push = { readonly disk: number } & ({ readonly to: Cell } | { readonly by: Cell });

/** What a written answer holds, in order. Other prose and comments yield nothing. */
export type Written = { readonly line: number } & (
  | { readonly kind: 'move'; readonly move: Attempt | Push }
  /** Moves are left out, or the last one breaks off. */
  | { readonly kind: 'cut' }
  /** Text that starts like a move and is none. */
  | { readonly kind: 'garbled'; readonly text: string }
  /** Prose that announces a fresh list. */
  | { readonly kind: 'restart' }
  /** Prose that announces a retelling of the list before. */
  | { readonly kind: 'recap' }
);

const ZERO = '0'.charCodeAt(0);

/** The whole numbers in a text. A minus sign counts only where it cannot join two cells. */
export function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < text.length; at++) {
    if (!isDigit(text, at)) continue;
    const isNegative = text[at - 1] === '-' && !/[\d)\]]/.test(text[at - 2] ?? '');
    let value = 0;
    for (; isDigit(text, at); at++) value = value * 10 + text.charCodeAt(at) - ZERO;
    numbers.push(isNegative ? 0 - value : value);
  }
  return numbers;
}

function isDigit(text: string, at: number): boolean {
  const digit = text.charCodeAt(at) - ZERO;
  return digit >= 0 && digit <= 9;
}

/** Two cells, after a disk if there are five numbers or more, after a step number if six. */
export function moveOfNumbers(numbers: readonly number[]): Attempt {
  const at = numbers.length - 4;
  return {
    disk: at > 0 ? numbers[at - 1] : undefined,
    from: [numbers[at], numbers[at + 1]],
    to: [numbers[at + 2], numbers[at + 3]],
  };
}
