import { expect, it } from 'vitest';
import { Counts, openCounts, packCounts } from './counts.ts';

function createExampleCounts() {
  const counts = new Counts();
  counts.add('film', 'movie', 5.5);
  counts.add('film', '', 2);
  counts.add('film', 'café', 0.5);
  counts.add('film', undefined, 2);
  counts.add('rare', 'odd');
  return counts;
}

it('smooths a probability towards its prior, and returns the prior for an unseen context', () => {
  expect(createExampleCounts().getProbability('film', 'movie', 0.25, 2)).toBe(6 / 12);
  expect(createExampleCounts().getProbability('unseen', 'movie', 0.25, 2)).toBe(0.25);
});

it('prunes without renormalising the remaining outcomes', () => {
  const counts = createExampleCounts().prune(2);
  expect([...counts.rows.keys()]).toEqual(['film']);
  expect(counts.getOutcomes('film')).toEqual(['movie', '']);
  expect(counts.getProbability('film', 'movie', 0, 0)).toBe(0.55);
});

it('round-trips through a container', () => {
  const model = { tables: { words: createExampleCounts(), empty: new Counts() }, facts: { weights: [1, 2] } };
  expect(openCounts(packCounts('test', model), 'test', ['words', 'empty'])).toEqual(model);
});
