import { greatest } from 'd3-array';
import type { Sense } from './sense.ts';

const MIN_PART_LENGTH = 4;
const MAX_EXPLAINED_PARTS = 2;

/**
 * Returns a sense that explains the hard parts of a hyphenated `word` with no entry: "renal-related" gets "renal: to do
 * with the kidneys". `findSenses` looks up one part. No context chooses among a part's senses, so only a part whose
 * senses are all hard is explained, by its commonest.
 */
export function createCompoundSense(word: string, findSenses: (part: string) => Sense[]): Sense | undefined {
  const explained = word
    .split('-')
    .filter((part) => part.length >= MIN_PART_LENGTH)
    .map((part) => findSenses(part))
    .filter(
      (senses) => senses.length > 0 && senses.every(({ level }) => level >= 'B2') && senses[0].level >= 'C1',
    )
    .map(([sense]) => sense)
    .slice(0, MAX_EXPLAINED_PARTS);
  const hardest = greatest(explained, ({ level }) => level);
  if (!hardest) return undefined;
  return {
    pattern: [{ words: [word] }],
    head: 0,
    id: `${word}#parts`,
    headword: word,
    level: hardest.level,
    domain: hardest.domain,
    gloss: explained.map(({ headword, gloss }) => `${headword}: ${gloss.replaceAll('*', '')}`).join('; '),
    replacements: [],
  };
}
