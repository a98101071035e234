import { describe, expect, it } from 'vitest';
import { TINY_ARPA } from '../testing/tiny-models.ts';
import { readArpa } from '../training/formats/arpa.ts';
import { WordList } from '../training/formats/word-list.ts';
import { LanguageModel, NO_CONTEXT } from './language-model.ts';
import { EXACT_LANGUAGE, packLanguageModel } from './pack-language-model.ts';
import { UNKNOWN_WORD } from './tables.ts';
import { getCasing, packVocabulary, Vocabulary } from './vocabulary.ts';

const wordList = new WordList();
const ngrams = readArpa(TINY_ARPA, wordList);
wordList.getId('unscored');
const model = new LanguageModel(packLanguageModel({ words: wordList.words, ngrams }, EXACT_LANGUAGE));
const getScores = (text, scope) =>
  model.scoreWords(text.split(' '), scope).map(({ log10Probability, order }) => [log10Probability, order]);

function getStateAfter(text) {
  model.state = NO_CONTEXT;
  for (const word of text.split(' ')) model.score(model.state, model.vocabulary.getId(word));
  return model.state;
}

describe('a tiny language model', () => {
  it('uses the longest matching n-gram', () => {
    expect(getScores('the cat sat')).toEqual([
      [-0.25, 2],
      [-0.125, 3],
      [-0.3125, 3],
      [-1, 1],
    ]);
  });

  it('adds the back-off weight of every context that it backs off from', () => {
    expect(getScores('the dog')[1]).toEqual([-0.375 - 1.25, 2]);
    expect(getScores('the cat dog')[2]).toEqual([-0.0625 - 0.125 - 2, 1]);
    expect(getScores('cat')).toEqual([
      [-0.5 - 1.5, 1],
      [-0.625, 2],
    ]);
  });

  it('backs off as usual for a suffix that was pruned', () => {
    expect(getScores('cat sat', { wholeSentence: false }).map(([score]) => score)).toEqual([
      -1.5,
      -0.125 - 1.75,
    ]);
  });

  it('scores a new word, a word with no unigram and an id past the vocabulary as unknown', () => {
    expect(getScores('zebra')[0]).toEqual([-0.5 - 3, 0]);
    expect(getScores('unscored')[0]).toEqual([-0.5 - 3, 0]);
    expect(model.score(model.startState, model.vocabulary.size + 5)).toBe(-0.5 - 3);
  });

  it('minimises the state to the words that can affect a score', () => {
    expect(getStateAfter('the dog')).toBe(NO_CONTEXT);
    expect(getStateAfter('dog cat')).toBe(getStateAfter('cat'));
    expect(getStateAfter('the cat')).not.toBe(getStateAfter('cat'));
  });

  it('stays within a step of every score when quantised', () => {
    const steps = { probability: 0.5, backoff: 0.5 };
    const quantisedModel = new LanguageModel(packLanguageModel({ words: wordList.words, ngrams }, steps));
    const errors = ['the', 'cat', 'sat', 'dog'].map((word) => {
      const id = wordList.getId(word);
      return Math.abs(quantisedModel.score(NO_CONTEXT, id) - model.score(NO_CONTEXT, id));
    });
    expect(Math.max(...errors)).toBeGreaterThan(0);
    expect(Math.max(...errors)).toBeLessThan(0.5);
  });
});

describe('a vocabulary', () => {
  it('finds every word, beyond 16-bit ids and Latin letters', () => {
    const words = [
      '<unk>',
      'naïve',
      '東京',
      '😀',
      ...Array.from({ length: 70_000 }, (_, index) => `w${index}`),
    ];
    const vocabulary = new Vocabulary(packVocabulary(words));
    expect(
      words.filter((word, id) => vocabulary.getId(word) !== id || vocabulary.getWord(id) !== word),
    ).toEqual([]);
    expect(vocabulary.getId('w70000')).toBe(UNKNOWN_WORD);
  });

  it('stores the most frequent casing of each word', () => {
    const forms = ['<unk>', 'house', 'Paris', 'NASA', 'I'];
    const vocabulary = new Vocabulary(
      packVocabulary(
        forms.map((form) => form.toLowerCase()),
        forms.map(getCasing),
      ),
    );
    expect(forms.map((_, id) => vocabulary.getTruecasedWord(id))).toEqual(forms);
  });
});
