/**
 * Runs in the page. Names each text that is cut off, runs out of its box or off the side of the
 * window, or is a call or a one-word label that wraps. An embedded board is given as its `root`.
 */
export function clippedTexts(root = document.querySelector('dialog[open]') ?? document.body) {
  // Lists that are meant to scroll, boards that zoom, and words that only a screen reader gets.
  const SCROLLS = '.dialog-body, .side, .pane > div, .note > [role=status]';
  const LEFT_OUT = '.viewport, .sample, .visually-hidden, [inert], option, textarea, svg, noscript';
  const BOXES = '.button, .card, .pane, .notice, .problem, .choice label, nav a';
  const SLACK_PX = 1.5;
  const found = [];

  const faultOf = (element, { left, right, top, bottom, height }) => {
    // A font's box is taller than its letters, and than a tight line.
    const slack = SLACK_PX + height / 6;
    let isScrolled = false;
    for (let box = element; box !== root.parentElement; box = box.parentElement) {
      const { overflowX, clipPath } = getComputedStyle(box);
      if (clipPath !== 'none') return undefined;
      if (overflowX === 'visible' && !box.matches(BOXES)) continue;
      const edge = box.getBoundingClientRect();
      if (left < edge.left - SLACK_PX || right > edge.right + SLACK_PX) return 'too wide';
      isScrolled ||= box.matches(SCROLLS);
      if (!isScrolled && (top < edge.top - slack || bottom > edge.bottom + slack))
        return 'too tall';
    }
    return left < 0 || right > document.documentElement.clientWidth ? 'off the screen' : undefined;
  };

  const isOnePiece = (element, text) =>
    element.matches('.calls li') || (element.closest('.tool, nav a') && !/[\s-]/.test(text.trim()));

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (data.trim() === '' || element.closest(LEFT_OUT)) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.setStart(texts.currentNode, data.length - data.trimStart().length);
    range.setEnd(texts.currentNode, data.trimEnd().length);
    const lines = [...range.getClientRects()];
    const fault =
      lines.map((line) => faultOf(element, line)).find(Boolean) ??
      (lines.length > 1 && isOnePiece(element, data) && 'wrapped');
    if (fault) found.push(`${fault}: ${data.slice(0, 50)}`);
  }

  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  const ARROW_PX = 16;
  for (const list of root.querySelectorAll('select')) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(list);
    const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - ARROW_PX;
    const text = list.selectedOptions[0]?.text ?? '';
    pen.font = font || `16px ${getComputedStyle(list).fontFamily}`;
    if (list.checkVisibility() && pen.measureText(text).width > room + SLACK_PX)
      found.push(`too wide: ${text}`);
  }

  // A card that outgrows its place must push the rest aside, and not lie over it.
  const card = root.querySelector('.message > .card');
  const spill =
    card?.getBoundingClientRect().bottom - card?.parentElement.getBoundingClientRect().bottom;
  if (spill > SLACK_PX) found.push(`over its neighbour: ${card.textContent.slice(0, 50)}`);
  return found;
}

/** Runs in the page. Names each text, label or title that is English or has a value unfilled. */
export function untranslatedTexts() {
  const ENGLISH =
    /\b(?:the|and|of|is|to|with|from|your|rows?|columns?|cells?|disks?|moves?|hint|undefined)\b|[{}]/i;
  // Programs, what they print, and addresses.
  const LEFT_OUT = 'code, textarea, noscript, script, .arguments';
  const texts = [...document.body.querySelectorAll('*')]
    .filter((element) => !element.closest(LEFT_OUT))
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
      ...['aria-label', 'title', 'data-name'].map((name) => element.getAttribute(name)),
    ]);
  return texts
    .filter((text) => text && ENGLISH.test(text.replace(/move\(|Move disk \d+ from \w to \w/g, '')))
    .map((text) => `untranslated: ${text.slice(0, 70)}`);
}
