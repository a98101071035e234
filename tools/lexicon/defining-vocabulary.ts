import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getAllBaseForms } from '../../src/syntax/inflect.ts';
import type { HeadwordBlock } from '../../src/training/lexicon/blocks.ts';
import type { WordStatistics } from '../../src/training/lexicon/compile.ts';
import { getSpellings } from '../../src/training/lexicon/spellings.ts';
import { createEasyWordTest } from '../../src/training/lexicon/validate.ts';
import { readDictionaryFile } from './sources.ts';

const MIN_DEFINING_ZIPF = 4.2;
const TRANSPARENT_AFFIX = /^un(?=.{4})|(?<=.{3})(?:ally|ly|ness|ers?|est|ful|less|able|y)$/;

/** Returns a test for CEFR-J's A1 to B1 words, frequent words, `defining-words.txt`, and their derived forms. */
function createDefiningWordTest(
  blocks: readonly HeadwordBlock[],
  { familiarity }: WordStatistics,
  corporaDirectory: string,
): (word: string) => boolean {
  const gradedList = readFileSync(join(corporaDirectory, 'lexical/cefrj.tsv'), 'utf8');
  const listed = [
    ...[...gradedList.matchAll(/^([^\t\n\r\u2028\u2029]+)\t[a-z -]*\t(?:A1|A2|B1)/gm)].flatMap(([, forms]) =>
      forms.split('/'),
    ),
    ...(readDictionaryFile('defining-words.txt').match(/^[^#\n]+/gm) ?? []),
  ];
  const listedWords = new Set(listed.flatMap((word) => getSpellings(word.toLowerCase())));
  const isEasy = createEasyWordTest(blocks);
  const isBase = (word: string) =>
    isEasy(word) ||
    getAllBaseForms(word).some((base) => listedWords.has(base) || familiarity(base) >= MIN_DEFINING_ZIPF);
  return function isDefiningWord(word: string): boolean {
    if (word.length < 3 || isBase(word)) return true;
    const stem = word.replace(TRANSPARENT_AFFIX, '');
    const stems = [`${stem}e`, `${stem}le`, stem.replace(/i$/, 'y'), stem.slice(0, -1)];
    return stem !== word && (isDefiningWord(stem) || stems.some(isBase));
  };
}

/** Returns an error for each gloss with a lower-case word outside the defining vocabulary. */
export function lintGlosses(
  blocks: readonly HeadwordBlock[],
  statistics: WordStatistics,
  corporaDirectory: string,
): string[] {
  const isDefiningWord = createDefiningWordTest(blocks, statistics, corporaDirectory);
  return blocks.flatMap(({ location, senses }) =>
    senses.flatMap(({ sense: { id, gloss } }) => {
      const hardWords = (gloss.match(/(?<![\p{L}'])[a-z]+(?!\p{L})/gu) ?? []).filter(
        (word) => !isDefiningWord(word),
      );
      return hardWords.length > 0
        ? `${location}: gloss of ${id} uses ${hardWords.join(', ')}: "${gloss}"`
        : [];
    }),
  );
}
