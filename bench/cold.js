// Solves the grids on standard input once, in a process that has compiled nothing yet.
import { readFileSync } from 'node:fs';
import { fromGrid, solve } from 'hanori/hitori';

const grids = JSON.parse(readFileSync(0, 'utf8'));
const start = performance.now();
for (const grid of grids) solve(fromGrid(grid));
console.log(performance.now() - start);
