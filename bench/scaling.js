// Every command and its twin in the library, at a usual size and at ten times the work, to show a
// cost that outgrows its job.
import { JOBS } from './jobs.js';
import { hanori, race } from './measure.js';
import { median, milliseconds, table } from './report.js';

async function timeOf(call) {
  const start = performance.now();
  await call();
  return performance.now() - start;
}

export async function scaling() {
  const rows = [];
  for (const [job, [unit, usual, large, prepare]] of Object.entries(JOBS)) {
    const [[small, smallTwin], [big, bigTwin]] = [usual, large].map(prepare);
    const times = await race(3, {
      small: () => hanori(small).ms,
      big: () => hanori(big).ms,
      smallTwin: () => timeOf(smallTwin),
      bigTwin: () => timeOf(bigTwin),
    });
    const sizes = `${usual.toLocaleString('en')} and ${large.toLocaleString('en')} ${unit}`;
    rows.push([job, sizes, ...Object.values(times).map((each) => milliseconds(median(each)))]);
  }
  table(['job', 'sizes', 'command', 'ten times', 'library', 'ten times'], rows);
}
