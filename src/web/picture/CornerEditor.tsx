import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/photo.js';
import type { Corners, Point } from '../../picture/index.js';
import type { Scan } from '../engine/picture.js';
import { Problem, SearchStatus, useSearch } from '../engine/search.js';
import { SideFields } from '../games/SpecFields.js';
import { Button } from '../ui/Button.js';
import { range } from '../ui/fields.js';
import type { CornerView } from './session.js';

interface CornerEditorProps extends CornerView {
  readonly onRead: (scan: Scan) => void;
  readonly onBack: () => void;
}

const NAMES = ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'] as const;
export const INSET: Corners = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How far an arrow key moves a corner, as a share of the picture, and how far with Shift. */
const [STEP, STRIDE] = [0.005, 0.05];
const COUNTED = 0;
const SIDES = [COUNTED, ...range(2, LIMITS.hitoriHumanSide)];

const within = (point: Point): Point =>
  point.map((share) => Math.max(0, Math.min(1, share))) as unknown as Point;
const styleAt = ([x, y]: Point): Record<string, number> => ({ '--x': x, '--y': y });
const sideName = (side: number): string => (side === COUNTED ? t.corners.auto() : String(side));

/** The whole picture, with four handles to put on the grid. */
export function CornerEditor(props: CornerEditorProps): JSX.Element {
  const { file, placement, miss, onRead, onBack } = props;
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const [aspect, setAspect] = useState(1);
  const { rows = COUNTED, cols = COUNTED } = placement.value;
  const corners = placement.value.corners.map(within);
  /** The handle that is held, and how far its corner lies from the pointer. */
  const [grip, setGrip] = useState<{ index: number; offset: Point }>();
  const photo = useRef<HTMLDivElement>(null);
  useEffect(() => photo.current?.querySelector('button')?.focus(), []);
  const search = useSearch();
  const change = (part: Partial<typeof placement.value>): void => {
    search.forget();
    placement.value = { ...placement.value, ...part };
  };
  const read = (): void =>
    search.run(
      t.reading(),
      (engine) => engine.picture.readPicture(file, placement.value),
      ({ scans: [scan] }) => onRead(scan),
    );

  const pointerAt = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = (photo.current as HTMLElement).getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  };
  // Keys can come faster than the screen is drawn, so a move starts from the very latest corners.
  const move = (index: number, to: (from: Point) => Point): void => {
    const old = placement.value.corners;
    change({ corners: old.with(index, within(to(within(old[index])))) as unknown as Corners });
  };
  const handle = ([x, y]: Point, index: number): JSX.Element => (
    <button
      key={index}
      type="button"
      aria-label={t.corners.handle({
        corner: t.corners[NAMES[index]](),
        across: Math.round(100 * x),
        down: Math.round(100 * y),
      })}
      title={t.corners.keys()}
      style={styleAt([x, y])}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        const [atX, atY] = pointerAt(event);
        setGrip({ index, offset: [x - atX, y - atY] });
      }}
      onPointerMove={(event) => {
        if (grip?.index !== index) return;
        const [atX, atY] = pointerAt(event);
        move(index, () => [atX + grip.offset[0], atY + grip.offset[1]]);
      }}
      onLostPointerCapture={() => setGrip(undefined)}
      onKeyDown={(event) => {
        if (!ARROWS[event.key]) return;
        event.preventDefault();
        const [dx, dy] = ARROWS[event.key].map((way) => way * (event.shiftKey ? STRIDE : STEP));
        move(index, ([fromX, fromY]) => [fromX + dx, fromY + dy]);
      }}
    />
  );
  const held = grip && corners[grip.index];

  return (
    <div class="workbench">
      <div class="table">
        <div class="photo" ref={photo} style={{ '--aspect': aspect, '--picture': `url(${url})` }}>
          <img
            src={url}
            alt={t.corners.page()}
            draggable={false}
            onLoad={({ currentTarget }) =>
              setAspect(currentTarget.naturalWidth / currentTarget.naturalHeight)
            }
          />
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <path d={`M0 0H1V1H0zM${corners.join(' ')}z`} />
            <polygon points={corners.join(' ')} />
          </svg>
          {corners.map(handle)}
          {held && (
            // A finger covers the corner that it drags, so this shows it on the other side.
            <div class={`loupe ${held[0] < 0.5 ? 'right' : ''}`} style={styleAt(held)} />
          )}
        </div>
      </div>
      <div class="controls">
        <SearchStatus search={search} />
        {miss && !search.doing && !search.error && <Problem text={miss} />}
        <p class="muted">{t.corners.how()}</p>
        <div class="row">
          <SideFields
            rows={rows}
            cols={cols}
            sides={SIDES}
            nameOf={sideName}
            onChange={(size) =>
              change({ rows: size.rows || undefined, cols: size.cols || undefined })
            }
          />
          <Button label={common.back()} onClick={onBack} />
          <Button kind="primary" label={t.corners.read()} onClick={read} />
        </div>
      </div>
    </div>
  );
}
