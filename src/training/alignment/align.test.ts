import { describe, expect, it } from 'vitest';
import { alignCorpus } from './align.ts';
import { encodeCorpus } from '../corpus/corpus.ts';
import { HmmModel } from './hmm.ts';
import { getRow } from '../ragged-array.ts';
import { growDiagFinalAnd } from './symmetrise.ts';

const { pairs } = encodeCorpus(
  [
    ['the cat purchased the fish', 'the cat bought the fish'],
    ['yesterday we purchased bread', 'we bought bread yesterday'],
    ['they purchased milk , which surprised nobody', 'they bought milk'],
    ['we sold the bread', 'we sold the bread'],
  ].map(([complex, simple]) => ({ complex, simple })),
);

describe('alignCorpus', () => {
  const { symmetric } = alignCorpus(pairs);
  const formatLinks = (pair) =>
    getRow(symmetric, pair)
      .join('')
      .replace(/(.)(.)/g, '$1-$2 ')
      .trim();

  it('links a substituted word, and distinguishes repeated words by position', () => {
    expect(formatLinks(0)).toBe('0-0 1-1 2-2 3-3 4-4');
  });

  it('links a reordered word', () => expect(formatLinks(1)).toBe('0-3 1-0 2-1 3-2'));

  it('leaves a dropped clause unlinked', () => expect(formatLinks(2)).toBe('0-0 1-1 2-2'));

  it('reports each iteration, in which Model 1 raises the posterior of a substitution', () => {
    const iterations = [];
    const observed = alignCorpus(pairs, {
      onIteration({ model, direction, perplexity, getLinkProbabilities }) {
        const { cells, columns } = getLinkProbabilities(0);
        if (model === 'model1' && direction === 'forward')
          iterations.push({ perplexity, swap: cells[2 * columns + 3] });
      },
    });
    expect(iterations[1].perplexity).toBeLessThan(iterations[0].perplexity);
    expect(iterations[1].swap).toBeGreaterThan(iterations[0].swap);
    expect(observed.symmetric).toEqual(symmetric);
  });
});

describe('HmmModel', () => {
  it('gives link probabilities that are the gradient of its likelihood, far jumps included', () => {
    const [rows, columns] = [4, 13];
    const emissions = Float64Array.from(
      { length: rows * columns },
      (_, cell) => ((cell * 37) % 11) / 12 + 0.01,
    );
    const infer = (cells) => new HmmModel(columns).infer({ cells, rows, columns }, false);
    const probabilities = emissions.slice();
    const logLikelihood = infer(probabilities);
    emissions.forEach((emission, cell) => {
      // Doubling one emission doubles the paths through it.
      const gain = Math.exp(infer(emissions.with(cell, 2 * emission)) - logLikelihood) - 1;
      expect(probabilities[cell]).toBeCloseTo(gain, 9);
    });
  });
});

describe('growDiagFinalAnd', () => {
  it('adds neighbouring links, then only links between two unlinked words', () => {
    expect(growDiagFinalAnd([0, 0, 0, 1, 0, 5, 4, 4], [0, 0, 1, 2])).toEqual([0, 0, 0, 1, 1, 2, 4, 4]);
  });
});
