import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { opening } from '../../core/intl.js';
import { sentences } from '../../core/text.js';
import { t } from '../../messages/backup.js';
import { Problem } from '../engine/search.js';
import { today } from '../games/days.js';
import { matchGames } from '../games/matching.js';
import { everyWin } from '../games/solves.js';
import { ASIDE, downloadRecord, kindOf } from '../storage/aside.js';
import { addSaves, currentSaves, exportSaves, readSaves, replaceSaves } from '../storage/backup.js';
import { namesStartingWith, readText, writeText } from '../storage/local.js';
import { Button } from '../ui/Button.js';
import { Deletable } from '../ui/Deletable.js';
import { download } from '../ui/download.js';
import { FileButton } from '../ui/fields.js';
import { useKept } from '../ui/kept.js';
import { messageOf } from '../ui/notices.js';

/** What an import did, and the step that may follow it. */
interface Outcome {
  readonly text?: string;
  readonly problem?: string;
  readonly next?: { readonly label: string; readonly run: () => Outcome };
}

/** The part of Settings that exports, imports and tidies saves. It imports `given` at once. */
export function Saves({ given }: { readonly given?: readonly File[] }): JSX.Element {
  const [isPersistent, setPersistent] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPersistent), []);
  const [outcome, setOutcome] = useState<Outcome>({});
  const { text, problem, next } = outcome;
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => void report.current?.scrollIntoView({ block: 'nearest' }), [outcome]);
  const attempt = async (action: () => Outcome | Promise<Outcome>): Promise<void> => {
    try {
      setOutcome(await action());
    } catch (error) {
      setOutcome({ problem: messageOf(error) });
    }
  };
  const take = (files: readonly File[] = []): void => {
    if (files.length > 0) attempt(() => importFiles(files));
  };
  useEffect(() => take(given), []);
  const exportAll = (): void =>
    download(`hanori-saves-${today()}.json`, exportSaves(), 'application/json');
  return (
    <>
      <h3>{t.title()}</h3>
      <small>{isPersistent ? t.persistent() : t.fragile()}</small>
      <div class="row">
        <Button icon="download" label={t.export()} onClick={exportAll} />
        <FileButton label={t.import()} accept=".json" multiple onChoose={take} />
      </div>
      {(text || problem) && (
        <div class="stack" ref={report}>
          {problem && <Problem text={problem} />}
          {text && <p role="status">{text}</p>}
          {next && <Button label={next.label} onClick={() => attempt(next.run)} />}
        </div>
      )}
      <SavesSetAside key={outcome} />
    </>
  );
}

/** A file that fails does not stop the others. */
async function importFiles(files: readonly File[]): Promise<Outcome> {
  // Only a loaded save can be merged, and these load on demand.
  everyWin();
  await Promise.all([import('../learn/course.js'), import('../games/draft.js')]);
  const added = new Set<string>();
  const differing = new Map<string, string>();
  const problems: string[] = [];
  for (const file of files) {
    try {
      const [saves, mine] = [await readSaves(file), currentSaves()];
      matchGames(saves, mine);
      const imported = addSaves(saves, mine);
      for (const name of imported.added.keys()) added.add(name);
      for (const [name, text] of imported.differing) differing.set(name, text);
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  const problem = sentences(problems);
  if (problems.length === files.length) return { problem };
  const text = t.imported({ count: added.size });
  if (differing.size > 0) return { ...offerToReplace(text, differing), problem };
  return { text: added.size > 0 ? text : t.nothingNew(), problem };
}

function offerToReplace(done: string, differing: Map<string, string>): Outcome {
  const count = differing.size;
  const kinds = [...new Set([...differing.keys()].map(kindOf))];
  const replace = (): Outcome => {
    const undo = replaceSaves(differing);
    const bringBack = (): Outcome => {
      undo();
      return offerToReplace(t.undone(), differing);
    };
    return { text: t.replaced({ count }), next: { label: t.bringBack(), run: bringBack } };
  };
  const text = sentences([done, t.kept({ count, kinds })]);
  return { text, next: { label: t.replace(), run: replace } };
}

function SavesSetAside(): JSX.Element | null {
  const [deleted, setDeleted] = useKept<Record<string, string>>('deleted saves', {});
  const names = [...new Set([...namesStartingWith(ASIDE), ...Object.keys(deleted)])].sort();
  if (names.length === 0) return null;
  return (
    <>
      <h3>{t.aside()}</h3>
      <ul class="entries">
        {names.map((name) => (
          <Deletable
            key={name}
            what={name}
            isDeleted={name in deleted}
            onDelete={() => {
              setDeleted({ ...deleted, [name]: readText(name) ?? '' });
              writeText(name, null);
            }}
            onRestore={() => {
              const { [name]: text, ...others } = deleted;
              if (writeText(name, text)) setDeleted(others);
            }}
          >
            <span>
              {opening(kindOf(name))}
              <small>{name}</small>
            </span>
            <Button
              kind="bare"
              icon="download"
              label={t.downloadOne({ name })}
              onClick={() => downloadRecord(name)}
            />
          </Deletable>
        ))}
      </ul>
    </>
  );
}
