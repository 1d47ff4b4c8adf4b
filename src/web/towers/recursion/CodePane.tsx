import './code.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type FaultyLine, type Frame, sourceLines } from '../../../hanoi/internal.js';
import { t } from '../../../messages/recursion.js';
import type { Program } from './narration.js';

interface CodePaneProps {
  readonly program: Program;
  readonly stack: readonly Frame[];
  /** A student's lines, each shown under the right one. */
  readonly faults?: readonly FaultyLine[];
}

/** Captures the strings and the keywords of the programs. */
const TOKEN =
  /(f?".*?"|`.*?`|'.'|\b(?:char|class|const|def|else|end|final|for|function|if|import|int|new|public|return|self|static|struct|this|typedef|void)\b)/;

/** The program, with the running line lit and the arguments of the present call above it. */
export function CodePane({ program, stack, faults }: CodePaneProps): JSX.Element {
  const lines = useMemo(() => sourceLines(program), [program]);
  const frame = stack[stack.length - 1];
  const lit = lines.findIndex(({ name }) => name === frame.line);
  const waiting = stack.at(-2)?.line;
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const functionStart = lines.findLastIndex(({ text }, index) => index < lit && text === '') + 1;
    reveal(scroller.current as HTMLElement, functionStart, lit);
  }, [lines, lit]);
  return (
    <section class="code pane" aria-label={t.views.code()}>
      <p class="arguments" data-none={t.noArguments()}>
        {variablesOf(frame).map(([name, value]) => (
          <span key={name}>
            {name} = <b>{value}</b>{' '}
          </span>
        ))}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={scroller} tabIndex={0}>
        <ol>
          {lines.map(({ text, name }, index) => (
            <li
              key={index}
              class={name && name === waiting ? 'waiting' : undefined}
              aria-current={index === lit ? 'step' : undefined}
              style={{ '--indent': indentOf(text) }}
            >
              <code>
                <span class="indent">{' '.repeat(indentOf(text))}</span>
                {text.trimStart().split(TOKEN).map(coloured)}
              </code>
              {faults?.filter(({ line }) => line === name).map(faultyLine)}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

function faultyLine({ faulty }: FaultyLine): JSX.Element {
  return (
    <div class="faulty">
      <code>{faulty.join('\n') || t.mistake.leftOut()}</code> <b>{t.mistake.yours()}</b>
    </div>
  );
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

function coloured(part: string, index: number): JSX.Element | string {
  if (index % 2 === 0) return part;
  return <span class={/["'`]/.test(part) ? 'string' : 'keyword'}>{part}</span>;
}

function variablesOf(frame: Frame): [string, string | number][] {
  const { routine, line, n, source, target, spare } = frame;
  if (routine === 'hanoi') return Object.entries({ n, source, target, spare });
  if (routine !== 'moveTo') return [];
  return Object.entries({ name: source, other: target, ...(line !== 'pop' && { disk: n }) });
}

/** Scrolls the lit line into view, with as much of its function above it as fits. */
function reveal(scroller: HTMLElement, first: number, lit: number): void {
  const lines = scroller.querySelectorAll('li');
  const top = lines[first].offsetTop;
  const lowest = lines[lit].offsetTop + lines[lit].offsetHeight - scroller.clientHeight;
  if (scroller.scrollTop > top || scroller.scrollTop < lowest) {
    scroller.scrollTop = Math.max(top, lowest);
  }
}
