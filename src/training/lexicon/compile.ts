import type { CompiledLexicon } from '../../lexicon/lexicon.ts';
import type { NounClass, Pattern, Rule } from '../../lexicon/rule.ts';
import { getTokenKeys } from '../../text/tokens.ts';
import type { HeadwordBlock } from './blocks.ts';
import type { Familiarity } from './familiarity.ts';
import { getSpellings } from './spellings.ts';
import { getPatternFamiliarity } from './validate.ts';

/** Below this Zipf frequency a word is rare enough to change at the `light` level. */
const MAX_RARE_ZIPF = 3.3;
/** From this Zipf frequency up a word is not marked as hard. */
const MIN_EASY_ZIPF = 3.7;

export interface WordStatistics {
  familiarity: Familiarity;
  /** Lower-case words in use. */
  words: readonly string[];
  nounClasses: ReadonlyMap<string, NounClass>;
}

const addSpellings = ({ pattern }: Pattern): Pattern['pattern'] =>
  pattern.map((element) => ({ ...element, words: [...new Set(element.words.flatMap(getSpellings))] }));

function compileRule(rule: Rule, familiarity: Familiarity): Rule {
  return {
    ...rule,
    pattern: addSpellings(rule),
    ...(getPatternFamiliarity(rule, familiarity) < MAX_RARE_ZIPF && { isRare: true }),
  };
}

function getTermSpellings(term: string): string[] {
  const words = getTokenKeys(term);
  return [
    term,
    ...words.flatMap((word, index) => getSpellings(word).map((other) => words.with(index, other).join(' '))),
  ];
}

export function compileLexicon(
  blocks: readonly HeadwordBlock[],
  { familiarity, words, nounClasses }: WordStatistics,
): CompiledLexicon {
  // WordNet's "cooky" (a cook) would give "cookies" the class `person`.
  const isShadowed = (noun: string) =>
    noun.endsWith('y') && familiarity(noun.replace(/y$/, 'ie')) > familiarity(noun);
  const judgedEasy = blocks.filter(({ keepReason }) => keepReason === 'easy').map(({ headword }) => headword);
  const easy = [
    ...words.filter((word) => familiarity(word) >= MIN_EASY_ZIPF),
    ...judgedEasy.filter((word) => !word.includes(' ')),
  ];
  return {
    rules: blocks.flatMap(({ rules }) => rules.map(({ rule }) => compileRule(rule, familiarity))),
    terms: [...new Set(blocks.flatMap(({ isTerm, headword }) => (isTerm ? getTermSpellings(headword) : [])))],
    nouns: new Map([...nounClasses].filter(([noun]) => !isShadowed(noun))),
    easyWords: new Set(easy.flatMap(getSpellings)),
  };
}

/** Returns the sense lines of `blocks`, with every spelling listed in each pattern. */
export const compileSenses = (blocks: readonly HeadwordBlock[]): string[] =>
  blocks
    .flatMap(({ senses }) => senses)
    .map(({ sense, text }) => {
      const elements = addSpellings(sense).map(
        ({ words }, index) =>
          words.join('|') + (index === sense.head && sense.wordClass ? `/${sense.wordClass}` : ''),
      );
      return `${parseInt(text)} ${elements.join(' ')}${text.slice(text.search(/ [ABC][12](?: med| law)?:/))}`;
    });
