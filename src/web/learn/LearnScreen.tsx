import './learn.css';
import type { JSX } from 'preact';
import { followed, lessonAddress } from '../ui/route.js';
import { CourseScreen } from './CourseScreen.js';
import { COURSE, partsOf, RULES } from './course.js';
import { FirstPuzzle, Rule } from './RulesLesson.js';
import { TechniqueLesson } from './TechniqueLesson.js';

/** The lesson that the address names, or else the whole course. */
export function LearnScreen(): JSX.Element {
  const asked = new URLSearchParams(followed.value.toString().toLowerCase());
  const lesson = asked.get('lesson');
  const name = COURSE.find((each) => lesson && lessonAddress(each) === lessonAddress(lesson));
  if (!name) return <CourseScreen missing={lesson} />;
  const part = partsOf(name).find((each) => each === asked.get('part')) ?? partsOf(name)[0];
  if (name !== RULES) return <TechniqueLesson key={name} name={name} part={part} />;
  if (part === 'solve') return <FirstPuzzle made={asked.get('marks') ?? ''} />;
  return <Rule key={part} part={part} />;
}
