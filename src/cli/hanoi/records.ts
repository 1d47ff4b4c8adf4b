import { LIMITS } from '../../core/limits.js';
import { type Line, recordTooLong } from '../../core/lines.js';

const NOT_A_RECORD = /^\s*(?:$|#|\/\/|```)/;
const OPENS_ARRAY = /^\s*\[\s*(?:$|\{)/;

/**
 * A batch's records, each as one line. They come as JSON Lines, or as the objects of one JSON array
 * in any layout, which is streamed as well.
 */
export function* recordLines(lines: Generator<Line>): Generator<Line> {
  let isFirst = true;
  for (const line of lines) {
    if (!line.error && NOT_A_RECORD.test(line.text)) continue;
    if (isFirst && OPENS_ARRAY.test(line.text)) yield* objectsIn(line, lines);
    else yield line;
    isFirst = false;
  }
}

function* objectsIn(first: Line, rest: Iterator<Line>): Generator<Line> {
  let depth = 0;
  let number = first.number;
  let text = '';
  for (let line: Line | undefined = first; line; line = rest.next().value) {
    if (line.error) yield line;
    let start = 0;
    let inString = false;
    for (let at = 0; at < line.text.length; at++) {
      const character = line.text[at];
      if (character === '"') inString = !inString;
      else if (inString) at += character === '\\' ? 1 : 0;
      else if (character === '{' && depth++ === 0) [number, start] = [line.number, at];
      else if (character === '}' && depth > 0 && --depth === 0) {
        yield { number, text: text + line.text.slice(start, at + 1) };
        text = '';
      }
    }
    if (depth > 0) text += line.text.slice(start);
    if (text.length > LIMITS.recordBytes) throw recordTooLong(number);
  }
  if (depth > 0) yield { number, text };
}
