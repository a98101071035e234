import { findSentences } from '../../../text/sentences.ts';
import { getTokenKeys } from '../../../text/tokens.ts';
import type { SentencePair } from '../../corpus/pairs.ts';

/** One sentence, and the one or two that it became. */
interface Rewrite {
  complex: string;
  simple: string[];
}

const MAX_SIMPLE_SENTENCES = 2;
/** The minimum fraction of a simple sentence's words that must occur in its complex sentence. */
const MIN_WORD_OVERLAP = 0.4;

const splitSentences = (text: string) => findSentences(text).map(({ start, end }) => text.slice(start, end));

/** Assigns each simple sentence to the complex sentence with the highest word overlap, or to none. */
function pairSentences({ complex, simple }: SentencePair): Rewrite[] {
  const rewrites = splitSentences(complex).map((sentence): Rewrite => ({ complex: sentence, simple: [] }));
  const wordSets = rewrites.map((rewrite) => new Set(getTokenKeys(rewrite.complex)));
  for (const sentence of splitSentences(simple)) {
    const keys = getTokenKeys(sentence);
    const overlaps = wordSets.map((words) => keys.filter((key) => words.has(key)).length / keys.length);
    const best = Math.max(...overlaps);
    if (best >= MIN_WORD_OVERLAP) rewrites[overlaps.indexOf(best)].simple.push(sentence);
  }
  return rewrites;
}

/** Splits `pairs`, which may be paragraphs, into single sentences, and omits unchanged ones. */
export const findRewrites = (pairs: readonly SentencePair[]): Rewrite[] =>
  pairs
    .flatMap((pair) => (pair.complex === pair.simple ? [] : pairSentences(pair)))
    .filter(
      ({ complex, simple }) =>
        simple.length > 0 && simple.length <= MAX_SIMPLE_SENTENCES && complex !== simple[0],
    );
