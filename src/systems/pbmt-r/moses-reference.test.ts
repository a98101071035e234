import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { LanguageModel } from '../../models/language-model.ts';
import { EXACT_LANGUAGE, packLanguageModel } from '../../models/pack-language-model.ts';
import { EXACT_PHRASES, packPhraseTable } from '../../models/pack-phrase-table.ts';
import { PhraseTable } from '../../models/phrase-table.ts';
import { hasShared, sharedPath } from '../../testing/shared.ts';
import { readArpa } from '../../training/formats/arpa.ts';
import { readPhraseTable } from '../../training/formats/moses-tables.ts';
import { MOSES_FEATURES, readMosesWeights } from '../../training/formats/moses-weights.ts';
import { WordList } from '../../training/formats/word-list.ts';
import { FEATURE_NAMES } from './features.ts';
import { PbmtR } from './system.ts';

function readLines(name) {
  const bytes = readFileSync(sharedPath(`reference/moses/${name}`));
  return (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trimEnd().split('\n');
}

describe.skipIf(!hasShared)('with the reference Moses model, unquantised', () => {
  let system, sentences, referenceLists;

  beforeAll(() => {
    const wordList = new WordList();
    const ngrams = readArpa(readLines('lm.arpa.gz'), wordList);
    const pairs = [
      ...readPhraseTable(readLines('phrase-table.gz'), wordList, readLines('reordering-table.gz')),
    ];
    const language = new LanguageModel(packLanguageModel({ words: wordList.words, ngrams }, EXACT_LANGUAGE));
    const weights = readMosesWeights(readLines('moses.ini'));
    const phrases = new PhraseTable(packPhraseTable({ pairs, weights, language }, EXACT_PHRASES), language);
    system = new PbmtR(language, phrases);
    sentences = readLines('input.txt').map((line) => line.split(' '));
    referenceLists = sentences.map(() => []);
    for (const [index, text, features, total] of readLines('nbest.txt').map((line) => line.split(' ||| '))) {
      referenceLists[index].push({ text: text.trim(), features, total: Number(total) });
    }
  });

  it('scores every sentence as KenLM does', () => {
    const errors = readLines('lm.log10').map(
      (log10, index) => system.language.computeLog10Probability(sentences[index]) - log10,
    );
    expect(errors).toHaveLength(37);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-4);
  });

  it('gives the same ten outputs as Moses, with the same totals and feature values', () => {
    expect(sentences).toHaveLength(37);
    sentences.forEach((sentence, index) => {
      const translations = system.translate(sentence, { count: 10, beam: 200, threshold: Infinity });
      const byText = new Map(translations.map((translation) => [translation.output.join(' '), translation]));
      expect([...byText.keys()].sort()).toEqual(referenceLists[index].map(({ text }) => text).sort());
      referenceLists[index].forEach(({ text, features, total }, rank) => {
        expect(Math.abs(translations[rank].score - total)).toBeLessThan(0.01);
        expect(Math.abs(byText.get(text).score - total)).toBeLessThan(0.01);
        for (const [, name, values] of features.matchAll(/\b(\w+)= ([^A-Z]+)/g)) {
          const actual = MOSES_FEATURES[name].map(
            (feature) => byText.get(text).features[FEATURE_NAMES.indexOf(feature)],
          );
          const expected = values.trim().split(' ');
          expect(actual, `${name} of "${text}"`).toEqual(
            expected.map((value) => expect.closeTo(Number(value), 2)),
          );
        }
      });
    });
  });

  it('finds the best output, and nearly all of the ten, at the default settings', () => {
    let matchCount = 0;
    sentences.forEach((sentence, index) => {
      const translations = system.translate(sentence, { count: 10 });
      expect(translations).toHaveLength(10);
      expect(Math.abs(translations[0].score - referenceLists[index][0].total)).toBeLessThan(0.01);
      matchCount += translations.filter(({ output }) =>
        referenceLists[index].some(({ text }) => text === output.join(' ')),
      ).length;
    });
    expect(matchCount / 370).toBeGreaterThan(0.95);
  });
});
