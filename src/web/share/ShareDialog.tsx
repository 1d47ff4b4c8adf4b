import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Grid, OutputFormat, Verdict } from '../../hitori/index.js';
import { t as advice } from '../../messages/advice.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/share.js';
import type { Links } from '../engine/formats.js';
import { Problem, SearchStatus, useAnswer, useSearch } from '../engine/search.js';
import { Button } from '../ui/Button.js';
import { Copyable, CopyableLink } from '../ui/Copyable.js';
import { Dialog } from '../ui/Dialog.js';
import { download, fileStem } from '../ui/download.js';
import { Select } from '../ui/fields.js';
import { BoardImage, type Exported } from './BoardImage.js';
import { Snippet } from './Snippet.js';

const EXTENSIONS: Record<string, string> = { csv: 'csv', json: 'json', dlx: 'dlx', clingo: 'lp' };

export function ShareDialog({ grid, title }: { grid: Grid; title?: string }): JSX.Element {
  const [links, setLinks] = useState<Links>();
  const [verdict, setVerdict] = useState<Verdict>('unknown');
  const search = useSearch();
  const solve = (written: Links): void => {
    setLinks(written);
    search.run(advice.solving(), async (engine) => (await engine.solve(grid)).verdict, setVerdict);
  };
  useEffect(() => search.run(t.writing(), (engine) => engine.formats.links(grid), solve), []);

  const stem = `${fileStem(title)}-${grid.length}x${grid[0].length}`;
  return (
    <Dialog title={t.title()}>
      <SearchStatus search={search} />
      {links && !search.doing && (
        <>
          {verdict !== 'unique' && <Problem text={t.warnings[verdict]()} />}
          <CopyableLink label={t.link()} fragment={links.fragment} />
          {links.puzzlink && (
            <p>
              <a href={links.puzzlink} target="_blank" rel="noreferrer">
                {t.puzzlink()}
              </a>
            </p>
          )}
          {links.isRenumbered && <small>{t.renumbered()}</small>}
          <BoardImage grid={grid} stem={stem} />
          <Export grid={grid} stem={stem} />
          <Snippet grid={grid} />
        </>
      )}
    </Dialog>
  );
}

function Export({ grid, stem }: Exported): JSX.Element {
  const [format, setFormat] = useState<OutputFormat>('text');
  const search = useAnswer(format, t.writing(), (engine) => engine.formats.write(grid, format));
  const written = search.answer;
  const name = `${stem}.${EXTENSIONS[format] ?? 'txt'}`;
  const save = (): void => download(name, written?.text ?? '');
  return (
    <>
      <Select
        label={t.exportAs()}
        options={Object.keys(t.formats) as OutputFormat[]}
        nameOf={(each) => t.formats[each]()}
        value={format}
        onChange={setFormat}
      />
      <div class="export stack">
        <SearchStatus search={search} />
        {written && (
          <>
            <Copyable label={t.formats[format]()} text={written.text} rows={6}>
              <Button icon="download" label={common.download()} onClick={save} />
            </Copyable>
            {written.notices.map((notice) => (
              <small key={notice}>{notice}</small>
            ))}
          </>
        )}
      </div>
    </>
  );
}
