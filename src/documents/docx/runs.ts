import type { RunContent } from '../builder.ts';
import { formatScript } from '../inline-formatting.ts';
import type { InlineContent } from './inline.ts';
import { joinNumbers } from './math.ts';

/** Formats each sequence of superscript or subscript contents as one unit, since Word splits runs anywhere. */
function formatScripts(contents: InlineContent[]): void {
  for (let start = 0, end = 1; start < contents.length; start = end++) {
    const { script } = contents[start];
    if (!script) continue;
    while (contents[end]?.script === script) end++;
    const group = contents.slice(start, end);
    const original = group.map(({ text }) => text).join('');
    const formatted = formatScript(original, script);
    if (formatted === original) continue;
    // Either each character is mapped, or the text gets a prefix and a suffix.
    let offset = 0;
    let originalEnd = Math.max(formatted.indexOf(original.trim(), 1) - original.search(/\S/), 0);
    for (const content of group) {
      originalEnd += content.text.length;
      content.text = formatted.slice(offset, content === group.at(-1) ? undefined : originalEnd);
      content.role = 'locked';
      offset = originalEnd;
    }
  }
}

/** Removes the whitespace at both ends of the paragraph. */
function trimContents(contents: InlineContent[]): void {
  for (const content of contents) if ((content.text = content.text.trimStart())) break;
  for (const content of contents.toReversed()) if ((content.text = content.text.trimEnd())) break;
}

/** Converts the contents of a paragraph to runs. In a table cell, tabs and line breaks become spaces. */
export function buildRuns(contents: InlineContent[], isInCell: boolean): RunContent[] {
  formatScripts(contents);
  contents.forEach((content, index) => {
    if (isInCell) content.text = content.text.replace(/[\t\n]/g, ' ');
    if (index === 0) return;
    const previous = contents[index - 1];
    if (content.isAfterOmission && previous.text.endsWith(' '))
      content.text = content.text.replace(/^ +/, '');
    if (content.isEquation)
      content.text = joinNumbers(previous.text, content.text).slice(previous.text.length);
    else if (previous.isEquation)
      previous.text = joinNumbers(previous.text, content.text).slice(0, -content.text.length);
  });
  trimContents(contents);
  return contents.map(({ text, role, styles, href, source }) => ({ text, role, styles, href, source }));
}
