// In a run of under a second, V8's optimising compiler works longer than the solver, and takes its
// core. These flags give it less to do, and leave the warm code as fast.
import { setFlagsFromString } from 'node:v8';

/** No loop peeling, and a third as much inlining. */
const COPY_LESS = '--no-turbo-loop-peeling --max-inlined-bytecode-size-cumulative=300';
/** Leave out the functions that are only lukewarm. Later versions of Node lack these flags. */
const CHOOSE_FEWER = '--interrupt-budget=120000 --max-bytecode-size-for-early-opt=0';
/** Waking other threads to collect young garbage costs more than it saves. */
const COLLECT_ALONE = '--no-parallel-scavenge';

let isSet = false;

/** The flags hold for the whole process, so the library never sets them. */
export function compileSooner(): void {
  if (isSet) return;
  isSet = true;
  setFlagsFromString(COPY_LESS);
  setFlagsFromString(COLLECT_ALONE);
  if (process.versions.node.startsWith('20.')) setFlagsFromString(CHOOSE_FEWER);
}
