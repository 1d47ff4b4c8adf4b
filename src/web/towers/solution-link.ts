import { useLayoutEffect } from 'preact/hooks';
import { quote } from '../../core/text.js';
import { FEWEST_PEGS, pegName, toGraph, VARIANTS } from '../../hanoi/internal.js';
import { t } from '../../messages/towers.js';
import type { Watching } from '../disks/watching.js';
import { followed } from '../ui/route.js';
import { isStart } from './choices.js';
import { MOST_PEGS, mostDisks, pegNames, type Setup, type TowersReplay, towers } from './game.js';
import { choiceField, fragmentOf, leaveLink, wholeField } from './link.js';

/** A solution to open over the game, paused after `move` of its moves. */
export interface LinkedSolution {
  readonly setup: Setup;
  readonly move: number;
}

/** Shows the solution. When it ends, its link leaves the address, unless another has taken its place. */
export function useLinkedSolution(
  link: LinkedSolution | undefined,
  { watch }: Watching<Setup>,
): void {
  const { replay } = towers.overlay;
  useLayoutEffect(() => {
    if (link) watch(link.setup, { title: t.link.opened(), start: link.move });
  }, [link]);
  useLayoutEffect(() => {
    if (!link || replay?.setup !== link.setup) return undefined;
    const query = followed.peek();
    return () => followed.peek() === query && leaveLink();
  }, [replay]);
}

/** A link to a solution after `move` of its moves. */
export function linkToSolution(
  { setup, frames, continuesGame }: TowersReplay,
  move: number,
): string {
  const { disks, pegs, variant, allow, to } = setup;
  const pegOf = (disk: number) => frames[0].position.findIndex((stack) => stack.includes(disk));
  const letters = Array.from({ length: disks }, (_, index) => pegName(pegOf(index + 1)));
  const start = setup.start || continuesGame ? letters.join('') : undefined;
  return fragmentOf({ disks, pegs, variant, allow: allow?.join(','), start, to, move });
}

/** Throws a sentence for a link whose task the app cannot show. */
export function solutionIn(query: URLSearchParams): LinkedSolution {
  return { setup: setupIn(query), move: wholeField(query, 'move', [0, Number.MAX_SAFE_INTEGER]) };
}

function setupIn(query: URLSearchParams): Setup {
  const pegs = wholeField(query, 'pegs', [FEWEST_PEGS, MOST_PEGS]);
  const allow = query.get('allow')?.toUpperCase().split(',');
  const rules = allow ? { allow } : { variant: choiceField(query, 'variant', VARIANTS) };
  const start = query.get('start')?.toUpperCase();
  const most = mostDisks({ disks: 1, pegs, ...rules });
  const disks = wholeField(query, 'disks', [1, most], start?.length ?? 3);
  const to = query.has('to') ? choiceField(query, 'to', pegNames(pegs)) : undefined;
  const last = pegName(pegs - 1);
  if (start !== undefined && !isStart([...start], disks, pegs))
    throw new Error(t.link.badStart({ last, disks, given: quote(start) }));
  try {
    toGraph(pegs, rules);
  } catch {
    throw new Error(t.link.badAllow({ last, given: quote(`${allow}`) }));
  }
  return { disks, pegs, ...rules, start, to };
}
