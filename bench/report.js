/** Prints a Markdown table whose columns line up. */
export function table(header, rows) {
  const widths = header.map((title, col) =>
    Math.max(title.length, ...rows.map((row) => row[col].length)),
  );
  const line = (cells) => `| ${cells.map((cell, col) => cell.padEnd(widths[col])).join(' | ')} |`;
  const rule = line(widths.map((width) => '-'.repeat(width)));
  console.log(`${[line(header), rule, ...rows.map(line)].join('\n')}\n`);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en');

export const milliseconds = (ms) => `${rounded(ms)} ms`;

/** The median, then the fastest and the slowest run. */
export function spread(times) {
  return `${milliseconds(median(times))} (${rounded(Math.min(...times))}-${rounded(Math.max(...times))})`;
}

/** The median of the ratios of runs made side by side. */
export function ratio(times, others) {
  return `${rounded(median(times.map((ms, run) => ms / others[run])))}x`;
}
