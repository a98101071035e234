import { beforeAll, describe, expect, it } from 'vitest';
import { compressModel } from '../../../models/compression.ts';
import { readTrainedModel } from '../../../models/trained-model.ts';
import { loadPbmtR } from '../../../systems/pbmt-r/system.ts';
import { DEFAULT_SETTINGS } from '../../../systems/simplifier.ts';
import { train } from '../../../training/train.ts';
import { BUILT_IN_INPUT } from './input.ts';
import { MAX_RECORDED_PAIRS, recordTraining } from '../../../experiments/training-recording.ts';
import { Trainer } from '../../../experiments/trainer.ts';

const { pairs } = BUILT_IN_INPUT;

describe('training on the built-in pairs', () => {
  const trainer = new Trainer();
  let trained;
  beforeAll(async () => (trained = await trainer.train(pairs)));

  it('produces the same model as training without a recorder', async () => {
    expect((await readTrainedModel(trained.file)).packed).toEqual((await train({ pairs })).packed);
  });

  it('uses every pair', () => {
    expect(pairs.length).toBeGreaterThan(300);
    expect(trained.recordedPairs.map(({ row }) => row)).toEqual([...pairs.keys()]);
  });

  it('increases the probability of a correct link in each round', () => {
    const [{ source, target, rounds, links }] = trained.recordedPairs;
    const [row, column] = [target.indexOf('bought'), source.indexOf('purchased')];
    const probabilities = rounds.map(({ cells, columns }) => cells[row * columns + column + 1]);
    expect(probabilities).toEqual(probabilities.toSorted((a, b) => a - b));
    expect(probabilities[0]).toBeLessThan(0.3);
    expect(probabilities.at(-1)).toBeGreaterThan(0.9);
    expect(links[row][column]).toBe(true);
    for (const { cells, rows } of rounds) expect(cells.reduce((sum, cell) => sum + cell)).toBeCloseTo(rows);
  });

  it.each([
    ['purchased', 'bought'],
    ['Prior to', 'before'],
    ['due to', 'because of'],
    ['physician', 'doctor'],
  ])('learns the substitution %s → %s', (phrase, target) =>
    expect(trainer.findPhrases(phrase)[0].target).toBe(target),
  );

  it('simplifies an unseen sentence', async () => {
    const [best] = (await trainer.simplify('The physician purchased a vehicle prior to the winter.'))
      .candidates;
    expect(best.text).toBe('The doctor bought a car before the winter.');
  });

  it('picks the simpler version of each of its training sentences', async () => {
    for (const { complex, simple } of pairs) {
      const { candidates, chosen } = await trainer.simplify(complex);
      expect(candidates[chosen].text).toBe(simple);
    }
  });

  it('picks the farthest of ten candidates if it is trained unguarded', async () => {
    const { packed } = await train({ pairs }, { unguarded: true });
    const system = await loadPbmtR(async (name) => packed[name]);
    const { candidates, chosen } = await system.simplify('We must depart immediately.', DEFAULT_SETTINGS);
    expect(candidates[0].text).toBe('We must leave at once.');
    expect(chosen).toBeGreaterThan(0);
    expect(candidates[chosen].distance).toBe(Math.max(...candidates.map(({ distance }) => distance)));
  });

  it('lists no candidate that repeats an unaligned word', async () => {
    const { candidates } = await trainer.simplify('We must depart immediately.');
    expect(candidates.filter(({ text }) => text.includes('at at'))).toEqual([]);
  });

  it('predicts the next word from those before it', () => {
    expect(trainer.predictNextWords('We stayed because')[0].word).toBe('of');
    expect(trainer.predictNextWords('It is red.')[0].word).toBeUndefined();
  });

  it('combines the two files of a model directory into the same model', async () => {
    const { packed } = await readTrainedModel(trained.file);
    const { file } = await trainer.openModel(
      await Promise.all([packed.language, packed['pbmt-r']].map(compressModel)),
    );
    expect((await readTrainedModel(file)).packed).toEqual(packed);
  });
});

it('records short pairs first, with their input row indices', async () => {
  const long = `We ${'really '.repeat(30)}commence.`;
  const short = Array.from({ length: MAX_RECORDED_PAIRS }, (_, room) => `We paint room ${room}.`);
  const { recording } = await recordTraining(
    [long, long, ...short].map((text) => ({ complex: text, simple: text })),
  );
  expect(recording.dropped.repeated).toBe(1);
  expect(recording.recordedPairs.map(({ row }) => row)).toEqual(short.map((_, index) => index + 2));
});
