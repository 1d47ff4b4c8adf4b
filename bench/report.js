/** Prints a Markdown table whose columns line up. */
export function table(header, rows) {
  const widths = header.map((title, col) =>
    Math.max(title.length, ...rows.map((row) => row[col].length)),
  );
  const line = (cells) => `| ${cells.map((cell, col) => cell.padEnd(widths[col])).join(' | ')} |`;
  const rule = line(widths.map((width) => '-'.repeat(width)));
  console.log(`${[line(header), rule, ...rows.map(line)].join('\n')}\n`);
}
