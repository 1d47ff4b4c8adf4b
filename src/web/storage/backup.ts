// All saves as one file. It holds every record in storage as it is, with that record's own version,
// so a new kind of save needs nothing here.

import * as v from 'valibot';
import { t } from '../../messages/backup.js';
import { ASIDE, FORMAT, recordNamedBy } from './aside.js';
import { namesStartingWith, readText, uniqueName, writeText } from './local.js';
import { parseJson, records, unsaved } from './saved.js';

const VERSION = 1;
/** Several times what any browser stores for a site. */
const LARGEST_FILE_BYTES = 50_000_000;

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const Body = v.object({ saves: v.record(v.string(), v.string()) });
const SingleSave = v.strictObject({ version: v.number(), data: v.unknown() });

/** The stored text of records, by name. */
export type SaveTexts = Map<string, string>;

export function exportSaves(): string {
  return fileOf(currentSaves());
}

export async function readSaves(file: File): Promise<SaveTexts> {
  const { name } = file;
  const text = file.size > LARGEST_FILE_BYTES ? '' : await file.text();
  const content = parseJson(text);
  if (v.is(SingleSave, content)) return singleSave(text, name);
  if (v.is(Header, content) && content.version > VERSION)
    throw new Error(t.file.trouble({ name, trouble: 'newer' }));
  if (!v.is(Header, content) || !v.is(Body, content)) throw new Error(t.file.foreign({ name }));
  return new Map(Object.entries(content.saves));
}

/**
 * Adds the saves that `mine` lacks, and merges tallies. Any other save that both sides have is left
 * alone, since it has no date to say which is newer, and is given back as `differing`.
 */
export function addSaves(
  saves: SaveTexts,
  mine: SaveTexts,
): Record<'added' | 'differing', SaveTexts> {
  const added = new Map<string, string>();
  const differing = new Map<string, string>();
  for (const [name, text] of saves) {
    const own = mine.get(name);
    const union = own === undefined || own === text ? text : records.get(name)?.merged(own, text);
    if (union === undefined) differing.set(name, text);
    else if (union !== own) added.set(name, union);
  }
  writeAll(added);
  return { added, differing };
}

/** Sets aside what `saves` replace, as one file of saves, and gives the function that undoes it. */
export function replaceSaves(saves: SaveTexts): () => void {
  const replaced = new Map([...currentSaves()].filter(([name]) => saves.has(name)));
  const copy = uniqueName(`${ASIDE}before-import:`);
  writeAll(new Map([[copy, fileOf(replaced)], ...saves]));
  return () => {
    // Another tab may have played on since, and that work must be set aside in its turn.
    const now = currentSaves();
    const isUntouched = [...saves].every(([name, text]) => text === now.get(name));
    if (isUntouched) writeAll(replaced);
    else replaceSaves(replaced);
    writeText(copy, null);
  };
}

export function currentSaves(): SaveTexts {
  const stored = namesStartingWith('').map((name) => [name, readText(name) ?? ''] as const);
  return new Map([...stored, ...[...unsaved].map(({ name, text }) => [name, text] as const)]);
}

function fileOf(saves: SaveTexts): string {
  const file = { format: FORMAT, version: VERSION, saves: Object.fromEntries(saves) };
  return JSON.stringify(file, null, 1);
}

function singleSave(text: string, fileName: string): SaveTexts {
  const name = recordNamedBy(fileName);
  if (!name) throw new Error(t.file.renamed({ name: fileName }));
  // One that this tab has not loaded is checked when it loads.
  const trouble = records.get(name)?.parse(text).trouble;
  if (trouble) throw new Error(t.file.trouble({ name: fileName, trouble }));
  return new Map([[name, text]]);
}

/** Writes all of them or none. */
function writeAll(saves: SaveTexts): void {
  const written = new Map<string, string | null>();
  for (const [name, text] of saves) {
    written.set(name, readText(name));
    if (writeText(name, text)) continue;
    // In reverse, each step returns to a state that had room.
    for (const [undone, before] of [...written].reverse()) writeText(undone, before);
    throw new Error(t.full());
  }
  for (const name of saves.keys()) records.get(name)?.adopt();
}
