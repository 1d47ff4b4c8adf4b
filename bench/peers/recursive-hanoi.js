// The textbook printer: recursion, and one write for each move.
import { writeSync } from 'node:fs';

function move(disks, from, via, to) {
  if (disks === 0) return;
  move(disks - 1, from, to, via);
  writeSync(1, `Move disk ${disks} from ${from} to ${to}\n`);
  move(disks - 1, via, from, to);
}

move(Number(process.argv[2]), 'A', 'B', 'C');
