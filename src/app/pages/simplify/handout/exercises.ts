import { range, sort } from 'd3-array';
import { applyEdits } from '../../../../documents/edits.ts';
import { hashText } from '../../../../syntax/hashing.ts';
import { createSeededRandom, shuffleItems } from '../../../../training/syntax/random.ts';
import { createTermPattern } from './glossary.ts';

/** The same for every answer, so that its length is no clue. */
export const GAP = '_'.repeat(14);
/** With fewer words, a sentence gives too little context. */
const MIN_SENTENCE_WORDS = 6;
/** With one item there is nothing to choose. */
const MIN_ITEM_COUNT = 2;

interface Definition {
  term: string;
  meaning: string;
}

export interface GapFillItem {
  /** The sentence, with a `GAP` for each of `answers`. */
  sentence: string;
  answers: string[];
}

export interface Matching {
  /** `meaningIndex` is the index in `meanings` of the term's meaning, and never the term's own index. */
  terms: { term: string; meaningIndex: number }[];
  meanings: string[];
}

/** The order depends only on `seedText`, so the preview, the printout and the Word file agree. */
const shuffleBySeed = <Item>(items: readonly Item[], seedText: string): Item[] =>
  shuffleItems(items, createSeededRandom(hashText(seedText)));

function removeDuplicates<Item>(items: readonly Item[], getText: (item: Item) => string): Item[] {
  const keys = items.map((item) => getText(item).trim().toLowerCase());
  return items.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** Returns `sentence` with a gap for each use of `terms`, except one that would directly follow another gap. */
function insertGaps(sentence: string, terms: readonly string[]): GapFillItem {
  const uses = terms.flatMap((term) =>
    Array.from(sentence.matchAll(createTermPattern(term)), ({ 0: match, index }) => ({
      start: index,
      end: index + match.length,
      term,
    })),
  );
  const gaps: typeof uses = [];
  for (const use of sort(
    uses,
    ({ start }) => start,
    ({ end }) => -end,
  ))
    if (use.start > (gaps.at(-1)?.end ?? -Infinity) + 1) gaps.push(use);
  return {
    sentence: applyEdits(
      sentence,
      gaps.map((gap) => ({ ...gap, text: GAP })),
    ),
    answers: gaps.map(({ term }) => term),
  };
}

const countWords = (sentence: string) => sentence.split(' ').length;
const isFragment = (sentence: string) =>
  countWords(sentence) < MIN_SENTENCE_WORDS || !/[.!?]["'”’)]?$/.test(sentence);

/** Returns shuffled items for those of `terms` that are in `sentences`. Whole, unused and short sentences come first. */
export function createGapFill(terms: readonly string[], sentences: readonly string[]): GapFillItem[] {
  // A sentence appears once with all its gaps, since a second copy would give its answers away.
  const termsBySentence = new Map<string, string[]>();
  for (const term of removeDuplicates(terms, String)) {
    const pattern = createTermPattern(term);
    const sentence = sort(
      sentences.filter((candidate) => candidate.search(pattern) >= 0),
      isFragment,
      (candidate) => termsBySentence.has(candidate),
      countWords,
    ).at(0);
    if (sentence) termsBySentence.set(sentence, [...(termsBySentence.get(sentence) ?? []), term]);
  }
  const items = Array.from(termsBySentence, ([sentence, sentenceTerms]) =>
    insertGaps(sentence, sentenceTerms),
  );
  return shuffleBySeed(items, terms.join());
}

/** Returns undefined if too few of `definitions` have a term and a meaning of their own. */
export function createMatching(definitions: readonly Definition[]): Matching | undefined {
  const defined = definitions.filter(({ meaning }) => meaning.trim() !== '');
  const pairs = removeDuplicates(
    removeDuplicates(defined, ({ term }) => term),
    ({ meaning }) => meaning,
  );
  if (pairs.length < MIN_ITEM_COUNT) return undefined;
  // Each term maps to its successor in one random cycle, so none is opposite its own meaning.
  const cycle = shuffleBySeed(range(pairs.length), pairs.map(({ term }) => term).join());
  const terms = pairs.map(({ term }, index) => ({
    term,
    meaningIndex: cycle[(cycle.indexOf(index) + 1) % cycle.length],
  }));
  const meanings = pairs.map(
    (_, index) => pairs[terms.findIndex(({ meaningIndex }) => meaningIndex === index)].meaning,
  );
  return { terms, meanings };
}
