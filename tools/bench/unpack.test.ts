import { beforeAll, expect, it } from 'vitest';
import { EXACT_LANGUAGE } from '../../src/models/pack-language-model.ts';
import { EXACT_PHRASES } from '../../src/models/pack-phrase-table.ts';
import { loadPbmtR } from '../../src/systems/pbmt-r/system.ts';
import { packModel, train } from '../../src/training/train.ts';
import { unpackNgrams, unpackPairs } from './unpack.ts';

const PAIRS = [
  ['The man purchased a large house.', 'The man bought a big house.'],
  ['The woman purchased a large dog.', 'The woman bought a dog.'],
  ['A large dog resides in the house.', 'A big dog lives in the house.'],
].map(([complex, simple]) => ({ complex, simple }));

let tables, packed;
beforeAll(async () => {
  ({ tables } = await train({ pairs: PAIRS }));
  packed = packModel(tables, EXACT_LANGUAGE, EXACT_PHRASES);
});

it('returns every n-gram that was packed', () => {
  const unpacked = unpackNgrams(packed.language);
  expect(unpacked).toHaveLength(5);
  // The longest n-grams have no back-offs to pack.
  expect(unpacked).toEqual(tables.ngrams.with(4, { ...tables.ngrams[4], log10Backoffs: new Float32Array() }));
});

it('returns only the pairs that the sentences can use', async () => {
  const { phrases } = await loadPbmtR(async (name) => packed[name]);
  const sentence = 'the man purchased a dog'.split(' ').map((word) => tables.words.indexOf(word));
  const usable = tables.pairs.filter(({ source }) =>
    ` ${sentence.join(' ')} `.includes(` ${source.join(' ')} `),
  );
  const formatPairs = (pairs) =>
    pairs
      .map(({ source, target, scores, reordering }) =>
        [source, target, [...scores, ...reordering].map((score) => score.toFixed(3))].join(' | '),
      )
      .sort();
  expect(usable.length).toBeGreaterThan(8);
  expect(formatPairs(unpackPairs(phrases, [sentence, sentence]))).toEqual(formatPairs(usable));
});
