// An explanation as JSON, straight to UTF-8. Its steps are nearly all of it, and most are filled forms.
import { printableJson } from '../../core/text.js';
import type { Puzzle } from '../../hitori/index.js';
import {
  describeStep,
  type Form,
  type Reasoning,
  StepForms,
  Words,
} from '../../hitori/internal.js';

/** More than any form takes. */
const ROOM_FOR_A_FORM = 2 ** 12;
const COMMA = 44;

/**
 * Text is copied eight bytes at a time, as doubles; no sentence has the bytes of a NaN. So a form is
 * compiled to pairs: such a double and its length, or for a hole, 0 and minus its place in `numbers`.
 */
const forms = new StepForms((form: Form) =>
  Float64Array.from(form.flatMap((part) => (typeof part === 'string' ? runsOf(part) : [0, -part]))),
);
const { numbers } = forms;
const NUMBER_RUNS = Float64Array.from([...Array(256).keys()].flatMap((each) => runsOf(`${each}`)));
const bytes = Buffer.alloc(2 ** 18);
const view = new DataView(bytes.buffer);

/** The line that `JSON.stringify` gives for `explain`, after `opening`. The next call overwrites it. */
export function explanationJson(opening: string, reasoning: Reasoning, puzzle: Puzzle): Uint8Array {
  const { steps, marks, fault, ...solved } = reasoning;
  const words = new Words(puzzle);
  const full: Buffer[] = [];
  let end = 0;
  function putText(text: string): void {
    if (end + 3 * text.length + ROOM_FOR_A_FORM < bytes.length) end += bytes.write(text, end);
    else {
      full.push(Buffer.from(bytes.subarray(0, end)), Buffer.from(text));
      end = 0;
    }
  }
  putText(`${opening}${printableJson(solved).slice(1, -1)},"steps":[`);
  for (let place = 0; place < steps.length; place++) {
    if (place > 0) bytes[end++] = COMMA;
    const form = end + ROOM_FOR_A_FORM < bytes.length && forms.of(puzzle, steps[place]);
    if (form) end = fill(form, end);
    else putText(printableJson(describeStep(steps[place], words)));
  }
  putText(`],${printableJson({ marks, fault }).slice(1)}\n`);
  return full.length > 0
    ? Buffer.concat([...full, bytes.subarray(0, end)])
    : bytes.subarray(0, end);
}

/** Each run is written whole, and the next one covers what is past its length. Gives the new end. */
function fill(form: Float64Array, start: number): number {
  let end = start;
  for (let at = 0; at < form.length; at += 2) {
    const length = form[at + 1] | 0;
    if (length > 0) {
      view.setFloat64(end, form[at], true);
      end += length;
    } else {
      const run = 2 * numbers[-length | 0];
      view.setFloat64(end, NUMBER_RUNS[run], true);
      end += NUMBER_RUNS[run + 1] | 0;
    }
  }
  return end;
}

function runsOf(text: string): number[] {
  const length = Buffer.byteLength(text);
  const padded = Buffer.from(text + ' '.repeat(8));
  const runs: number[] = [];
  for (let at = 0; at < length; at += 8)
    runs.push(padded.readDoubleLE(at), Math.min(8, length - at));
  return runs;
}
