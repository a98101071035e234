export const formatInteger = (value: number): string => Math.round(value).toLocaleString('en');

export const formatRatio = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;

export const formatMegabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(bytes < 2e7 ? 2 : 0)} MB`;

export function formatDuration(seconds: number): string {
  if (seconds >= 1) return `${seconds.toFixed(seconds < 100 ? 1 : 0)} s`;
  return `${(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
}

/** Prints a Markdown table, laid out as Prettier would. The first row is the heading. */
export function printTable(title: string, [heading, ...body]: readonly (readonly string[])[]): void {
  const widths = heading.map((cell, index) =>
    Math.max(3, cell.length, ...body.map((row) => row[index].length)),
  );
  const separator = widths.map((width) => '-'.repeat(width));
  const lines = [heading, separator, ...body].map(
    (row) => `| ${row.map((cell, index) => cell.padEnd(widths[index])).join(' | ')} |`,
  );
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}
