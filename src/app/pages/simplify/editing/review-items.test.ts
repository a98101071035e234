import { beforeEach, expect, it, vi } from 'vitest';
import { createSegmentedDocument } from '../../../../browser/segmented-document.ts';
import { createEngine } from '../../../../index.ts';
import { createCandidate, findSpan } from '../../../../testing/candidates.ts';
import { stubWebStorage } from '../../../../testing/web-storage.ts';

vi.mock('../../../../browser/cache/deployment.ts', () => ({ storageName: (name) => name }));
const engine = await createEngine();
stubWebStorage();
const { clearAllTabs } = await import('../../../storage/clearing.ts');
const { stepChoiceHistory } = await import('../../../stores/choices.ts');
const { getOutputParts } = await import('../../../stores/output.ts');
const { useResults } = await import('../../../stores/results.ts');
const { applyDecisions, findSimilarDecisions, listReviewItems } = await import('./review-items.ts');

const SOURCES = ['The bond was retained by us.', 'We retain it prior to June.', 'Walls retain earth.'];
function createAnnotation(source, term, senseId, texts) {
  const span = findSpan(source, term);
  return {
    ...span,
    senseId,
    senses: ['keep'],
    suggestions: texts.map((text) => ({ text, pieces: [{ ...span, text }] })),
  };
}
const ANALYSES = [
  {
    candidates: [createCandidate(SOURCES[0])],
    annotations: [createAnnotation(SOURCES[0], 'retained', 'retain#1', ['held', 'kept'])],
    suggestedCandidates: [
      createCandidate(SOURCES[0], ['rewrite', ['The bond was', 'We'], ['by us', 'the bond']]),
    ],
  },
  {
    candidates: [createCandidate(SOURCES[1], ['word', ['prior to', 'before']])],
    annotations: [createAnnotation(SOURCES[1], 'retain', 'retain#1', ['keep', 'hold'])],
  },
  {
    candidates: [createCandidate(SOURCES[2])],
    annotations: [createAnnotation(SOURCES[2], 'retain', 'retain#2', ['keep'])],
  },
];
const document = createSegmentedDocument(SOURCES.join(' '), await engine.computeOutline(SOURCES.join(' ')));
const getOutput = () => getOutputParts(document).join('');

beforeEach(() => {
  clearAllTabs();
  useResults.setState({
    document,
    analyses: new Map(ANALYSES.map((analysis, index) => [document.keys[index], { ...analysis, chosen: 0 }])),
  });
});

it('offers a restructuring before the words of its sentence, and drops it once accepted', () => {
  const [item, ...others] = listReviewItems(document, false);
  expect(others.map(({ term }) => term)).toEqual(['retained', 'retain', 'retain']);
  applyDecisions([{ item, option: item.options[0] }]);
  expect(getOutput()).toMatch(/^We retained the bond\./);
  expect(listReviewItems(document, false)).toHaveLength(3);
});

it('applies an option to each inflection of the same sense, as one undoable step', () => {
  const items = listReviewItems(document, false);
  const before = getOutput();
  applyDecisions(findSimilarDecisions(items, { item: items[1], option: items[1].options[1] }));
  expect(getOutput()).toBe('The bond was kept by us. We keep it before June. Walls retain earth.');
  stepChoiceHistory('undo');
  expect(getOutput()).toBe(before);
});

it('includes applied changes on request, with an option that undoes them', () => {
  const item = listReviewItems(document, true).find(({ term }) => term === 'prior to');
  applyDecisions([{ item, option: item.options.at(-1) }]);
  expect(getOutput()).toBe(SOURCES.join(' '));
});
