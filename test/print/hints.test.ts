import { describe, expect, test } from 'vitest';
import { explain, fromGrid, solve } from '../../src/hitori/index.js';
import { lessonOf } from '../../src/hitori/internal.js';
import { easy, made, pagesWith, recipeOf } from './books.js';
import { readBoard } from './read-pdf.js';

describe('hints', async () => {
  const chapters = [easy(5, 20), { ...easy(8, 20), grade: 'hard' }];
  const { pages, puzzles } = await made(recipeOf(chapters, { hints: true }));
  const shown = pages.flatMap((page) =>
    page.words.some((word) => /Hints? on/.test(word)) ? page.frames.map(() => page) : [],
  );

  test("stand on the page that a puzzle names, before the answers, and name its grade's technique", () => {
    expect(shown).toHaveLength(40);
    for (const [i, { grid, grade }] of puzzles.entries()) {
      const [, first, last = first] = /Hints? on pages? (\d+)(?:–(\d+))?/.exec(
        shown[i].words.join(' '),
      );
      expect(Number(last)).toBeLessThan(pagesWith(pages, 'Answers').at(-1));
      const text = pages
        .slice(first - 1, Number(last))
        .flatMap(({ words }) => words)
        .join(' ');
      const [, hint] = new RegExp(` ${i + 1} (Start: .*?)(?: \\d+ Start:|$)`).exec(text);
      const { steps } = explain(fromGrid(grid));
      expect(hint).toContain(steps[0].look);
      expect(steps.filter(({ text }) => hint.includes(text))).toEqual([]);
      const [, name = steps[0].technique] = /cells?: (.*?)\./.exec(hint) ?? [];
      expect(lessonOf(name).grade).toBe(grade);
    }
  });

  test('follow one puzzle that is worked to its solution', () => {
    const page = pages.find(({ words }) =>
      words.some((word) => word.startsWith('Every cell is now')),
    );
    const boards = page.frames.flatMap(([, , width, height], i) =>
      width === height ? readBoard(page, i, 4, 4) : [],
    );
    const { grid, shading } = boards.findLast(({ grid }) => grid.flat().every(Boolean));
    expect(solve(fromGrid(grid))).toMatchObject({ verdict: 'unique', solutions: [shading] });
  });
});
