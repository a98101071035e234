import type { Span } from './span.ts';
import { findWrappedLines, type Line } from './wrapping.ts';

/** A span of running text, with the bullet or clause number before it, or an empty `marker`. */
export interface TextBlock extends Span {
  marker: string;
}

const LINE = /[^\r\n\u2028\u2029]*(?:\r\n|[\r\n\u2028\u2029])?/g;
/** A line without such a character is blank, or is a drawn rule. */
const HAS_CONTENT = /[^\s>=*_|:#~-]/;
const BULLET = /^(?:[-*+–—]\s+|[•◦▪‣·●■□\uf0b7]\s*)/;
const NUMBERING =
  /^(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5})\)|(?:\d{1,3}|[a-z]|[ivx]{2,5}|[IVX]{2,5})\.|\d{1,3}(?:\.\d{1,3}){1,6}\.?(?=\s+["“(]?\p{Lu}))\s+/u;

function readLine(line: string, offset: number): TextBlock {
  const content = line.trim();
  const start = offset + line.length - line.trimStart().length;
  const bullet = BULLET.exec(content)?.[0] ?? '';
  const marker = bullet + (NUMBERING.exec(content.slice(bullet.length))?.[0] ?? '');
  return { start, end: start + content.length, marker: marker.replace(/\s/g, ' ') };
}

function normalizeLine(source: string, { start, end, marker }: TextBlock): Line {
  // A soft hyphen shows only at the end of a line.
  const text = source
    .slice(start, end)
    .normalize('NFKC')
    .replace(/\u00ad$/, '-')
    .replace(/\u00ad/g, '')
    .replace(/[^\S ]/g, ' ');
  return { text, marker };
}

/** Returns the paragraphs, headings and list items of plain text, with hard-wrapped lines joined. */
export function findBlocks(source: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  let lines: TextBlock[] = [];
  const endParagraph = () => {
    const wrapped =
      lines.length > 1 ? findWrappedLines(lines.map((line) => normalizeLine(source, line))) : [];
    lines.forEach(({ start, end, marker }, index) => {
      if (wrapped[index]) blocks[blocks.length - 1].end = end;
      else blocks.push({ start: start + marker.length, end, marker: marker.trim() });
    });
    lines = [];
  };
  for (const { 0: line, index } of source.matchAll(LINE)) {
    if (HAS_CONTENT.test(line)) lines.push(readLine(line, index));
    else endParagraph();
  }
  endParagraph();
  return blocks;
}
