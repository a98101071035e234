import { expect, it } from 'vitest';
import { createFileModelSource } from '../node/model-files.ts';
import { SYSTEM_NAMES, SYSTEMS } from './registry.ts';
import { DEFAULT_SETTINGS } from './simplifier.ts';

it.each(SYSTEM_NAMES)('%s selects its candidate by the criterion that `reranks` declares', async (name) => {
  const { load, reranks } = SYSTEMS[name];
  const sentence = 'They purchased the house prior to the war, and subsequently demolished it.';
  const { candidates, chosen } = await (
    await load(createFileModelSource())
  ).simplify(sentence, DEFAULT_SETTINGS);
  const values = candidates.map(({ distance, score }) => (reranks ? distance : score));
  expect(values.length).toBeGreaterThan(1);
  expect(values[chosen]).toBe(Math.max(...values));
});
