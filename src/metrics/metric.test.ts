import { describe, expect, it } from 'vitest';
import { prepareBleu } from './bleu.ts';
import { tokenizeExample } from './examples.ts';
import { addStatistics, computeCorpusScore } from './metric.ts';
import { prepareNist } from './nist.ts';
import { prepareSari } from './sari.ts';
import { tokenize13a } from './tokens-13a.ts';

const tokenizeRows = (rows) => rows.map(([source, ...references]) => tokenizeExample({ source, references }));
const computeScore = (prepare, rows, outputs) =>
  computeCorpusScore(prepare(tokenizeRows(rows)), outputs.map(tokenize13a));

const ROWS = [
  [
    'The tenant must vacate the flat forthwith.',
    'The tenant must leave the flat at once.',
    'The tenant has to leave the flat now.',
  ],
  [
    'We purchased approximately 1,200 books, and subsequently sold them.',
    'We bought about 1,200 books. Then we sold them.',
    'We bought about 1,200 books and later sold them.',
  ],
];
const CLOSE = [
  'The tenant must leave the flat forthwith.',
  'We bought approximately 1,200 books, and later sold them.',
];
const SHORT = ['The tenant must leave.', 'We bought the books and sold them.'];

it('keeps numbers, hyphenated words and apostrophes whole in 13a tokens', () => {
  expect(tokenize13a("It's $1,200.50 (well-paid), 4-6 U.S. A&amp;E.").join(' ')).toBe(
    "it's $ 1,200.50 ( well-paid ) , 4 - 6 u . s . a & e .",
  );
});

describe('SARI', () => {
  it('scores 100 for each order that has n-grams to add, keep or delete', () => {
    expect(computeScore(prepareSari, [['a b c', 'a d c']], ['a d c'])).toMatchObject({
      add: 75,
      keep: 25,
      delete: 75,
    });
  });

  it('weights keep and delete by the number of agreeing references', () => {
    // In votes: the output keeps 2 words and the references 3; for both orders it deletes 2 and they 1.
    const result = computeScore(prepareSari, [['a b', 'a c', 'a b']], ['a d']);
    expect(result.add).toBe(0);
    expect(result.keep).toBeCloseTo(80 / 4);
    expect(result.delete).toBeCloseTo((2 * (200 / 3)) / 4);
    expect(result.sari).toBeCloseTo((20 + 100 / 3) / 3);
  });

  it('counts an added word once, regardless of its frequency', () => {
    // Words: precision 1/2 and recall 1. No longer n-gram is right.
    expect(computeScore(prepareSari, [['a', 'b']], ['b b c c']).add).toBeCloseTo(200 / 3 / 4);
  });
});

describe('BLEU', () => {
  it('is the geometric mean of four precisions', () => {
    const expected = 100 * ((4 / 5) * (3 / 4) * (2 / 3) * (1 / 2)) ** 0.25;
    expect(computeScore(prepareBleu, [['x', 'a b c d e']], ['a b c d f'])).toBeCloseTo(expected);
  });

  it('clips repeats and smooths orders without a match', () => {
    const expected = 100 * ((2 / 4) * (0.5 / 3) * (0.25 / 2) * (0.125 / 1)) ** 0.25;
    expect(computeScore(prepareBleu, [['x', 'a b a c', 'a b c d']], ['a a a a'])).toBeCloseTo(expected);
  });

  it('penalises brevity against the closest reference, the shorter on a tie', () => {
    expect(computeScore(prepareBleu, [['x', 'a b c d e f']], ['a b c d'])).toBeCloseTo(100 * Math.exp(-0.5));
    expect(computeScore(prepareBleu, [['x', 'a b c d e', 'a b c']], ['a b c d'])).toBeCloseTo(100);
  });
});

it('weighs a NIST match by its information', () => {
  // Each word is worth 1 bit, and "b" after "a" nothing.
  expect(computeScore(prepareNist, [['x', 'a b']], ['a b'])).toBeCloseTo(1);
});

it.each([
  [CLOSE, 3.7583, 53.06],
  [SHORT, 2.1107, 25.78],
])('gives the NIST and BLEU that mteval-v13a prints for %j', (outputs, nist, bleu) => {
  expect(computeScore(prepareNist, ROWS, outputs)).toBeCloseTo(nist, 4);
  expect(computeScore(prepareBleu, ROWS, outputs)).toBeCloseTo(bleu, 2);
});

it('scores empty outputs as zero', () => {
  expect([prepareBleu, prepareNist].map((prepare) => computeScore(prepare, ROWS, ['', '']))).toEqual([0, 0]);
});

it.each([prepareSari, prepareBleu])('supports replacing one sentence in the totals of %o', (prepare) => {
  const metric = prepare(tokenizeRows(ROWS));
  const totals = new Float64Array(metric.size);
  CLOSE.forEach((output, index) =>
    addStatistics(totals, metric.computeStatistics(index, tokenize13a(output))),
  );
  addStatistics(totals, metric.computeStatistics(1, tokenize13a(CLOSE[1])), -1);
  addStatistics(totals, metric.computeStatistics(1, tokenize13a(SHORT[1])));
  expect(metric.score(totals)).toEqual(computeScore(prepare, ROWS, [CLOSE[0], SHORT[1]]));
});
