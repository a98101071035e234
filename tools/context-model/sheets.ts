import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The items of one headword on a labelling sheet. */
export interface SheetSection {
  title: string;
  preamble: string[];
  /** `labelTemplate` is the item's line in the label file, with `%` in the position of the answer. */
  items: { text: string; labelTemplate: string }[];
  /** The line that precedes the section's labels in the label file. */
  labelHeader?: string;
  /** The source of a regular expression that matches a valid answer. */
  answerPattern: string;
}

const formatSection = ({ title, preamble, items }: SheetSection, sectionIndex: number): string =>
  [
    `## ${sectionIndex + 1} ${title}`,
    ...preamble,
    ...items.map(({ text }, index) => `${index + 1} ${text}`),
  ].join('\n');

/** Writes `<prefix>-NNN.txt` for the labeller and `.json` for `readAnswers`. Returns the number of sheets. */
export function writeSheets(
  directory: string,
  prefix: string,
  sections: readonly SheetSection[],
  maxCharacters: number,
): number {
  const sheets: SheetSection[][] = [];
  let characterCount = Infinity;
  for (const section of sections) {
    const { length } = formatSection(section, 0);
    if (characterCount + length > maxCharacters) [sheets[sheets.length], characterCount] = [[], 0];
    sheets[sheets.length - 1].push(section);
    characterCount += length;
  }
  mkdirSync(directory, { recursive: true });
  sheets.forEach((sheet, index) => {
    const path = join(directory, `${prefix}-${String(index + 1).padStart(3, '0')}`);
    writeFileSync(`${path}.txt`, `${sheet.map(formatSection).join('\n')}\n`, { flag: 'wx' });
    writeFileSync(`${path}.json`, JSON.stringify(sheet));
  });
  return sheets.length;
}

/**
 * Joins `<path>.answers` with its sheet. An answer line is a section number and `item:answer` pairs; a later answer
 * replaces an earlier one. Returns the lines of the label file, and an error for each missing or invalid answer.
 */
export function readAnswers(path: string): { labelLines: string[]; errors: string[] } {
  const sections = JSON.parse(readFileSync(`${path}.json`, 'utf8')) as SheetSection[];
  const answers = new Map<string, string>();
  for (const line of readFileSync(`${path}.answers`, 'utf8').split('\n')) {
    const [sectionNumber, ...pairs] = line.trim().split(/\s+/);
    for (const [item, answer] of pairs.map((pair) => pair.split(':')))
      answers.set(`${sectionNumber} ${item}`, answer);
  }
  const errors: string[] = [];
  const labelLines = sections.flatMap(({ items, labelHeader, answerPattern }, sectionIndex) => {
    const lines = items.flatMap(({ text, labelTemplate }, itemIndex) => {
      const key = `${sectionIndex + 1} ${itemIndex + 1}`;
      const answer = answers.get(key) ?? '';
      if (new RegExp(answerPattern).test(answer)) return labelTemplate.replace('%', answer);
      errors.push(`section and item ${key}: ${answer ? `invalid answer "${answer}"` : 'no answer'}: ${text}`);
      return [];
    });
    return labelHeader && lines.length > 0 ? [labelHeader, ...lines] : lines;
  });
  return { labelLines, errors };
}
