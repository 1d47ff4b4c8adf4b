import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { t } from '../../messages/shell.js';
import { Command } from './Command.js';

export interface Playback {
  /** From 0 to `last`. */
  readonly at: number;
  readonly last: number;
  readonly playing: boolean;
  readonly speed: number;
  /** How long a frame stays. */
  readonly frameMs: number;
  seek(at: number): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

/** The frames of an animation, numbered from 0 to `last`. */
export interface Timeline {
  readonly last: number;
  readonly frameMs: number;
  readonly start?: number;
  readonly autoplay?: boolean;
}

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
const SHORTEST_FRAME_MS = 30;

/** Runs through the frames of `timeline`. Another timeline, or none, ends the run: no timer outlives it. */
export function usePlayback(timeline: Timeline | null): Playback {
  const [moved, setMoved] = useState<{ timeline: Timeline | null; at: number; playing: boolean }>();
  const [speed, setSpeed] = useState(1);
  const autoplay = !!timeline?.autoplay && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const state =
    moved?.timeline === timeline ? moved : { at: timeline?.start ?? 0, playing: autoplay };
  const last = timeline?.last ?? 0;
  const at = Math.min(last, state.at);
  const playing = state.playing && at < last;
  const frameMs = (timeline?.frameMs ?? 0) / speed;
  useEffect(() => {
    if (!playing) return undefined;
    const stride = Math.ceil(SHORTEST_FRAME_MS / frameMs);
    const advance = (): void => setMoved({ timeline, at: Math.min(last, at + stride), playing });
    const timer = setTimeout(advance, frameMs * stride);
    return () => clearTimeout(timer);
  }, [timeline, at, playing, frameMs]);
  return {
    at,
    last,
    playing,
    speed,
    frameMs,
    setSpeed,
    seek: (to) => setMoved({ timeline, at: Math.max(0, Math.min(last, to)), playing: false }),
    toggle: () => setMoved({ timeline, at: at === last ? 0 : at, playing: !playing }),
  };
}

interface PlayerProps {
  readonly playback: Playback;
  /** Leaves out the count and the speed. */
  readonly isShort?: boolean;
  /** For a view that has step buttons of its own. */
  readonly withoutSteps?: boolean;
}

export function Player({ playback, isShort, withoutSteps }: PlayerProps): JSX.Element {
  const { at, last, playing, speed, seek, toggle, setSpeed } = playback;
  const back = at > 0 && (() => seek(at - 1));
  const on = at < last && (() => seek(at + 1));
  const action = playing ? 'pause' : 'play';
  return (
    <div class={isShort ? 'player short' : 'player'}>
      {!withoutSteps && (
        <Command kind="bare" icon="back" label={common.stepBack()} shortcut="," run={back} />
      )}
      <Command kind="bare" icon={action} label={t[action]()} shortcut="P" run={toggle} />
      {!withoutSteps && (
        <Command kind="bare" icon="forward" label={common.stepForward()} shortcut="." run={on} />
      )}
      <input
        type="range"
        aria-label={t.position()}
        min={0}
        max={last}
        value={at}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span class="muted">
        {common.number({ value: at })} / {common.number({ value: last })}
      </span>
      <select
        aria-label={t.speed()}
        value={speed}
        onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {common.number({ value: option })}×
          </option>
        ))}
      </select>
    </div>
  );
}
