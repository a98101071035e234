import { expect, it } from 'vitest';
import { findHardOutputSpans } from '../../engine/explanations.ts';
import { createUneditedResult } from '../../systems/unedited.ts';
import { findSpan } from '../../testing/candidates.ts';
import { insertGlosses, listSuggestionOptions } from './annotations.ts';
import { applyChoices } from './apply.ts';

const SOURCE = 'Keep an adequate sum in escrow.';
const suggestion = {
  text: 'good',
  pieces: [
    { ...findSpan(SOURCE, 'an'), text: 'a' },
    { ...findSpan(SOURCE, 'adequate'), text: 'good' },
  ],
};
const annotations = [
  { ...findSpan(SOURCE, 'adequate'), senses: ['enough'], suggestions: [suggestion] },
  { ...findSpan(SOURCE, 'in escrow'), senses: ['held by a third person'], suggestions: [] },
];
const [{ span, pieces }] = listSuggestionOptions(SOURCE, annotations[0]);
const wording = applyChoices(SOURCE, createUneditedResult(SOURCE, []), [{ ...span, pieces, origin: 'user' }]);

it('applies a suggestion with its article, anchored at the term', () => {
  expect(wording.text).toBe('Keep a good sum in escrow.');
  expect(wording.changes).toMatchObject([{ anchor: findSpan(SOURCE, 'adequate') }]);
});

it('marks only the unreplaced terms, at their offsets in the output', () => {
  expect(findHardOutputSpans({ source: SOURCE, pieces: wording.pieces, annotations })).toMatchObject([
    findSpan(wording.text, 'in escrow'),
  ]);
});

it('inserts a gloss after its term', () => {
  const { end } = annotations[1];
  expect(insertGlosses(SOURCE, wording, [{ start: end, end, text: ' (held)' }]).text).toBe(
    'Keep a good sum in escrow (held).',
  );
});
