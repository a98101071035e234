import { expect, it } from 'vitest';
import { createFileModelSource } from '../../../node/model-files.ts';
import { getWordIds } from '../trees/parts.ts';
import { loadSharedModels, SentenceTree } from '../trees/sentence-tree.ts';
import { Program } from './program.ts';

const tree = SentenceTree.parse(
  'We saw one two three four five six.',
  await loadSharedModels(createFileModelSource()),
);

/** Each dropped word scores 1, plus the log probability of the rule that drops it. */
const facts = { wordsPerSentence: 8, syllablesPerWord: 1, weights: [1, 0, 0, 0, 1, 0] };
const createOptionalChoice = (items, logProbability) => ({
  alternatives: [{ items }, { items: [], rule: { table: 'syntactic', logProbability } }],
});

it('lists every solution in order, excluding those that are too short or select a child of a dropped node', () => {
  const inner = createOptionalChoice([{ start: 7, end: 8 }], -0.5);
  const items = [
    { start: 0, end: 2 },
    createOptionalChoice([{ start: 2, end: 5 }], -1),
    createOptionalChoice([{ start: 5, end: 7 }, inner], -4),
  ];
  const solutions = [...new Program(facts, tree, items).generateSolutions(10)].map(({ parts, score }) => [
    getWordIds(tree.sentence, parts)
      .map((id) => tree.sentence.getKey(id))
      .join(' '),
    score,
  ]);
  expect(solutions).toEqual([
    ['we saw four five .', 2.5],
    ['we saw four five six .', 2],
    ['we saw one two three four five .', 0.5],
    ['we saw one two three four five six .', 0],
    ['we saw one two three .', -1],
  ]);
});
