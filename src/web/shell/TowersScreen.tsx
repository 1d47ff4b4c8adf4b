import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GameScreen } from '../towers/GameScreen.js';
import { type Lesson, lessonIn } from '../towers/lesson.js';
import { type LinkedSolution, solutionIn } from '../towers/solution-link.js';
import { lazy } from '../ui/lazy.js';
import { dismiss, messageOf, notify } from '../ui/notices.js';
import { followed } from '../ui/route.js';

const RecursionScreen = lazy(
  async () => (await import('../towers/recursion/RecursionScreen.js')).RecursionScreen,
);

interface Destination {
  readonly lesson?: Lesson;
  readonly solution?: LinkedSolution;
  readonly problem?: string;
}

/** The game, or whatever moment the address links to. */
export function TowersScreen(): JSX.Element {
  const query = followed.value;
  const { lesson, solution, problem } = useMemo(() => destinationOf(query), [query]);
  useLayoutEffect(() => {
    if (!problem) return undefined;
    notify(problem);
    return () => dismiss(problem);
  }, [problem]);
  if (lesson) return <RecursionScreen key={lesson} opened={lesson} />;
  return <GameScreen linked={solution} />;
}

function destinationOf(query: URLSearchParams): Destination {
  try {
    if (query.toString() === '') return {};
    return query.has('code') ? { lesson: lessonIn(query) } : { solution: solutionIn(query) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}
