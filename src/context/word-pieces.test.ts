import { expect, it } from 'vitest';
import { packVocabulary, Vocabulary } from '../models/vocabulary.ts';
import { splitWordPieces } from './word-pieces.ts';

const vocabulary = new Vocabulary(
  packVocabulary(['[PAD]', '[UNK]', 'un', 'unit', '##s', '##tie', 'cafe', '-', 'a', '##a']),
);

it.each([
  ['Units', ['unit', '##s']],
  ['unties', ['un', '##tie', '##s']],
  ['Café-unit', ['cafe', '-', 'unit']],
  ['unitx', ['[UNK]']],
  ['\u0301', ['[UNK]']],
  ['a'.repeat(20), ['a', '##a', '##a', '##a', '##a', '##a']],
])('splits %j by longest prefix', (word, expected) => {
  expect(splitWordPieces(vocabulary, word).map((id) => vocabulary.getWord(id))).toEqual(expected);
});
