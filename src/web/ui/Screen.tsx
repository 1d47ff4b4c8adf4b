import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t as common } from '../../messages/common.js';
import { Button } from './Button.js';
import { useMessageRoom } from './message-room.js';

export interface ScreenProps {
  readonly title: string;
  readonly subtitle: ComponentChildren;
  /** The button beside the title. */
  readonly action: ComponentChildren;
  /** The most that the stage's height may be, as a share of its width, on an upright phone. */
  readonly aspect?: number;
  /** It stands in a CSS size container. */
  readonly stage: ComponentChildren;
  readonly tools: ComponentChildren;
  /** Cards, in view together with the stage and the tools. A long one takes room from the stage. */
  readonly message: ComponentChildren;
  /** More room for the message, in rem, taken from the stage. */
  readonly extraRoom?: number;
  /** The rest, which a small screen scrolls to. */
  readonly children: ComponentChildren;
}

/** The frame of every screen: a stage, with its heading, tools and panel beside or around it. */
export function Screen(props: ScreenProps): JSX.Element {
  useEffect(() => {
    scrollTo(0, 0);
    addEventListener('keydown', sendArrowsToStage);
    return () => removeEventListener('keydown', sendArrowsToStage);
  }, []);
  const panel = useRef<HTMLDivElement>(null);
  const showPanel = (): void => panel.current?.scrollIntoView();
  const message = useMessageRoom();
  const handBack = useFocusHandBack();
  return (
    <main
      class="screen"
      style={{ '--aspect': props.aspect ?? 1, '--extra-room': `${props.extraRoom ?? 0}rem` }}
      {...handBack}
    >
      <div class="heading spread">
        <div>
          <h1>{props.title}</h1>
          <p>{props.subtitle}</p>
        </div>
        {props.action}
      </div>
      <div class="stage">{props.stage}</div>
      <div class="tools">{props.tools}</div>
      <div class="side">
        <div ref={message} class="message">
          {props.message}
          <Button kind="quiet" icon="down" label={common.more()} onClick={showPanel} />
        </div>
        <div ref={panel} class="panel stack">
          {props.children}
        </div>
      </div>
    </main>
  );
}

/** Handlers for a screen: a control that is worked by pointer hands the keyboard back to the board. */
export function useFocusHandBack(): JSX.IntrinsicElements['main'] {
  const lastKeyTarget = useRef<EventTarget | null>(null);
  const handBack = ({ target }: Event, controls: string): void => {
    const control = (target as Element).closest(controls);
    if (control && control !== lastKeyTarget.current && !control.closest('.stage')) focusStage();
  };
  return {
    onKeyDown({ target }) {
      lastKeyTarget.current = target;
    },
    onPointerDown() {
      lastKeyTarget.current = null;
    },
    onClick: (event) => event.detail > 0 && handBack(event, 'button'),
    onChange: (event) => handBack(event, 'select, [type=checkbox]'),
  };
}

/** An arrow key that no control uses moves the focus to the board. */
function sendArrowsToStage({ key, target, defaultPrevented }: KeyboardEvent): void {
  const isIdle = target instanceof Element && target.matches('body, .tools button, nav a');
  if (isIdle && !defaultPrevented && key.startsWith('Arrow')) focusStage();
}

/** Brings the stage and the message into view. */
export function scrollToStage(): void {
  scrollTo(0, 0);
  document.querySelector('.side')?.scrollTo(0, 0);
}

/** Puts the keyboard back on the board, when the control that held it is about to go. */
export function focusStage(): void {
  document.querySelector<HTMLElement>('.stage [tabindex="0"]')?.focus({ preventScroll: true });
}
