import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import figures from '../app/pages/compare/figures.json';
import { createEngine } from '../index.ts';
import { evaluateOutputs } from '../metrics/evaluation.ts';
import { parseExamples } from '../metrics/examples.ts';
import { SYSTEM_NAMES, SYSTEMS } from '../systems/registry.ts';
import { compareSystems } from './comparison.ts';
import { sampleSentences } from './sampling.ts';

const engine = await createEngine();
const ignore = () => undefined;
const EXAMPLES = parseExamples(readFileSync('src/app/components/experiments/example-set.tsv', 'utf8'), 'set');
const createCorpus = (examples, others = []) => ({ examples, referenceLabel: 'Reference', others });

describe('a comparison', async () => {
  const examples = EXAMPLES.slice(0, 8);
  const { versions, curves } = await compareSystems(createCorpus(examples), ['pbmt-r'], engine, ignore);
  const [, reference, system] = versions;

  it('gives the scores of `evaluate`, each inside its interval', () => {
    const expected = evaluateOutputs(examples, system.outputs);
    for (const name of ['sari', 'bleu', 'nist', 'grade', 'sentenceLength', 'editDistance', 'unedited']) {
      const { value, interval } = system.measures[name];
      expect(value, name).toBeCloseTo(expected[name], 9);
      expect(interval[0], name).toBeLessThanOrEqual(value);
      expect(interval[1], name).toBeGreaterThanOrEqual(value);
    }
  });

  it('does not score the reference against itself', () => {
    expect(Object.keys(reference.measures)).toContain('grade');
    expect(Object.keys(reference.measures)).not.toContain('bleu');
  });

  it.each([1, 10, 50])('has curves that match a real run with a list of %i', async (listSize) => {
    const results = await Promise.all(
      examples.map(
        async ({ source }) => await engine.simplifySentence(source, { system: 'pbmt-r', listSize }),
      ),
    );
    const run = evaluateOutputs(
      examples,
      results.map(({ candidates, chosen }) => candidates[chosen].text),
    );
    expect(curves.editDistance[listSize - 1]).toBeCloseTo(run.editDistance, 9);
    expect(curves.grade[listSize - 1]).toBeCloseTo(run.grade, 9);
  });
});

it('measures lengths in words and characters, without punctuation', async () => {
  const corpus = createCorpus([{ source: 'We ran, then sat.', references: ['We ran. We sat.'] }]);
  const [source, reference] = (await compareSystems(corpus, [], engine, ignore)).versions;
  expect(source.measures).toMatchObject({ sentenceLength: { value: 4 }, tokenLength: { value: 3 } });
  expect(reference.measures).toMatchObject({ sentences: { value: 2 }, tokenLength: { value: 2.5 } });
});

describe('sampling study sentences', () => {
  const runSampling = (corpus, options) =>
    sampleSentences(corpus, { systems: [], count: 20, seed: 1, ...options }, engine, ignore);

  it('finds 20 sentences of the example set that every system edits', { timeout: 60_000 }, async () => {
    const { systems, sentences } = await runSampling(createCorpus(EXAMPLES), { systems: SYSTEM_NAMES });
    expect(systems).toHaveLength(SYSTEM_NAMES.length);
    expect(new Set(sentences.map(({ source }) => source)).size).toBe(20);
    for (const { source, outputs } of sentences) expect(outputs).not.toContain(source);
  });

  it('skips duplicates, empty outputs and changes of case or spacing', async () => {
    const examples = ['A b.', 'A b.', 'C d.', 'E f.'].map((source) => ({ source, references: ['X.'] }));
    const { sentences } = await runSampling(
      createCorpus(examples, [{ label: 'mine', outputs: ['A.', 'A.', 'c d .', ''] }]),
    );
    expect(sentences).toEqual([{ source: 'A b.', references: ['X.'], outputs: ['A.'] }]);
  });

  it('samples different sentences with a different seed', async () => {
    const [first, second] = await Promise.all(
      [1, 2].map((seed) => runSampling(createCorpus(EXAMPLES), { seed })),
    );
    expect(first.sentences).not.toEqual(second.sentences);
  });
});

it.each(figures)('ships figures for every system on $name, and none of its text', ({ versions }) => {
  const systemLabels = versions.filter(({ origin }) => origin === 'system').map(({ label }) => label);
  expect(systemLabels).toEqual(SYSTEM_NAMES.map((name) => SYSTEMS[name].label));
  expect(new Set(versions.flatMap(Object.keys))).toEqual(new Set(['label', 'origin', 'measures']));
});
