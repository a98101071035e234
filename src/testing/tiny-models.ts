import { LanguageModel } from '../models/language-model.ts';
import { EXACT_LANGUAGE, packLanguageModel } from '../models/pack-language-model.ts';
import { EXACT_PHRASES, packPhraseTable } from '../models/pack-phrase-table.ts';
import { getCasing } from '../models/vocabulary.ts';
import { UNTUNED_WEIGHTS } from '../systems/pbmt-r/features.ts';
import { readArpa } from '../training/formats/arpa.ts';
import { readPhraseTable } from '../training/formats/moses-tables.ts';
import { WordList } from '../training/formats/word-list.ts';

/** A trigram model small enough to score by hand. "the cat sat" is there although its suffix is not. */
export const TINY_ARPA = `\\data\\
ngram 1=7
ngram 2=4
ngram 3=2

\\1-grams:
-3\t<unk>\t0
-99\t<s>\t-0.5
-1\t</s>\t0
-0.75\tthe\t-0.25
-1.5\tcat\t-0.125
-1.75\tsat\t0
-2\tdog\t0

\\2-grams:
-0.25\t<s> the\t-0.375
-0.5\tthe cat\t-0.0625
-1.25\tthe dog\t0
-0.625\tcat </s>\t0

\\3-grams:
-0.125\t<s> the cat
-0.3125\tthe cat sat

\\end\\`.split('\n');

/**
 * The two files of a PBMT-R model with just the given rewrites, each "source > target". Targets are written in
 * their usual casing. Other words have no pair and are copied, and the language model finds all words alike.
 */
export function packRewrites(rewrites: readonly string[]) {
  const list = new WordList();
  const ngrams = readArpa(['ngram 1=2', '\\1-grams:', '-1 <unk>', '-1 </s>'], list);
  const lines = rewrites.map(
    (rewrite) => `${rewrite.toLowerCase().replace(' > ', ' ||| ')} ||| 0.5 0.5 0.5 0.5`,
  );
  const pairs = [...readPhraseTable(lines, list)];
  const casings = list.words.map(() => 0);
  for (const word of rewrites.flatMap((rewrite) => rewrite.split(' '))) {
    if (word !== '>') casings[list.getId(word.toLowerCase())] = getCasing(word);
  }
  const language = packLanguageModel({ words: list.words, casings, ngrams }, EXACT_LANGUAGE);
  const tables = { pairs, weights: UNTUNED_WEIGHTS, language: new LanguageModel(language) };
  return { language, 'pbmt-r': packPhraseTable(tables, EXACT_PHRASES) };
}
