import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grid } from '../../hitori/index.js';
import { t } from '../../messages/share.js';
import { SearchStatus, useSearch } from '../engine/search.js';
import { Button } from '../ui/Button.js';
import { download } from '../ui/download.js';
import { Switch } from '../ui/fields.js';

const SVG = 'image/svg+xml';
const CELL_PIXELS = 100;
/** Safari on a phone refuses a much larger canvas. */
const MOST_PIXELS = 3000;

export interface Exported {
  readonly grid: Grid;
  /** The start of the name of its files. */
  readonly stem: string;
}

/** The board alone, drawn as in a book, to save or to paste into a newsletter. */
export function BoardImage({ grid, stem }: Exported): JSX.Element {
  const [isSolved, setSolved] = useState(false);
  const [outcome, setOutcome] = useState('');
  const search = useSearch();
  const side = Math.max(grid.length, grid[0].length);
  const cell = Math.min(CELL_PIXELS, Math.floor(MOST_PIXELS / side));

  const deliver = (action: (svg: Promise<string>) => Promise<string>): void => {
    setOutcome('');
    search.run(
      t.image.drawing(),
      (engine) => action(engine.print.drawBoard(grid, isSolved, cell)),
      setOutcome,
    );
  };
  const save = (format: 'png' | 'svg'): void =>
    deliver(async (svg) => {
      const name = `${stem}${isSolved ? `-${t.image.suffix()}` : ''}.${format}`;
      if (format === 'png') download(name, await svg.then(toPng), 'image/png');
      else download(name, await svg, SVG);
      return t.image.saved({ name });
    });
  return (
    <>
      <div class="field">
        {t.image.label()}
        <div class="row">
          <Button label={t.image.png()} onClick={() => save('png')} />
          <Button label={t.image.svg()} onClick={() => save('svg')} />
          <Button label={t.image.copy()} onClick={() => deliver(copyAsPng)} />
          <span role="status">{outcome}</span>
        </div>
      </div>
      <Switch label={t.image.solved()} value={isSolved} onChange={setSolved} />
      <SearchStatus search={search} />
    </>
  );
}

async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:${SVG},${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

async function copyAsPng(svg: Promise<string>): Promise<string> {
  const png = svg.then(toPng);
  try {
    // Safari copies only during the press, so the clipboard is given a promise of the image.
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    return t.image.copied();
  } catch {
    // Unless the drawing failed, this page has no clipboard, as one served to a classroom has not.
    await png;
    return t.image.refused();
  }
}
