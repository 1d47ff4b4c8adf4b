import { createRequire } from 'node:module';

export const GRID = [
  [4, 2, 1, 2],
  [2, 1, 3, 2],
  [2, 2, 4, 1],
];
export const SOLUTION = ['.#..', '...#', '#...'];

export function fontPath(name) {
  return createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);
}

/** DejaVu Math has this letter, and DejaVu Sans does not. */
export const RARE_LETTER = '𝔄';
