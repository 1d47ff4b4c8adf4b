// Every screen, lesson and dialog on a small phone. Nothing here is found by its words, so the same
// walk serves every language.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { generate, solve } from '../../src/hitori/index.js';
import { TECHNIQUES } from '../../src/hitori/internal.js';
import { ROOT } from '../support/cli.js';
import { eventually, fragmentOf, isInView, PHONE, visit } from './app.js';
import { clippedTexts, untranslatedTexts } from './clipping.js';

const LOCALES = ['en', 'de', 'es', 'ja'];
const DEVICE = { ...PHONE, viewport: { width: 360, height: 640 } };
const HARD = generate({ rows: 8, grade: 'hard', seed: 1 });
const MOST_FRAMES = 30;
/** Playwright may report no end for the request of a worker that a cancelled search has ended. */
const LONGEST_REQUEST_MS = 10_000;

/** Goes from place to place in one tab, and notes the clipped or untranslated texts of each. */
class Walk {
  faults = new Set();
  loading = new Set();

  static async from(fragment, locale) {
    const walk = new Walk();
    walk.app = await visit(fragment, { ...DEVICE, locale });
    walk.page = walk.app.page;
    walk.page.on('request', (request) => {
      walk.loading.add(request);
      setTimeout(() => walk.loading.delete(request), LONGEST_REQUEST_MS).unref();
    });
    for (const end of ['requestfinished', 'requestfailed'])
      walk.page.on(end, (request) => walk.loading.delete(request));
    const checks = locale === 'en' ? [clippedTexts] : [clippedTexts, untranslatedTexts];
    await walk.page.evaluate(`window.faults = () => [${checks}].flatMap((check) => check())`);
    return walk;
  }

  /** Waits for the effects of a press, and for the code and the searches that they ask for. */
  async settle() {
    for (let quiet = 0; quiet < 2; ) {
      const isBusy = await this.page.evaluate(async () => {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        return document.querySelector('.busy') !== null;
      });
      quiet = isBusy || this.loading.size > 0 ? 0 : quiet + 1;
    }
  }

  /** Looks at the page, and at the frames of any animation, spread evenly. */
  async look(awaited = 'main') {
    await this.settle();
    await this.page.locator(awaited).first().waitFor({ state: 'attached' });
    const found = await this.page.evaluate(async (mostFrames) => {
      const texts = window.faults();
      const slider = document.querySelector('.player [type=range]');
      const last = Number(slider?.max ?? -1);
      const start = slider?.value;
      const seek = async (frame) => {
        slider.value = frame;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise((done) => setTimeout(done));
      };
      for (let frame = 0; frame <= last; frame += Math.ceil((last + 1) / mostFrames)) {
        await seek(frame);
        texts.push(...window.faults());
      }
      if (slider) await seek(start);
      return texts.map((text) => `${location.hash.replace(/&step=\d+/, '')} ${text}`);
    }, MOST_FRAMES);
    for (const fault of found) this.faults.add(fault);
  }

  async go(fragment, awaited) {
    await this.page.evaluate((to) => location.assign(to), fragment);
    await this.look(awaited);
  }

  async press(selector, awaited) {
    await this.page.locator(selector).last().dispatchEvent('click');
    await this.look(awaited);
  }

  /** Presses every button round the board of a screen, and looks at the card or dialog that comes. */
  async pressAll(screen) {
    const buttons = this.page.locator(':is(.top, .heading, .tools, .menu, .welcome) button');
    await this.go(screen, '.stage > *');
    for (let index = 0; index < (await buttons.count()); index++) {
      await buttons.nth(index).dispatchEvent('click');
      await this.look();
      if ((await this.page.getByRole('dialog').count()) > 0) {
        for (const radio of await this.page
          .locator('dialog .choice')
          .first()
          .getByRole('radio')
          .all()) {
          await radio.dispatchEvent('click');
          await this.look();
        }
        await this.app.keys('Escape');
      }
      if (!this.page.url().endsWith(screen)) await this.go(screen, '.screen .stage > *');
    }
  }

  end() {
    expect([...this.faults]).toEqual([]);
  }
}

describe.each(LOCALES)('no text is clipped or untranslated at 360 by 640, in %s', (locale) => {
  test('in the course and in any lesson', async () => {
    const walk = await Walk.from('#learn', locale);
    await walk.look('.course');
    const lessons = await walk.page.$$eval('.course li a', (all) => all.map(({ hash }) => hash));
    expect(lessons).toHaveLength(TECHNIQUES.length + 1);
    const [rules, ...techniques] = lessons;
    await walk.go(rules, '.card');
    for (const part of await walk.page.locator('.lesson-parts > *').all()) {
      await part.click();
      await walk.look('.card');
    }
    for (const lesson of techniques) {
      await walk.go(lesson, '.card');
      await walk.go(`${lesson}&part=example`, '.card');
      await walk.press('.card button');
    }
    await walk.go(`${techniques[0]}&part=drill`, '.tally');
    await walk.app.cell(0).click();
    await walk.look();
    walk.end();
  });

  test.each(['#hitori', '#editor', '#towers', '#grid'])(
    'behind any button of %s',
    async (screen) => {
      const walk = await Walk.from(screen, locale);
      await walk.pressAll(screen);
      walk.end();
    },
  );

  test('in the hints of a hard puzzle', async () => {
    const walk = await Walk.from(fragmentOf(HARD.grid), locale);
    await eventually(() => walk.page.getByRole('gridcell').count()).toBe(64);
    for (let presses = 0; presses < 40; presses++) {
      await walk.app.keys('h');
      await walk.look();
    }
    expect(await walk.page.locator('.board .shaded').count()).toBeGreaterThan(0);
    walk.end();
  });

  test.each(['a puzzle', 'a daily'])('in the card for the win of %s', async (kind) => {
    const walk = await Walk.from('', locale);
    if (kind === 'a daily') {
      await walk.app.keys('d');
      await walk.page.locator('.daily-grades button').first().click();
      await walk.page.getByRole('dialog').waitFor({ state: 'detached' });
    }
    await walk.app.keys('h');
    await walk.look('.card.hint');
    const [solution] = solve(await walk.app.puzzle()).solutions;
    for (const [cell, sign] of [...solution.join('')].entries())
      if (sign === '#') await walk.app.cell(cell).click();
    await walk.look('.card.good');
    await walk.press('.card .plain', '.record-part');
    walk.end();
  });

  test('in the editor’s verdicts', async () => {
    const walk = await Walk.from('#editor', locale);
    const mistyped = HARD.grid.with(0, HARD.grid[0].with(0, (HARD.grid[0][0] % 8) + 1));
    for (const grid of [HARD.grid, mistyped, Array(12).fill(Array(12).fill(1))]) {
      await walk.app.paste(JSON.stringify(grid));
      await eventually(() => walk.page.getByRole('grid').textContent()).toBe(grid.flat().join(''));
      await walk.look('.card:is(.good, .bad)');
    }
    await walk.press('.card button');
    walk.end();
  });

  test('in the review of a photo', async () => {
    const walk = await Walk.from('', locale);
    await walk.app.drop('photo.jpg', readFileSync(join(ROOT, 'examples/photo.jpg')));
    await walk.look('dialog [role=grid]');
    walk.end();
  });

  test('in the recursion, a solution or a review', async () => {
    const walk = await Walk.from('#towers?code=python', locale);
    await walk.look('.recursion');
    for (const query of [
      'code=javascript&classes=1&disks=2',
      'code=ruby&disks=12&view=tree',
      'code=ruby&classes=1&disks=12&view=graph',
      'code=python&view=graph&predict=1',
    ])
      await walk.go(`#towers?${query}`, '.recursion');
    for (const query of ['disks=12', 'disks=8&pegs=4'])
      await walk.go(`#towers?${query}`, '.replay-buttons');
    await walk.app.paste(
      'Move disk 1 from A to B\nMove disk 1 from B to C\nMove disk 2 from A to C',
    );
    await walk.look('dialog');
    await walk.page.locator('dialog .primary').click();
    await walk.look('.card.bad');
    walk.end();
  });
});

test('a long card takes room from the board, and keeps it, so that its buttons hold still', async () => {
  const app = await visit('#learn?lesson=short-what-if', DEVICE);
  const onward = app.page.locator('.card .primary');
  const place = () => onward.boundingBox();
  const text = app.page.locator('.card-text');
  const board = () => app.page.getByRole('grid').boundingBox();
  const before = await board();
  await text.evaluate((words) => words.append(' and more'.repeat(8)));
  await eventually(async () => (await board()).height).toBeLessThan(before.height);
  expect(await isInView(onward)).toBe(true);
  const grown = await place();
  await app.keys('.');
  await eventually(() => app.page.getByRole('slider').inputValue()).toBe('1');
  expect(await place()).toEqual(grown);
});
