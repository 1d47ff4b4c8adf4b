import { setFlagsFromString } from 'node:v8';

let isSet = false;

/**
 * Makes V8's optimising compiler copy less code: no loop peeling, and a third as much inlining.
 * In a run of under a second it otherwise works longer than the solver, and the warm code is no
 * faster. The flags hold for the whole process, so the library never sets them.
 */
export function compileSooner(): void {
  if (isSet) return;
  isSet = true;
  setFlagsFromString('--no-turbo-loop-peeling --max-inlined-bytecode-size-cumulative=300');
}
