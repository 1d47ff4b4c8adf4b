import { ATTRIBUTES, SOLVED } from './Embed.js';
import { TAG } from './element.js';

/** Makes embed.html one board, whose attributes are in the address after its `#`. */
export function fillFrame(): void {
  const board = document.createElement(TAG);
  board.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
  const follow = (): void => {
    const given = new URLSearchParams(location.hash.slice(1));
    for (const name of ATTRIBUTES) board.setAttribute(name, given.get(name) ?? '');
    // A frame is opaque behind the board's corners unless its scheme is that of the page around it.
    document.documentElement.style.colorScheme = given.get('theme') === 'dark' ? 'dark' : 'light';
    document.title = given.get('title') || 'Hitori';
  };
  follow();
  addEventListener('hashchange', follow);
  // Any page may frame the board, and a solution is no secret from the one that chose the puzzle.
  board.addEventListener(SOLVED, (event) =>
    parent.postMessage({ type: SOLVED, ...(event as CustomEvent).detail }, '*'),
  );
  document.body.append(board);
}
