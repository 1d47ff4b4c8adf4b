// The forms in which results are printed. In JUnit, TAP and Gradescope each size is one test.
import { printable } from '../../../core/text.js';
import { t } from '../../../messages/testing.js';
import { csvRow } from '../../csv.js';
import { write, writeJson } from '../../output.js';
import { load } from '../../package.js';
import { caveats, diagnosis, failure, feedback, headline } from './feedback.js';
import type { Result, SizeResult } from './result.js';

/** Each program in turn, as soon as it is graded. */
type Results = AsyncIterable<Result>;

export const REPORTS = { text, json, csv, junit, tap, gradescope };

const lines = (list: readonly string[]): string => `${list.join('\n')}\n`;

function details(result: Result, size: SizeResult): string[] {
  return size.passed ? [printable(size.reason)] : [...diagnosis(result), ...failure(size)];
}

async function text(results: Results): Promise<void> {
  let last: Result | undefined;
  for await (const result of results) {
    if (last && !(last.passed && result.passed)) write('\n');
    write(lines(feedback(result)));
    last = result;
  }
}

async function json(results: Results): Promise<void> {
  for await (const result of results) writeJson(result);
}

/** One row a program, with its smallest size that fails. */
async function csv(results: Results): Promise<void> {
  write(csvRow('id passed score mistake text disks verdict reason errors'.split(' ')));
  for await (const result of results) {
    const { id, passed, score, mistake, sizes } = result;
    const { disks, verdict, reason, errors } = sizes.find((size) => !size.passed) ?? {};
    const whole = [id, passed, Number(score.toFixed(3)), mistake?.code, diagnosis(result)[0]];
    write(csvRow([...whole, disks, verdict, reason, errors?.join(' | ')]));
  }
}

/** Version 13, which every harness reads, with details as comments and the plan at the end. */
async function tap(results: Results): Promise<void> {
  let count = 0;
  write('TAP version 13\n');
  for await (const result of results) {
    for (const size of result.sizes) {
      // A bare "#" would start a directive, and "# SKIP" in a file's name would excuse a failure.
      const name = `${printable(result.id)}: ${t.size(size)}`.replace(/[\\#]/g, '\\$&');
      const said = size.passed ? caveats(result) : details(result, size);
      const comments = said.map((line) => `# ${line}`.trimEnd());
      write(lines([`${size.passed ? 'ok' : 'not ok'} ${++count} - ${name}`, ...comments]));
    }
  }
  write(`1..${count}\n`);
}

async function junit(results: Results): Promise<void> {
  const { create } = load<typeof import('xmlbuilder')>('xmlbuilder');
  const root = create('testsuites', { encoding: 'UTF-8', invalidCharReplacement: '\ufffd' });
  const totals = { tests: 0, failures: 0, errors: 0 };
  for await (const result of results) {
    const name = printable(result.id);
    const suite = root.element('testsuite', { name });
    const counts = { tests: result.sizes.length, failures: 0, errors: 0 };
    for (const size of result.sizes) {
      const test = suite.element('testcase', { name: t.size(size), classname: name });
      for (const caveat of caveats(result)) test.element('system-out', {}, caveat);
      if (size.passed) continue;
      const kind = ['crashed', 'timeout', 'flooded'].includes(size.verdict) ? 'error' : 'failure';
      const message = result.mistake?.text ?? printable(size.reason);
      test.element(kind, { message, type: size.verdict }, details(result, size).join('\n'));
      counts[`${kind}s`]++;
    }
    suite.attribute(counts);
    for (const key of ['tests', 'failures', 'errors'] as const) totals[key] += counts[key];
  }
  write(`${root.attribute(totals).end({ pretty: true })}\n`);
}

async function gradescope(results: Results): Promise<void> {
  const all: Result[] = [];
  for await (const result of results) all.push(result);
  const prefix = ({ id }: Result) => (all.length > 1 ? `${printable(id)}: ` : '');
  const tests = all.flatMap((result) =>
    result.sizes.map((size) => ({
      name: prefix(result) + t.size(size),
      score: Number(size.passed),
      max_score: 1,
      status: size.passed ? 'passed' : 'failed',
      output: details(result, size).join('\n'),
    })),
  );
  const output = all.flatMap((result) => [prefix(result) + headline(result), ...diagnosis(result)]);
  // Gradescope would show some of these fields as HTML, unless told that they are text.
  const formats = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };
  writeJson({ output: output.join('\n'), ...formats, tests });
}
