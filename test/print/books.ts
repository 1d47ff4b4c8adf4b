import { readFileSync } from 'node:fs';
import { book } from '../../src/node/print.js';
import { readPdf } from './read-pdf.js';

export const readFile = (name) =>
  readFileSync(new URL(`../fixtures/book/${name}`, import.meta.url));
export const recipeOf = (chapters, rest) => ({ version: 1, title: 'Spring', chapters, ...rest });
export const easy = (size, count) => ({ title: `Size ${size}`, size, grade: 'easy', count });

export async function made(recipe, options) {
  const warnings = [];
  const result = await book(recipe, {
    readFile,
    onWarning: (text) => warnings.push(text),
    ...options,
  });
  return { ...result, ...readPdf(result.pdf), count: result.pages, warnings };
}

/** The pages, counted from 1, that show all of `words`. */
export const pagesWith = (pages, ...words) =>
  pages.flatMap((page, i) => (words.every((word) => page.words.includes(word)) ? i + 1 : []));
