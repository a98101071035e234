import { describe, expect, it } from 'vitest';
import { createCandidate, findSpan } from '../../testing/candidates.ts';
import { applyChoices } from './apply.ts';
import { addChoice } from './choice.ts';
import { listRestructuringSuggestions } from './suggestions.ts';

const source = 'Submit the form, and we will respond.';
const send = ['word', ['Submit', 'Send']];
const result = {
  candidates: [createCandidate(source, send)],
  chosen: 0,
  suggestedCandidates: [createCandidate(source, send, ['split', [', and', '.'], ['we', 'We']])],
};
const undo = (words) => ({ ...findSpan(source, words), pieces: [], origin: 'user' });
const list = (choices) =>
  listRestructuringSuggestions(source, result, applyChoices(source, result, choices), choices);

describe('listRestructuringSuggestions', () => {
  it('adds the restructuring to the user’s other choices', () => {
    const [{ kind, apply }] = list([undo('Submit')]);
    const choices = apply([undo('Submit')]);
    expect(kind).toBe('split');
    expect(applyChoices(source, result, choices).text).toBe('Submit the form. We will respond.');
  });

  it('is empty while the suggestion is applied, and offers it again after an undo', () => {
    const choices = list([])[0].apply([]);
    expect(list(choices)).toEqual([]);
    const undone = addChoice(choices, undo(', and'));
    expect(applyChoices(source, result, undone).text).toBe('Send the form, and we will respond.');
    expect(applyChoices(source, result, list(undone)[0].apply(undone)).text).toBe(
      'Send the form. We will respond.',
    );
  });
});
