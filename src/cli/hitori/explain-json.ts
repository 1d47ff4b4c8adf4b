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
import { marksJson, solvedFields } from './judge.js';

/** More than any form takes. */
const ROOM_FOR_A_FORM = 2 ** 12;
const COMMA = 44;

/**
 * Text is copied eight bytes at a time, as doubles; no sentence has the bytes of a NaN. A run is such
 * a double and its length. For a hole, the length is minus its place in `numbers`.
 */
type Run = readonly [bits: number, length: number];

interface Runs {
  readonly bits: Float64Array;
  readonly lengths: Int8Array;
}

const forms = new StepForms((form: Form) =>
  packed(form.flatMap((part): Run[] => (typeof part === 'string' ? runsOf(part) : [[0, -part]]))),
);
const { numbers } = forms;
const { bits: NUMBER_BITS, lengths: NUMBER_LENGTHS } = packed(
  [...Array(256).keys()].flatMap((number) => runsOf(`${number}`)),
);
const bytes = Buffer.alloc(2 ** 18);
const view = new DataView(bytes.buffer);

/** The line that `JSON.stringify` gives for `explain`, after `opening`. The next call overwrites it. */
export function explanationJson(opening: string, reasoning: Reasoning, puzzle: Puzzle): Uint8Array {
  const { steps, marks, fault } = reasoning;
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
  putText(`${opening}${solvedFields(reasoning)},"steps":[`);
  for (let place = 0; place < steps.length; place++) {
    if (place > 0) bytes[end++] = COMMA;
    const form = end + ROOM_FOR_A_FORM < bytes.length && forms.of(puzzle, steps[place]);
    if (form) end = fill(form, end);
    else putText(printableJson(describeStep(steps[place], words)));
  }
  putText(`],"marks":${marksJson(marks)},"fault":${printableJson(fault)}}\n`);
  return full.length > 0
    ? Buffer.concat([...full, bytes.subarray(0, end)])
    : bytes.subarray(0, end);
}

/** Each run is written whole, and the next one covers what is past its length. Gives the new end. */
function fill({ bits, lengths }: Runs, start: number): number {
  let end = start;
  for (let run = 0; run < lengths.length; run++) {
    const length = lengths[run];
    if (length > 0) {
      view.setFloat64(end, bits[run], true);
      end += length;
    } else {
      const number = numbers[-length | 0];
      view.setFloat64(end, NUMBER_BITS[number], true);
      end += NUMBER_LENGTHS[number];
    }
  }
  return end;
}

function runsOf(text: string): Run[] {
  const length = Buffer.byteLength(text);
  const padded = Buffer.from(text + ' '.repeat(8));
  const runs: Run[] = [];
  for (let at = 0; at < length; at += 8)
    runs.push([padded.readDoubleLE(at), Math.min(8, length - at)]);
  return runs;
}

function packed(runs: readonly Run[]): Runs {
  const [bits, lengths] = [0, 1].map((part) => runs.map((run) => run[part]));
  return { bits: new Float64Array(bits), lengths: new Int8Array(lengths) };
}
