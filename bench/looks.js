// What puzzles look like to a player, for a file of them beside generated ones.
// Usage: node bench/looks.js [FILE]
import { fromGrid, grade, solve } from 'hanori/hitori';
import { GRADES, generated, gridsIn } from './puzzles.js';
import { table } from './report.js';

const SIDES = [6, 8, 10, 12, 15, 20, 25];
const ROUTINE = ['shaded neighbour', 'kept twin'];

function cellsOf(grid) {
  const [solution] = solve(fromGrid(grid)).solutions;
  const symbols = grid.flat();
  const twinsAmong = (line, symbol) => line.filter((other) => other === symbol).length > 1;
  return grid.flatMap((line, r) =>
    line.map((symbol, c) => ({
      shaded: solution[r][c] === '#',
      edges: [r === 0, r === grid.length - 1, c === 0, c === line.length - 1].filter(Boolean)
        .length,
      twinLines:
        twinsAmong(line, symbol) +
        twinsAmong(
          grid.map((row) => row[c]),
          symbol,
        ),
      frequency: symbols.filter((other) => other === symbol).length,
    })),
  );
}

/** How often "the commoner symbol is the shaded one" picks right between a shaded and a kept cell. */
function frequencyTell(cells) {
  const kept = cells.filter(({ shaded }) => !shaded);
  return mean(
    cells
      .filter(({ shaded }) => shaded)
      .map(({ frequency }) =>
        mean(kept.map((cell) => (Math.sign(frequency - cell.frequency) + 1) / 2)),
      ),
  );
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share) => `${Math.round(share * 100)}%`;

function describe(name, grids) {
  const graded = grids.map((grid) => ({ grid, ...grade(fromGrid(grid)) }));
  const unique = graded.filter(({ verdict }) => verdict === 'unique');
  const boards = unique.map(({ grid }) => cellsOf(grid));
  const shadedAmong = (where) =>
    percent(
      mean(
        boards
          .flat()
          .filter(where)
          .map(({ shaded }) => shaded),
      ),
    );
  const kinds = unique.map(
    ({ techniques }) => Object.keys(techniques).filter((each) => !ROUTINE.includes(each)).length,
  );
  return [
    name,
    shadedAmong(() => true),
    shadedAmong(({ edges }) => edges === 1),
    shadedAmong(({ edges }) => edges === 2),
    shadedAmong(({ twinLines }) => twinLines === 2),
    percent(mean(boards.map(frequencyTell))),
    mean(kinds).toFixed(1),
  ];
}

const inRange = (grid) => grid.length >= SIDES[0] && grid.length <= SIDES.at(-1);
table(
  [
    'puzzles',
    'shaded',
    'on an edge',
    'in a corner',
    'with twins both ways',
    'frequency tell',
    'techniques',
  ],
  [
    ...process.argv.slice(2).map((path) => describe(path, gridsIn(path).filter(inRange))),
    ...GRADES.map((each) => describe(`generated ${each}`, generated(SIDES, each, 40))),
  ],
);
