import { expect, it } from 'vitest';
import { createFileModelSource } from '../../../node/model-files.ts';
import { LanguageModel } from '../../../models/language-model.ts';
import { renderPieces } from '../../../text/pieces.ts';
import { writeParts } from './parts.ts';
import { Sentence } from './sentence.ts';
import { readTokens } from './tokens.ts';

const { vocabulary } = new LanguageModel(await createFileModelSource()('language'));

/** Each part is a start, an end, and any words to put there. */
it.each([
  ['keeps unedited text byte for byte', 'It’s  big\u00a0😀 .', [[0, 5]], 'It’s  big\u00a0😀 .', []],
  ['capitalises after a drop, and drops a dangling comma', 'Today, we left.', [[1, 5]], 'We left.', ['drop']],
  [
    'corrects an article',
    'It is an old car.',
    [
      [0, 3],
      [4, 6],
    ],
    'It is a car.',
    ['drop'],
  ],
  [
    'does not treat a letter as an article',
    'Take vitamin A daily.',
    [
      [0, 3],
      [3, 4, 'often'],
      [4, 5],
    ],
    'Take vitamin A often.',
    ['word'],
  ],
  [
    'reports a move as one change',
    'Today we left town.',
    [
      [1, 4],
      [0, 1],
      [4, 5],
    ],
    'We left town today.',
    ['rewrite'],
  ],
  [
    'keeps a footnote mark',
    'A large cat[1] sat.',
    [
      [0, 1],
      [1, 2, 'big'],
      [2, 5],
    ],
    'A big cat[1] sat.',
    ['word'],
  ],
  [
    'preserves the spacing of treebank tokens',
    "A film 's -LRB- end -RRB-",
    [
      [0, 1],
      [1, 2, 'movie'],
      [2, 4],
      [4, 5, 'close'],
      [5, 6],
    ],
    "A movie 's -LRB- close -RRB-",
    ['word', 'word'],
  ],
])('writing parts %s', (_, text, partSpecs, expected, kinds) => {
  const sentence = new Sentence(vocabulary, text, readTokens(text));
  const parts = partSpecs.map(([start, end, word]) =>
    word
      ? { start, end, words: sentence.getIds([word]), change: { kind: 'word', reason: '' } }
      : { start, end },
  );
  const { pieces, changes } = writeParts(sentence, parts);
  expect(renderPieces(text, pieces)).toBe(expected);
  expect(changes.map(({ kind }) => kind)).toEqual(kinds);
});
