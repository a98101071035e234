import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseText } from '../documents/markdown/parse.ts';
import { computeOutline } from '../engine/outline.ts';
import { createSegmentedDocument } from './segmented-document.ts';

it('returns the sentences of the new text for any previousSources', () => {
  const sentences = fc.array(fc.constantFrom('We met.', 'It rained.', 'They left early.'));
  const property = fc.property(sentences, sentences, (last, next) => {
    const text = next.join(' ');
    expect(createSegmentedDocument(text, computeOutline(parseText(text)), last).sources).toEqual(next);
  });
  fc.assert(property, { seed: 1 });
});
