import './pegs.css';
import type { JSX } from 'preact';
import type { Move, Position } from '../../hanoi/index.js';
import { pegName } from '../../hanoi/internal.js';
import { t } from '../../messages/towers.js';
import type { Carry } from '../disks/carry.js';
import { Disk } from '../disks/Disk.js';
import { range } from '../ui/fields.js';

export type Captions = Readonly<Record<string, keyof typeof t.pegs.captions>>;

interface PegsProps {
  readonly position: Position;
  /** A word under some of the pegs, by their names: `{ C: 'goal' }`. */
  readonly captions: Captions;
  /** The moves to draw as arrows, like `AB`. */
  readonly allowed?: readonly string[];
  /** Absent when the disks cannot be moved by hand. */
  readonly carry?: Carry;
  /** The peg whose top disk is in the air, when it is not the player who holds it. */
  readonly lifted?: number;
  /** A move whose two pegs stand out, as advice or as a mistake. */
  readonly marked?: (Pick<Move, 'from' | 'to'> & { readonly isMistake?: boolean }) | null;
  /** Larger disks than this are drawn hollow. */
  readonly largestInPlay?: number;
  /** Disks are drawn no thicker than would fit this many on a peg: 7 unless told. */
  readonly slots?: number;
  readonly glideMs: number;
}

// Heights in per cent of the field, from its top. pegs.css agrees.
const FLOOR = 82;
const PEG_HEIGHT = 58;
const ABOVE_THE_PEGS = 13;

export function Pegs(props: PegsProps): JSX.Element {
  const { position, allowed, carry, marked, slots = 7, glideMs } = props;
  const pegs = position.length;
  const disks = position.flat().length;
  const { largestInPlay = disks, lifted = carry?.lifted } = props;
  const captions: Captions = marked
    ? { ...props.captions, [marked.from]: 'from', [marked.to]: 'to' }
    : props.captions;
  const thickness = PEG_HEIGHT / Math.max(slots, disks + 0.5);
  const diskOf = (disk: number): JSX.Element => {
    const peg = position.findIndex((stack) => stack.includes(disk));
    const isLifted = lifted === peg && position[peg].at(-1) === disk;
    const x = (100 * (peg + 0.5)) / pegs;
    const y = isLifted ? ABOVE_THE_PEGS : FLOOR - (position[peg].indexOf(disk) + 0.5) * thickness;
    const looks = { isLifted, isFaded: disk > largestInPlay, over: ABOVE_THE_PEGS, glideMs };
    return <Disk key={disk} disk={disk} disks={disks} rest={{ x, y }} carry={carry} {...looks} />;
  };
  return (
    <div
      class="field-of-disks pegs"
      style={{ '--pegs': pegs, '--thickness': thickness }}
      {...carry?.handlers}
    >
      {position.map((stack, peg) => {
        const name = pegName(peg);
        const isMarked = name === marked?.from || name === marked?.to;
        const caption = captions[name] && t.pegs.captions[captions[name]]();
        const facts = [t.pegs.name({ peg: name }), caption, allowed && exitsOf(name, allowed)];
        const holds = stack.length > 0 ? t.pegs.holds({ disks: stack.join(', ') }) : t.pegs.empty();
        return (
          <button
            key={name}
            type="button"
            tabIndex={0}
            class={isMarked ? (marked.isMistake ? 'mistaken' : 'suggested') : undefined}
            data-place={peg}
            data-name={caption ? `${name} · ${caption}` : name}
            aria-label={`${facts.filter(Boolean).join(', ')}: ${holds}`}
            aria-pressed={carry?.lifted === peg}
            aria-disabled={!carry}
            onClick={() => carry?.choose(peg)}
          />
        );
      })}
      {allowed && arrowsOf(allowed, pegs)}
      {range(1, disks).map(diskOf)}
    </div>
  );
}

function exitsOf(peg: string, allowed: readonly string[]): string {
  const targets = allowed.filter(([from]) => from === peg).map(([, to]) => to);
  return targets.length > 0 ? t.pegs.leadsTo({ pegs: targets }) : t.pegs.leadsNowhere();
}

/** One arch over each pair of pegs that a move joins, with a head at each end that it may reach. */
function arrowsOf(allowed: readonly string[], pegs: number): JSX.Element[] {
  const joins = (from: number, to: number) => allowed.includes(pegName(from) + pegName(to));
  const pairs = range(0, pegs - 2)
    .flatMap((left) => range(left + 1, pegs - 1).map((right) => [left, right]))
    .filter(([left, right]) => joins(left, right) || joins(right, left));
  const widest = Math.max(2, ...pairs.map(([left, right]) => right - left));
  return pairs.map(([left, right]) => (
    <div
      key={`${left} ${right}`}
      class={`arrow ${joins(right, left) ? 'left' : ''} ${joins(left, right) ? 'right' : ''}`}
      style={{ '--left': left, '--span': right - left, '--reach': (right - left) / widest }}
    />
  ));
}
