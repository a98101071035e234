import { describe, expect, it } from 'vitest';
import { createFileModelSource } from '../../../node/model-files.ts';
import { SYSTEMS } from '../../../systems/registry.ts';
import { DEFAULT_SETTINGS } from '../../../systems/simplifier.ts';
import { loadSharedModels } from '../../../systems/baselines/trees/sentence-tree.ts';
import { trainZhu } from '../zhu/train.ts';
import { parseAndAlign } from './parse-pairs.ts';
import { findRewrites } from './sentence-pairs.ts';
import { TREE_BASELINES, trainBaselines } from './train-baselines.ts';

const sharedModels = await loadSharedModels(createFileModelSource());

const PEOPLE = ['farmer', 'teacher', 'doctor', 'king', 'driver', 'student'];
const OBJECTS = ['house', 'boat', 'horse', 'book', 'table'];

/** Builds a synthetic corpus in which each sentence template always has the same rewrite. */
const buildCorpus = (...kinds) =>
  PEOPLE.flatMap((person) => OBJECTS.flatMap((object) => kinds.map((kind) => kind(person, object)))).map(
    ([complex, simple]) => ({ complex, simple }),
  );
const substitute = (person, object) => [
  `The ${person} purchased a ${object}.`,
  `The ${person} bought a ${object}.`,
];
const drop = (person, object) => [
  `The ${person} saw a very big ${object}.`,
  `The ${person} saw a big ${object}.`,
];
const reorder = (person, object) => [
  `Last week the ${person} sold a ${object}.`,
  `The ${person} sold a ${object} last week.`,
];
const split = (person, object) => [
  `The ${person} found a ${object} and went to the town.`,
  `The ${person} found a ${object}. He went to the town.`,
];

async function getCandidates(baseline, packed, sentence) {
  const system = await SYSTEMS[baseline].load(async (name) => packed[name] ?? createFileModelSource()(name));
  return (await system.simplify(sentence, DEFAULT_SETTINGS)).candidates;
}

describe.each(TREE_BASELINES)('%s, trained on a synthetic corpus', async (baseline) => {
  const packed = await trainBaselines({ pairs: buildCorpus(substitute, drop, reorder, split) }, sharedModels);

  it.each([
    ['The nurse purchased a coat.', 'The nurse bought a coat.', 'word'],
    ['The nurse saw a very big coat.', 'The nurse saw a big coat.', 'drop'],
    ['Last week the nurse sold a coat.', 'The nurse sold a coat last week.', 'rewrite'],
    [
      'A nurse found a coat and ran to the shop.',
      'A nurse found a coat. The nurse ran to the shop.',
      'split',
    ],
  ])('rewrites the unseen “%s”', async (sentence, text, kind) => {
    expect((await getCandidates(baseline, packed, sentence))[0]).toMatchObject({ text, changes: [{ kind }] });
  });

  it('makes no substitution or split absent from its training pairs', async () => {
    const other = await trainBaselines({ pairs: buildCorpus(drop) }, sharedModels);
    const [best] = await getCandidates(baseline, other, 'A nurse purchased a coat and ran to the shop.');
    expect(best.changes.filter(({ kind }) => kind !== 'drop')).toEqual([]);
  });

  it('splits nothing inside a quotation', async () => {
    const candidates = await getCandidates(baseline, packed, '"The nurse found a coat and ran to the shop".');
    expect(candidates.flatMap(({ changes }) => changes).filter(({ kind }) => kind === 'split')).toEqual([]);
  });
});

it('raises the likelihood with each EM iteration', () => {
  const likelihoods = [];
  const { parsed } = parseAndAlign(buildCorpus(substitute, drop, reorder, split), sharedModels.parser);
  trainZhu(parsed, { onIteration: (value) => likelihoods.push(value) });
  expect(likelihoods[1]).toBeGreaterThan(likelihoods[0]);
  expect(likelihoods[2]).toBeGreaterThan(likelihoods[1]);
});

it('splits a paragraph into the sentences that were rewritten', () => {
  const complex = 'Cats purr. The dog barked and ran off. Taxes rose sharply.';
  const simple = 'Cats purr. The dog barked. It ran off. Nobody knows why it happened.';
  expect(findRewrites([{ complex, simple }])).toEqual([
    { complex: 'The dog barked and ran off.', simple: ['The dog barked.', 'It ran off.'] },
  ]);
});

it('rejects a corpus of identical pairs', async () => {
  const pairs = [{ complex: 'Cats purr.', simple: 'Cats purr.' }];
  await expect(trainBaselines({ pairs }, sharedModels)).rejects.toThrow('No pair is usable');
});
