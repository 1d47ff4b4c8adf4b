import { t } from '../messages/grading.js';

/** A batch's verdicts, counted by the size of the task. */
export class Summary {
  private readonly all: Record<string, number> = {};
  private readonly bySize = new Map<string, Record<string, number>>();
  private rewards = 0;
  graded = 0;

  add(size: string, verdict: string, reward: number): void {
    const own = this.bySize.get(size) ?? {};
    this.bySize.set(size, own);
    for (const counts of [own, this.all]) {
      counts[verdict] = (counts[verdict] ?? 0) + 1;
      counts.total = (counts.total ?? 0) + 1;
    }
    this.graded++;
    this.rewards += reward;
  }

  /** `title` heads the column of sizes. A verdict that is not listed counts only in the total. */
  table(title: string, verdicts: readonly string[], errors: number): string {
    const columns = [...verdicts, 'total'];
    const sorted = [...this.bySize].sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1));
    const rows = [...sorted, ['all', this.all] as const].map(([size, counts]) => [
      size,
      ...columns.map((column) => String(counts[column] ?? 0)),
    ]);
    const lines = aligned([[title, ...columns], ...rows]);
    if (errors > 0) lines.push(t.notGraded({ count: errors }));
    if (this.graded > 0)
      lines.push(t.meanReward({ mean: (this.rewards / this.graded).toFixed(3) }));
    return `\n${lines.join('\n')}`;
  }
}

/** The lines of a table, with each column set to the right. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths[column])).join('  '));
}
