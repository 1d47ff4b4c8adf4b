import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch } from '../support/cli.js';

/** What the compiler says of a German section beside an English one. */
function complaintAbout(
  german,
  moves = '{name} made {count, plural, one {a move} other {# moves}}.',
) {
  const folder = mkdtempSync(join(scratch, 'languages-'));
  for (const [tag, game] of Object.entries({ en: { moves }, de: german })) {
    const language = { name: tag, locale: tag };
    writeFileSync(join(folder, `${tag}.json`), JSON.stringify({ language, game }));
  }
  const args = [join(ROOT, 'tools/compile-messages.js'), folder, `${folder}-compiled`];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(status).toBe(stderr ? 1 : 0);
  return stderr.trim();
}

test.each([
  [{ moves: '{name}: {count, number} Züge' }, ''],
  [{}, 'de.game.moves: is missing'],
  [{ moves: '{count, number} Züge' }, 'de.game.moves: {name} is missing'],
  [{ moves: '{name} {count, number} {zeit}' }, 'de.game.moves: there is no {zeit}'],
  [{ moves: '{name} {count, plural, one {#}}' }, 'de.game.moves: {count} has no "other" case'],
  [
    { moves: '{name} {count, selectordinal, other {#}}' },
    'de.game.moves: {count} must be a plain plural',
  ],
  [{ moves: '{name} {count, number}', old: '' }, 'de.game.old: is not like the English entry'],
])('the translation %j gets the complaint "%s"', (german, complaint) => {
  expect(complaintAbout(german)).toBe(complaint);
});

test('a phrase cannot be printed as a plain value', () => {
  expect(complaintAbout({ moves: '{who}' }, '{who, opening}')).toBe(
    'de.game.moves: {who} lacks its format',
  );
});
