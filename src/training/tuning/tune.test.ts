import { describe, expect, it } from 'vitest';
import { Objective } from './objective.ts';
import { CandidatePool } from './pool.ts';
import { tuneWeights } from './tune.ts';

describe('Pool', () => {
  const pool = new CandidatePool(2);
  pool.add({ text: 'same', distance: 0, features: [0, 0] });
  pool.add({ text: 'same', distance: 0, features: [-1, 0] });
  pool.add({ text: 'near', distance: 1, features: [-2, 0] });
  pool.add({ text: 'far', distance: 5, features: [-3, 1] });
  pool.setLine([1, 0], [0, 1]);

  it('reranks the best distinct outputs only', () => expect(pool.texts[pool.selectOutput(0)]).toBe('near'));

  it('selects by the weights at a step along the line', () =>
    expect(pool.texts[pool.selectOutput(2)]).toBe('far'));
});

describe('tuneWeights', () => {
  const source = 'we will commence the work on the old bridge soon';
  const good = source.replace('commence', 'start');
  const examples = [{ source, references: [good, source] }];
  const filler = Array.from({ length: 9 }, (_, index) => ({
    text: source + ' '.repeat(index),
    distance: 0,
    features: [-index / 10, 0],
  }));
  const candidates = [
    ...filler,
    { text: 'soon bridge old the on work', distance: 8, features: [-1, 1] },
    { text: good, distance: 1, features: [-1.05, -1] },
  ];
  const decoder = (weights) => (_, listSize) => {
    const score = ({ features }) => features[0] * weights[0] + features[1] * weights[1];
    return candidates.toSorted((a, b) => score(b) - score(a)).slice(0, listSize);
  };

  it('finds weights that exclude a bad candidate from the top ten', async () => {
    const objective = new Objective([examples], 0.8);
    const values = [];
    const best = await tuneWeights(objective, decoder, [1, 0], {
      rounds: 2,
      onRound: ({ value }) => values.push(value),
    });
    expect(best.value).toBe(objective.measure([good]).value);
    expect(best.value).toBeGreaterThan(values[0]);
    expect(best.weights[1]).toBeLessThan(0);
  });

  it('penalises SARI only when BLEU is below bleuFloor', () => {
    const output = ['we will start the work soon'];
    const [free, bound] = [0, 0.9].map((floor) => new Objective([examples], floor).measure(output));
    expect(free.value).toBe(free.sets[0].sari);
    expect(bound.value).toBeCloseTo(free.value - 0.5 * (90 - free.sets[0].bleu) ** 2);
  });
});

it('scores a tuning set the same with decomposed accents', () => {
  const [source, output] = ['we purchased the old café', 'we bought the old café'];
  const [normaliseExample, decomposed] = ['NFC', 'NFD'].map((form) =>
    new Objective([[{ source: source.normalize(form), references: [output.normalize(form)] }]], 0).measure([
      output,
    ]),
  );
  expect(decomposed).toEqual(normaliseExample);
});
