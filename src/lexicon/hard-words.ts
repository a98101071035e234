import type { Bytes } from '../models/container.ts';
import { getAllBaseForms } from '../syntax/inflect.ts';
import type { Token } from '../text/tokens.ts';
import { openLexicon } from './lexicon-file.ts';

const MIN_HARD_WORD_LENGTH = 4;

/** A test for words that a learner or a 12-year-old may not know. Capitalised words pass as names. */
export function openHardWords(lexicon: Bytes): (token: Pick<Token, 'kind' | 'text'>) => boolean {
  const { isEasy: isListed } = openLexicon(lexicon);
  const isEasy = (word: string) =>
    word.length < MIN_HARD_WORD_LENGTH || isListed(word) || getAllBaseForms(word).some(isListed);
  return ({ kind, text }) => kind === 'word' && /^[a-z-]+$/.test(text) && !text.split('-').every(isEasy);
}
