const NEVER_NOTIFIED = new Int32Array(new SharedArrayBuffer(4));

/** Sleeps in synchronous code, which has no other way to wait for a non-blocking pipe. */
export function pause(milliseconds: number): void {
  Atomics.wait(NEVER_NOTIFIED, 0, 0, milliseconds);
}
