import { describe, expect, it } from 'vitest';
import { createFileModelSource } from '../../../node/model-files.ts';
import { loadExplainer } from '../../../tracing/explainer.ts';
import { getPathTo, getBestPath } from '../../../tracing/paths.ts';
import { computeReadingCounts, computeReadingGrade } from '../../../metrics/readability.ts';
import { computeFeatureScores } from './features.ts';
import { LESSONS } from './lessons.ts';
import { rerankTopCandidates } from './rerank.ts';
import { getExperiment, DEFAULT_SCENARIO } from './scenario.ts';

const explainer = await loadExplainer(createFileModelSource());

const explainLesson = async ({ scenarios }) =>
  await Promise.all(
    scenarios.map(async ({ scenario }) => {
      const explanation = await explainer.explain(getExperiment(scenario));
      const { candidates, searches } = explanation;
      return {
        ...explanation,
        search: searches[0],
        best: candidates[0],
        pick: candidates[rerankTopCandidates(explanation, scenario)],
      };
    }),
  );

describe('with the shipped models', () => {
  it('greedy search prunes the prefix of the best hypothesis', async () => {
    const { stack } = LESSONS.greedy;
    const [greedy, wide] = await explainLesson(LESSONS.greedy);
    const getHypothesisText = ({ search }, hypothesis) =>
      getPathTo(search, stack, hypothesis)
        .flatMap(({ option }) => option.words)
        .join(' ');
    const winner = getBestPath(wide.search).find((step) => step.stack === stack);
    expect(greedy.search.beam).toBe(1);
    expect(winner.rank).toBe(1);
    expect(getHypothesisText(wide, winner.hypothesis)).toMatch(/after a$/);
    expect(getHypothesisText(greedy, greedy.search.stacks[stack - 1].pruned.best[0])).toMatch(/after a$/);
    expect(greedy.best.keys).not.toContain('after');
    expect(wide.best.score).toBeGreaterThan(greedy.best.score + 0.1);
  });

  it('the language model ranks “buy” above “purchase”, although the phrase table does not', async () => {
    const [off, on] = await explainLesson(LESSONS.languageModel);
    expect(off.best.distance).toBe(0);
    expect(on.best.text).toBe(off.best.text.replace('purchase', 'buy'));
    expect(explainer.phrases.search('purchase').entries[0].target).toBe('purchase');
    const differences = computeFeatureScores(
      on,
      on.best.features.map((value, index) => value - off.best.features[index]),
    );
    expect(differences.toSorted((a, b) => b.value - a.value)[0].label).toBe('Language model');
  });

  it('the reranker selects a simplification over a top-scoring copy', async () => {
    const [topOnly, reranked] = await explainLesson(LESSONS.rescue);
    expect(topOnly.pick.text).toBe(topOnly.sentence);
    expect(reranked.pick.text).toBe('The team lost in the final.');
  });

  it('the reranker corrupts a name with a substitution that the guards remove', async () => {
    const [unguarded, guarded] = await explainLesson(LESSONS.guards);
    expect(unguarded.best.text).toContain('Automobile Club');
    expect(unguarded.pick.text).toBe('She works for the car.');
    expect(guarded.syntax.removals).toContainEqual(
      expect.objectContaining({
        replacements: expect.arrayContaining(['car']),
        reason: 'It is part of a name.',
      }),
    );
    for (const { text } of guarded.candidates) expect(text).toContain('Automobile Club');
  });

  it('the n-gram model ranks the swaps of two senses alike, and the context model does not', async () => {
    const [falling, refusing] = (await explainLesson(LESSONS.context)).map(({ decisions, tokens }) =>
      decisions.spans
        .filter(({ start }) => tokens[start].key === 'declined')
        .flatMap(({ options }) => options),
    );
    const getNgramGains = (options) =>
      Object.fromEntries(options.map(({ text, ngramGain }) => [text, ngramGain]));
    expect(getNgramGains(falling)).toEqual(getNgramGains(refusing));
    expect(falling.toSorted((a, b) => b.ngramGain - a.ngramGain)[0].text).toMatch(/refused|said no|turned/);
    expect(falling[0].text).toMatch(/fallen|dropped|gone down|worse|smaller/);
    expect(refusing[0].text).toMatch(/refused|said no|turned/);
  });

  it('the candidate with a lower reading grade inverts the meaning', async () => {
    const [topOnly, reranked] = await explainLesson(LESSONS.grade);
    const computeGrade = ({ pick }) => computeReadingGrade(computeReadingCounts(pick.text));
    expect(topOnly.pick.text).toContain('not suitable');
    expect(reranked.pick.text).toBe('The drug is good for young children.');
    expect(computeGrade(reranked)).toBeLessThan(computeGrade(topOnly) - 0.5);
  });

  it('the default sentence has 10 candidates, and the reranker does not select the first', async () => {
    const { candidates, chosen } = await explainer.explain(getExperiment(DEFAULT_SCENARIO));
    expect(candidates).toHaveLength(10);
    expect(chosen).toBeGreaterThan(0);
  });
});
