import { expect, test } from 'vitest';
import { solve } from '../../src/hitori/index.js';
import { findDrill, TECHNIQUES } from '../../src/hitori/internal.js';
import { eventually, isInView, SMALL_PHONES, visit } from './app.js';

const link = (app, name) => app.page.getByRole('link', { name }).first();

/** The drill on the board, found again by the library, with its cells by index. */
async function drillOn(app, technique) {
  await app.button('Skip').waitFor();
  const puzzle = await app.puzzle();
  const drill = findDrill(puzzle, technique);
  const index = ([row, col]) => (row - 1) * puzzle.cols + col - 1;
  const answers = [...drill.shade, ...drill.keep].map(index);
  return { ...drill, answers, index, solution: solve(puzzle).solutions[0].join('') };
}

test('a newcomer goes through the rules and solves a puzzle by doing as told', async () => {
  const app = await visit('', SMALL_PHONES[0]);
  await link(app, 'First lesson').click();
  await app.sees('No repeats');
  await app.cell(0).tap();
  await app.press('Next rule');
  await app.cell(1).tap();
  await app.sees('Shaded cells touch');
  await app.cell(2).tap();
  await app.press('Next rule');
  await app.cell(3).tap();
  await app.sees('Cells are cut off');
  await app.cell(6).tap();
  expect(await isInView(app.button('Solve a puzzle'))).toBe(true);
  await app.press('Solve a puzzle');
  await app.sees('Tap twice');
  await app.cell(5).tap();
  await app.sees('Not that mark');
  for (const _ of [1, 2]) await app.cell(5).tap();
  for (let taps = 0; taps < 20; taps++) {
    const cell = app.page.getByRole('gridcell', { name: /^\d, (?!shaded.*shade it).*hint says/ });
    if ((await cell.count()) > 0) await cell.first().tap();
  }
  await app.sees('your first Hitori');
  await app.press('Next lesson');
  await app.sees('Lesson 2 of');
  await link(app, 'Lessons').click();
  await app.page.reload();
  await app.sees(`1 of ${TECHNIQUES.length + 1} learned`);
  expect(await app.page.locator('h3').count()).toBe(TECHNIQUES.length + 1);
});

test('a drill explains a wrong cell, and three answers at the first try pass the lesson', async () => {
  const app = await visit('#learn?lesson=sandwich&part=drill');
  const { answers, solution, marks } = await drillOn(app, 'sandwich');
  // The drill is random, and may start with some cells shaded.
  const isWrong = (sign, cell) => sign === '?' && solution[cell] === '#';
  await app.cell([...marks.join('')].findIndex(isWrong)).click();
  await app.sees('Not that one');
  await app.cell(answers[0]).click();
  await app.sees('0 of 3 unaided');
  const seen = new Set([await app.symbols()]);
  for (const _ of [1, 2, 3]) {
    await app.press('Another');
    await app.cell((await drillOn(app, 'sandwich')).answers.at(-1)).click();
    seen.add(await app.symbols());
  }
  await app.sees('lesson learned');
  expect(seen.size).toBe(4);
});

test('a hint leads to its lesson, whose example is done by keyboard', async () => {
  const app = await visit();
  await app.press('Hint', 'Name the technique');
  await link(app, 'Lesson: sandwich').click();
  await app.sees('A cell between two equal symbols is kept');
  await app.keys('n');
  await app.sees('Tap a cell that must be kept');
  await app.keys('h');
  await eventually(() => app.cellsWith('says to keep')).toHaveLength(1);
  const [cell] = await app.cellsWith('says to keep');
  await app.keys(...Array(Math.floor(cell / 6)).fill('ArrowDown'));
  await app.keys(...Array(cell % 6).fill('ArrowRight'), 'Space');
  await app.sees('Find one yourself');
  await eventually(() => app.announced()).toMatch(/^Right\. The \ds at/);
});

test('a what-if is drilled with a trial, which can be ruled out once a rule breaks', async () => {
  const app = await visit('#learn?lesson=short-what-if&part=drill', SMALL_PHONES[1]);
  const { steps, index } = await drillOn(app, 'short what-if');
  const { cell, assume, chain } = steps[0].whatIf;
  const mark = (at, isShaded) => app.cell(index(at)).click({ button: isShaded ? 'left' : 'right' });
  await mark(cell, assume === 'shaded');
  await app.sees(`column ${cell[1]} is`);
  for (const { shade, keep } of chain) {
    for (const each of shade) await mark(each, true);
    for (const each of keep) await mark(each, false);
  }
  await app.sees('a rule breaks');
  expect(await isInView(app.button('Rule out'))).toBe(true);
  await app.press('Rule out');
  await app.sees('1 of 3 unaided');
});

test('an address of no lesson says so, and shows the course', async () => {
  const app = await visit('#learn?lesson=<b>swordfish');
  await app.sees(/no lesson called .<b>swordfish/);
  await app.sees('Start with the rules');
});
