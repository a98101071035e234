import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createFileModelSource } from '../node/model-files.ts';
import { DEFAULT_SEARCH } from '../decoder/decoder.ts';
import { SYSTEMS } from '../systems/registry.ts';
import { DEFAULT_SETTINGS } from '../systems/simplifier.ts';
import { findSentences } from '../text/sentences.ts';
import { tokenize } from '../text/tokens.ts';
import { loadExplainer } from './explainer.ts';
import { EXPLAINED_SYSTEMS, MAX_TRACED_TOKENS } from './explanation.ts';
import { computeCoverage, getPathTo, getBestPath } from './paths.ts';

const explainer = await loadExplainer(createFileModelSource());
const { beam, distortionLimit } = DEFAULT_SEARCH;
const createExperiment = (sentence, changes = {}) => ({
  sentence,
  system: 'pbmt-r',
  level: 'standard',
  target: DEFAULT_SETTINGS.target,
  rulesOnly: true,
  weights: {},
  beam,
  distortionLimit,
  ...changes,
});
const explain = async (sentence, changes) => await explainer.explain(createExperiment(sentence, changes));

const SENTENCES = ['news-report', 'tenancy-terms', 'science-textbook', 'software-docs']
  .map((name) => readFileSync(`src/testing/fixtures/texts/${name}.txt`, 'utf8'))
  .flatMap((text) => findSentences(text).map(({ start, end }) => text.slice(start, end)))
  .filter((sentence) => sentence.endsWith('.') && tokenize(sentence).length <= MAX_TRACED_TOKENS);
const SHORT = 'They subsequently purchased a large house.';

describe.each(EXPLAINED_SYSTEMS)('tracing %s', async (system) => {
  const explanations = await Promise.all(
    SENTENCES.map(async (sentence) => await explain(sentence, { system })),
  );

  it('gives exactly the list, scores and selection of the untraced system', async () => {
    const untraced = await SYSTEMS[system].load(createFileModelSource());
    expect(explanations.length).toBeGreaterThan(20);
    for (const { sentence, candidates, chosen } of explanations) {
      const expected = await untraced.simplify(sentence, { ...DEFAULT_SETTINGS, rulesOnly: true });
      expect({ candidates, chosen }).toMatchObject({
        candidates: expected.candidates,
        chosen: expected.chosen,
      });
    }
  }, 60_000);

  it('finds a best path that has the top score', () => {
    for (const { searches, bestSearch, candidates } of explanations)
      expect(getBestPath(searches[bestSearch]).at(-1).hypothesis.score).toBeCloseTo(candidates[0].score, 3);
  });

  it('keeps each stack in order, within the beam, and covering its number of tokens', () => {
    const getEstimatedScore = ({ score, futureScore }) => score + futureScore;
    for (const search of explanations.flatMap(({ searches }) => searches)) {
      const isValid = search.stacks.every(({ kept, recombined, pruned }, index) => {
        const countCovered = (hypothesis) =>
          computeCoverage(
            search.stacks.length,
            getPathTo(search, index + 1, hypothesis).map(({ option }) => option),
          ).filter(Boolean).length;
        return (
          kept.count <= search.beam &&
          kept.best.every(
            (traced, rank) =>
              rank === 0 || getEstimatedScore(traced) <= getEstimatedScore(kept.best[rank - 1]),
          ) &&
          recombined.best.every(
            ({ score, recombinedRank }) =>
              recombinedRank === undefined || score <= kept.best[recombinedRank].score,
          ) &&
          [...kept.best, ...recombined.best, ...pruned.best].every(
            (traced) => countCovered(traced) === index + 1,
          )
        );
      });
      expect(isValid).toBe(true);
    }
  });

  it('gives word scores that add up to the language model’s feature', () => {
    for (const { wordScores, features } of explanations.flatMap(({ candidates }) => candidates)) {
      const sum = wordScores.reduce((sum, { log10Probability }) => sum + log10Probability, 0);
      expect(sum * Math.LN10).toBeCloseTo(features[0], 3);
    }
  });

  it('scores the best path, given as an explicit chain, as the search did', async () => {
    for (const { sentence, searches, bestSearch, candidates } of explanations.slice(0, 5)) {
      const path = getBestPath(searches[bestSearch]);
      const chain = path.map(({ hypothesis }) => hypothesis.option);
      const { scores, isComplete } = await explainer.scoreChain(
        createExperiment(sentence, { system }),
        bestSearch,
        chain,
      );
      expect(isComplete).toBe(true);
      expect(scores.at(-1)).toBeCloseTo(candidates[0].score, 3);
      // With reordering, the search adds the next orientation's score one step early.
      if (system === 'plain')
        path.forEach(({ hypothesis }, index) => expect(scores[index]).toBeCloseTo(hypothesis.score, 3));
    }
  });

  it('decodes under any setting of the sliders', async () => {
    const { featureNames } = await explain(SHORT, { system });
    for (const weight of [-2, 0, 2]) {
      for (const limits of [
        { beam: 1, distortionLimit: 16 },
        { beam: 50, distortionLimit: 0 },
      ]) {
        const weights = Object.fromEntries(featureNames.map((name) => [name, weight]));
        const { candidates } = await explain(SENTENCES[0], { system, weights, ...limits });
        const [{ score, features }] = candidates;
        expect(score).toBeCloseTo(weight * features.reduce((sum, value) => sum + value), 3);
        expect(candidates.length).toBeLessThanOrEqual(limits.beam);
      }
    }
  }, 60_000);
});

describe('the explainer', () => {
  it('reorders only within the distortion limit', async () => {
    const getDistortion = async (distortionLimit) =>
      (await explain(SHORT, { distortionLimit, weights: { distortion: -2 } })).candidates[0].features[3];
    expect(await getDistortion(0)).toBeCloseTo(0);
    expect(await getDistortion(6)).toBeLessThan(0);
  });

  it('reports which option a guard removed, and why', async () => {
    const { syntax, tokens } = await explain('She said “we will purchase the land” and left.', {
      system: 'plain',
    });
    const removal = syntax.removals.find(({ reason }) => reason === 'It is inside a quotation.');
    expect(tokens[removal.start].key).toBe('purchase');
    expect(removal.replacements).toContain('buy');
  });

  it.each([
    ['We will purchase the land.', 'buy'],
    ['It sank approximately five miles out.', 'about'],
  ])('reports no searched option as removed: %s', async (sentence, word) => {
    const { syntax, searches } = await explain(sentence, { system: 'plain' });
    expect(searches[0].options.flatMap(({ words }) => words)).toContain(word);
    expect(syntax.removals.flatMap(({ replacements }) => replacements)).not.toContain(word);
  });

  it('gives an option the count that the phrase table has for it', async () => {
    const entry = explainer.phrases.search('Purchased').entries.find(({ target }) => target === 'bought');
    const option = (await explain(SHORT)).searches[0].options.find(({ words }) => words.join() === 'bought');
    expect(entry.count).toBeGreaterThan(1);
    expect(option.count).toBe(entry.count);
  });

  it.each(['', 'zzyzxq', 'the zzyzxq of'])('finds no pair for “%s”', (query) => {
    expect(explainer.phrases.search(query)).toMatchObject({ entries: [], longer: [] });
  });

  it('traces the first sentence of several, skipping any label', async () => {
    expect((await explain(` Note: ${SHORT} It was red.`, { system: 'plain' })).sentence).toBe(SHORT);
  });

  it.each([
    [' ', 'pbmt-r', /Type a sentence/],
    ['word '.repeat(MAX_TRACED_TOKENS + 1), 'pbmt-r', /shorter/],
    ['Le chat est sur la table.', 'plain', /only on English/],
  ])('rejects untraceable input, with the reason (%#)', async (sentence, system, reason) => {
    await expect(explain(sentence, { system })).rejects.toThrow(reason);
  });
});

describe('tracing plain with the context model', async () => {
  const untraced = await SYSTEMS.plain.load(createFileModelSource());
  const explanations = await Promise.all(
    SENTENCES.slice(0, 12).map((sentence) => explain(sentence, { system: 'plain', rulesOnly: false })),
  );
  const spans = explanations.flatMap(({ decisions }) => decisions.spans);

  it('gives exactly the list and selection of the untraced system', async () => {
    for (const { sentence, candidates, chosen } of explanations) {
      const expected = await untraced.simplify(sentence, DEFAULT_SETTINGS);
      expect({ candidates, chosen }).toMatchObject({
        candidates: expected.candidates,
        chosen: expected.chosen,
      });
    }
  }, 60_000);

  it('reports as applied exactly the changes of the output, each at or above its threshold', () => {
    for (const { candidates, chosen, decisions } of explanations) {
      const applied = [
        ...decisions.spans.flatMap(({ options }) => options),
        ...decisions.restructurings,
      ].filter(({ outcome }) => outcome === 'applied');
      expect(applied).toHaveLength(candidates[chosen].changes.length);
      for (const { probability, threshold } of applied) expect(probability).toBeGreaterThanOrEqual(threshold);
    }
  });

  it('reports suggested options, and a gloss only for a hard span that is not replaced', () => {
    expect(spans.flatMap(({ options }) => options.map(({ outcome }) => outcome))).toContain('suggested');
    const explained = spans.filter(({ gloss }) => gloss);
    expect(explained.length).toBeGreaterThan(0);
    for (const { isHard, options } of explained) {
      expect(isHard).toBe(true);
      expect(options.map(({ outcome }) => outcome)).not.toContain('applied');
    }
  });
});
