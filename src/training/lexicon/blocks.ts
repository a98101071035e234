import { splitItems } from '../../lexicon/pattern.ts';
import type { Rule } from '../../lexicon/rule.ts';
import { parseSense, type Sense } from '../../lexicon/sense.ts';
import { parseEnum, parseRule, type WordSets } from './parse-rule.ts';
import { getSpellings } from './spellings.ts';

const KEEP_REASONS = ['easy', 'technical', 'ambiguous', 'no-plainer', 'not-a-word', 'unsafe'] as const;

/** Everything that the dictionary source says of one lemma or phrase. */
export interface HeadwordBlock {
  headword: string;
  /** The file name and line number of the headword. */
  location: string;
  senses: { sense: Sense; text: string }[];
  rules: { rule: Rule; text: string }[];
  /** Whether the headword is a fixed term, inside which nothing is replaced. */
  isTerm: boolean;
  /** The recorded reason for having no rule. */
  keepReason?: (typeof KEEP_REASONS)[number];
}

/** Returns the key by which blocks are sorted. Both spellings of a headword have the same key. */
export const getSortKey = (headword: string): string =>
  headword
    .split(' ')
    .map((word) => getSpellings(word).sort()[0])
    .join(' ')
    .replace(/^.*$/, (key) => `${key.toLowerCase()}\t${key}`);

/** Returns the name of the file that holds the block of `headword`. */
export const getFileName = (headword: string): string =>
  `${/[a-z]/.exec(getSortKey(headword).normalize('NFD'))?.[0] ?? 'a'}.txt`;

function addLine(block: HeadwordBlock | undefined, line: string, wordSets: WordSets): void {
  if (!block) throw new Error(`Indented line before the first headword: "${line}"`);
  const [keyword] = line.split(' ', 1);
  const text = line.slice(keyword.length + 1);
  if (/^\d+$/.test(keyword)) block.senses.push({ sense: parseSense(line), text: line });
  else if (keyword === 'rule') block.rules.push({ rule: parseRule(text, wordSets), text });
  else if (keyword === 'keep') block.keepReason = parseEnum(text, KEEP_REASONS, 'reason');
  else if (line === 'term') block.isTerm = true;
  else throw new Error(`Expected a sense number, "rule", "keep" or "term", got "${line}"`);
}

const normalizeLine = (line: string): string =>
  line.replace(/#.*/, '').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();

/** Parses a dictionary file. Each invalid line is skipped and reported in `errors`. */
export function parseBlocks(
  fileName: string,
  source: string,
  wordSets: WordSets = new Map(),
): { blocks: HeadwordBlock[]; errors: string[] } {
  const blocks: HeadwordBlock[] = [];
  const errors: string[] = [];
  source.split('\n').forEach((rawLine, lineIndex) => {
    const line = normalizeLine(rawLine);
    if (!line) return;
    const location = `${fileName}:${lineIndex + 1}`;
    try {
      if (/^[ \t]/.test(rawLine)) addLine(blocks.at(-1), line, wordSets);
      else blocks.push({ headword: line, location, senses: [], rules: [], isTerm: false });
    } catch (error) {
      errors.push(`${location}: ${(error as Error).message}`);
    }
  });
  return { blocks, errors };
}

/** Parses lines of the form `$name = value,value`. */
export function parseWordSets(source: string): WordSets {
  const lines = source.split('\n').map(normalizeLine).filter(Boolean);
  return new Map(lines.map((line) => line.split(' = ')).map(([name, list]) => [name, splitItems(list, ',')]));
}

export const formatBlock = ({ headword, senses, rules, isTerm, keepReason }: HeadwordBlock): string =>
  [
    headword,
    ...senses.map(({ text }) => text),
    ...rules.map(({ text }) => `rule ${text}`),
    ...(isTerm ? ['term'] : []),
    ...(keepReason ? [`keep ${keepReason}`] : []),
  ].join('\n  ');
