import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { quote } from '../../core/text.js';
import type { Grid } from '../../hitori/index.js';
import {
  describeTechnique,
  GRADES,
  lessonOf,
  SHADED,
  TECHNIQUES,
  techniqueTitle,
} from '../../hitori/internal.js';
import { t } from '../../messages/learn.js';
import { type Looks, stylesOf } from '../board/looks.js';
import { Problem } from '../engine/search.js';
import { looksOf } from '../games/position.js';
import { Icon } from '../ui/Icon.js';
import { lessonAddress } from '../ui/route.js';
import { drawFrame, walkthroughOf } from '../walkthrough/walkthrough.js';
import { COURSE, DRILLS_TO_PASS, isLearned, passesOf, RULES, titleOf } from './course.js';
import { FIRST_PUZZLE } from './rules.js';

/** `missing` is a name in the address that no lesson has. */
export function CourseScreen({ missing }: { readonly missing: string | null }): JSX.Element {
  useEffect(() => void scrollTo(0, 0), []);
  const learned = COURSE.filter(isLearned).length;
  const next = COURSE.find((lesson) => !isLearned(lesson));
  return (
    <main class="course">
      {missing && <Problem text={t.course.missing({ name: quote(missing) })} />}
      <div class="course-head spread">
        <div>
          <h1>{t.course.title()}</h1>
          <p>{t.course.intro()}</p>
          <label>
            <progress max={COURSE.length} value={learned} />
            <small>{t.course.progress({ learned, all: COURSE.length })}</small>
          </label>
        </div>
        {next && (
          <a class="button primary" href={lessonAddress(next)}>
            {next === RULES ? t.course.start() : t.course.goOn({ title: techniqueTitle(next) })}
            <Icon name="forward" />
          </a>
        )}
      </div>
      {GRADES.map((grade) => (
        <section key={grade}>
          <h2>{t.chapters[grade].title()}</h2>
          <p class="muted">{t.chapters[grade].aim()}</p>
          <ul>
            {grade === GRADES[0] && <Tile name={RULES} cue={t.course.rulesCue()} />}
            {TECHNIQUES.filter((each) => each.grade === grade).map(({ name }) => (
              <Tile key={name} name={name} cue={describeTechnique(name).cue} />
            ))}
          </ul>
        </section>
      ))}
    </main>
  );
}

function Tile({ name, cue }: { readonly name: string; readonly cue: string }): JSX.Element {
  const passes = passesOf(name);
  const { grid, looks } = useMemo(() => diagramOf(name), [name]);
  return (
    <li>
      <a href={lessonAddress(name)}>
        <div class="tile-picture" aria-hidden="true">
          <span class="sample" style={{ '--rows': grid.length, '--cols': grid[0].length }}>
            {grid.flat().map((symbol, cell) => (
              <span key={cell} class={stylesOf(looks[cell])}>
                {symbol}
              </span>
            ))}
          </span>
        </div>
        <div>
          <h3 class="spread">
            {titleOf(name)}{' '}
            {isLearned(name) ? (
              <small class="learned">
                <Icon name="check" />
                {t.learned()}
              </small>
            ) : (
              passes > 0 && <small>{t.course.passes({ passes, needed: DRILLS_TO_PASS })}</small>
            )}
          </h3>
          <small>{cue}</small>
        </div>
      </a>
    </li>
  );
}

function diagramOf(name: string): { grid: Grid; looks: Looks } {
  if (name === RULES) {
    const { grid, shading } = FIRST_PUZZLE;
    return { grid, looks: looksOf(grid, shading).map((mark) => mark & SHADED) };
  }
  const { grid, marks, step } = lessonOf(name);
  const looks = looksOf(grid, marks);
  drawFrame(looks, grid[0].length, walkthroughOf([step]));
  return { grid, looks };
}
