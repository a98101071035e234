import { beforeEach, expect, it, vi } from 'vitest';
import { createCandidate, findSpan } from '../../testing/candidates.ts';
import { stubWebStorage } from '../../testing/web-storage.ts';
import { applyChoices } from '../choices/apply.ts';

vi.mock('../../browser/cache/deployment.ts', () => ({ storageName: (name) => name }));
vi.useFakeTimers();
stubWebStorage();
const { clearAllTabs } = await import('../storage/clearing.ts');
const { getChoices, protectSpan, rebaseChoices, replaceSpan, stepChoiceHistory } =
  await import('./choices.ts');
const { usePreferences } = await import('./preferences.ts');

const SENTENCE = 'Teh form is due prior to the meeting.';
const CORRECTED = 'The long form is due prior to the meeting.';
const identify = (source) => ({ source, occurrence: 0 });
const render = (source) =>
  applyChoices(source, { candidates: [createCandidate(source)], chosen: 0 }, getChoices(identify(source)))
    .text;

beforeEach(() => {
  clearAllTabs();
  const span = findSpan(SENTENCE, 'prior to');
  replaceSpan(identify(SENTENCE), span, [{ ...span, text: 'ahead of' }]);
});

it('moves a choice to the corrected sentence, with its history', () => {
  rebaseChoices(['Hello.', SENTENCE], ['Hello.', CORRECTED]);
  expect(render(CORRECTED)).toBe('The long form is due ahead of the meeting.');
  stepChoiceHistory('undo');
  expect(render(CORRECTED)).toBe(CORRECTED);
  rebaseChoices([CORRECTED], [SENTENCE]);
  stepChoiceHistory('redo');
  expect(render(SENTENCE)).toBe('Teh form is due ahead of the meeting.');
});

it('follows its words when a sentence is split or joined', () => {
  const parts = ['Teh form is.', 'Due prior to the meeting.'];
  rebaseChoices([SENTENCE], parts);
  expect(parts.map(render)).toEqual(['Teh form is.', 'Due ahead of the meeting.']);
  const joined = 'Teh form is Due prior to the meeting.';
  rebaseChoices(parts, [joined]);
  expect(render(joined)).toBe('Teh form is Due ahead of the meeting.');
});

it('suspends a choice while its own words are edited', () => {
  const edited = SENTENCE.replace('prior', 'priority');
  rebaseChoices([SENTENCE], [edited]);
  expect(render(edited)).toBe(edited);
  rebaseChoices([edited], [SENTENCE]);
  expect(render(SENTENCE)).toContain('ahead of');
});

it('keeps a choice in both copies when one copy is corrected', () => {
  rebaseChoices([SENTENCE, SENTENCE], [SENTENCE, CORRECTED]);
  for (const source of [SENTENCE, CORRECTED]) expect(render(source)).toContain('ahead of');
});

it('does not move a choice to an unrelated sentence', () => {
  rebaseChoices([SENTENCE], ['Pay prior to noon.']);
  expect(getChoices(identify('Pay prior to noon.'))).toBeUndefined();
});

it('undoes and redoes the protection of a term', () => {
  protectSpan(identify(SENTENCE), findSpan(SENTENCE, 'meeting'), 'meeting');
  stepChoiceHistory('undo');
  expect(usePreferences.getState().protectedTerms).toEqual([]);
  stepChoiceHistory('redo');
  expect(usePreferences.getState().protectedTerms).toEqual(['meeting']);
  expect(render(SENTENCE)).toContain('ahead of');
});
