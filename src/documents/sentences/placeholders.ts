import type { Span } from '../../text/span.ts';

const PLACEHOLDER = new RegExp(
  [
    // printf and Python: %s, %1$d, %(name)s
    /%(?:\([\w.]{1,80}\)|\d{1,2}\$)?[-+#0]?\d{0,3}(?:\.\d{1,2})?[sdifr](?![a-z])/,
    // Environment variables and mail merges: %NAME%, <name>, <<name>>, [[name]], <%= name %>
    /%[A-Za-z_]\w{0,80}%|<[^\s<>]{1,80}>|<<[^<>\n]{1,200}>>|\[\[[^[\]\n]{1,200}\]\]|<%[^<>\n]{1,200}%>/,
    // Footnote labels and alerts: [^name], [!NOTE]
    /\[[\^!][^\s[\]]{1,80}\]/,
    // A LaTeX command with its optional arguments. Its other arguments are in braces.
    /\\[A-Za-z]+\*?(?:\[[^[\]]{0,200}\]){0,3}/,
    // LaTeX mathematics. In "$5 or $6" the second sign follows a space.
    /\$\$[^$]{1,2000}\$\$|\$(?![\s\d])[^$\n]{1,200}(?<!\s)\$(?!\d)|\\[([][^$]{1,300}?\\[)\]]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

function findBraceGroups(text: string): Span[] {
  const groups: Span[] = [];
  const starts: number[] = [];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    const start = brace === '}' ? starts.pop() : void starts.push(index);
    if (start !== undefined) groups.push({ start, end: index + 1 });
  }
  return groups;
}

/** Returns the template placeholders and LaTeX of `text`, unsorted and possibly overlapping. */
export function findPlaceholders(text: string): Span[] {
  if (!/[{%<[\\$]/.test(text)) return [];
  const matches = [...text.matchAll(PLACEHOLDER)];
  return [
    ...findBraceGroups(text),
    ...matches.map(({ 0: match, index }) => ({ start: index, end: index + match.length })),
  ];
}
