import { fromGrid } from '../../hitori/index.js';
import { t } from '../../messages/pages.js';
import { figures } from './figures.js';
import { type Block, type Format, heading, joined, labelled, paragraph, space } from './flow.js';

export const EXAMPLE = fromGrid([
  [2, 2, 3, 3, 5],
  [5, 1, 2, 2, 4],
  [2, 3, 4, 5, 1],
  [4, 4, 1, 2, 3],
  [4, 4, 2, 1, 2],
]);
export const EXAMPLE_ANSWER = ['#..#.', '..#..', '.....', '.#.#.', '#...#'];

/** The rules with an example, and then a paragraph of `advice`. */
export function howToPlay(format: Format, advice: string): Block[] {
  return [
    heading(format, t.howToPlay()),
    ...rules(format),
    space(format, 1.3),
    ...example(format),
    space(format, 1.1),
    ...paragraph(format, advice),
  ];
}

export function rules(format: Format): Block[] {
  const indent = format.textSize * 1.8;
  const numbered = Object.values(t.rules).map((text, i) =>
    joined([space(format, 0.3), ...labelled(format, i + 1, paragraph(format, text(), { indent }))]),
  );
  return [...paragraph(format, t.aim()), ...numbered];
}

export function example(format: Format): Block[] {
  const looks = [{ label: t.examplePuzzle() }, { label: t.exampleAnswer(), marks: EXAMPLE_ANSWER }];
  return figures(format, EXAMPLE, looks, format.textSize * 2.4);
}
