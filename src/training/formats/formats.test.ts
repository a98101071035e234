import { describe, expect, it } from 'vitest';
import { FEATURE_NAMES, UNTUNED_WEIGHTS } from '../../systems/pbmt-r/features.ts';
import { TINY_ARPA } from '../../testing/tiny-models.ts';
import { readArpa, writeArpa } from './arpa.ts';
import { readPhraseTable, writePhraseTable, writeReorderingTable } from './moses-tables.ts';
import { readMosesWeights, writeMosesIni } from './moses-weights.ts';
import { WordList } from './word-list.ts';

const addBomAndCrlf = (lines) => lines.map((line, index) => `${index === 0 ? '\ufeff' : ''}${line}\r`);

describe('ARPA files', () => {
  it.each([[TINY_ARPA], [addBomAndCrlf(TINY_ARPA)]])('round-trip unchanged', (lines) => {
    const list = new WordList();
    expect([...writeArpa(readArpa(lines, list), list.words)]).toEqual(TINY_ARPA);
  });

  it('are rejected when truncated, malformed or in another format', () => {
    const read = (lines) => () => readArpa(lines, new WordList());
    expect(read(TINY_ARPA.slice(0, -3))).toThrow('declares 7, 4, 2 n-grams but holds 7, 4, 1');
    expect(read(TINY_ARPA.with(9, 'the -0.75'))).toThrow('Line 10 of the ARPA file');
    expect(read(['hello'])).toThrow('not an ARPA file');
  });
});

describe('Moses tables', () => {
  const phrases = [
    'the majority of ||| most ||| 0.25 0.001 0.5 1e-7 ||| 1-0 2-0 ||| 8 4 2',
    'big ||| big ||| 1 1 0.75 0.9 ||| 0-0 ||| 3 4 3',
  ];
  const reordering = [
    'the majority of ||| most ||| 0.6 0.2 0.2 0.5 0.3 0.2',
    'big ||| big ||| 0.8 0.1 0.1 0.7 0.1 0.2',
  ];

  it('round-trip unchanged, whatever the order of the reordering table', () => {
    const list = new WordList();
    const pairs = [...readPhraseTable(addBomAndCrlf(phrases), list, reordering.toReversed())];
    expect(pairs[0]).toMatchObject({ alignment: [1, 0, 2, 0], counts: { target: 8, source: 4, pair: 2 } });
    expect([...writePhraseTable(pairs, list.words)]).toEqual(phrases);
    expect([...writeReorderingTable(pairs, list.words)]).toEqual(reordering);
  });

  it('escape the field delimiter', () => {
    const list = new WordList();
    const lines = ['&#124; ||| &#124; ||| 1 1 1 1 ||| 0-0 ||| 1 1 1'];
    const pairs = [...readPhraseTable(lines, list)];
    expect(list.words[pairs[0].source[0]]).toBe('|');
    expect([...writePhraseTable(pairs, list.words)]).toEqual(lines);
  });

  it.each([
    ['&amp;', '&'],
    ['&lt;b&gt;', '<b>'],
    ['n&apos;t', "n't"],
    ['&quot;', '"'],
    ['&#91;1&#93;', '[1]'],
    ['&amp;lt;', '&lt;'],
  ])('decode %s as %s in a phrase table and an ARPA file, and encode it again', (encoded, word) => {
    const list = new WordList();
    const arpaLines = ['\\data\\', 'ngram 1=2', '', '\\1-grams:', '-1\t<s>', `-2\t${encoded}`, '', '\\end\\'];
    const phraseLines = [`${encoded} ||| ${encoded} ||| 1 1 1 1 ||| 0-0 ||| 1 1 1`];
    const ngrams = readArpa(arpaLines, list);
    const pairs = [...readPhraseTable(phraseLines, list)];
    expect(list.words).toEqual(['<unk>', '<s>', '</s>', word]);
    expect([...writeArpa(ngrams, list.words)]).toEqual(arpaLines);
    expect([...writePhraseTable(pairs, list.words)]).toEqual(phraseLines);
  });

  it('decode the entities of early Moses versions, and keep an unknown entity', () => {
    const list = new WordList();
    const [{ source }] = readPhraseTable(['&bar; &bra; &ket; &copy; ||| a ||| 1 1 1 1'], list);
    expect(source.map((id) => list.words[id])).toEqual(['|', '[', ']', '&copy;']);
  });

  it('report the line number of invalid scores', () => {
    const read = (line) => () => [...readPhraseTable([phrases[0], line], new WordList())];
    expect(read('a ||| b ||| 1 1 1 1 2.718')).toThrow(/Line 2 of the phrase table.*4 probabilities/);
    expect(read('a ||| b ||| -1 -1 -1 -1')).toThrow('Line 2');
  });
});

describe('moses.ini', () => {
  it('round-trips the weights', () => {
    const weights = FEATURE_NAMES.map((_, index) => (index - 4) / 8);
    expect(readMosesWeights(addBomAndCrlf(writeMosesIni(weights, 5)))).toEqual(weights);
  });

  it('is rejected with a missing weight or an unsupported feature', () => {
    const lines = writeMosesIni(UNTUNED_WEIGHTS, 5);
    expect(() => readMosesWeights(lines.slice(0, -1))).toThrow('no weights for LM0');
    expect(() => readMosesWeights([...lines, 'LM1= 0.5'])).toThrow('LM1 is not supported');
  });
});
