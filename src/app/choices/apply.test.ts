import { describe, expect, it } from 'vitest';
import { createCandidate, findSpan } from '../../testing/candidates.ts';
import { createTypedPiece } from './agreement.ts';
import { applyChoices } from './apply.ts';
import { findSelectedRank, listAlternatives, selectCandidate } from './derive.ts';

const source = 'Submit an additional form, and we will respond.';
const send = ['word', ['Submit', 'Send']];
const further = ['word', ['an', 'a'], ['additional', 'further']];
const extra = ['word', ['additional', 'extra']];
const split = ['split', [', and', '.'], ['we', 'We']];
const reply = ['word', ['respond', 'reply']];

/** The last candidate is the reranker's pick. */
const createResult = (...changeLists) => ({
  candidates: changeLists.map((changes) => createCandidate(source, ...changes)),
  chosen: changeLists.length - 1,
});
const result = createResult([send, extra, split], [send, further, split]);
const undo = (words, text = source) => ({ ...findSpan(text, words), pieces: [], origin: 'user' });
const type = (words, typed, text = source) => ({
  ...undo(words, text),
  pieces: [createTypedPiece(text, findSpan(text, words), typed)],
});
const render = (choices, from = result) => applyChoices(source, from, choices).text;
const removeSnapshots = (choices) => choices.filter(({ origin }) => origin !== 'snapshot');

describe('user choices', () => {
  it('default to the reranker’s pick', () => {
    expect(render([])).toBe('Send a further form. We will respond.');
  });

  it('undo all the pieces of one change, and no other', () => {
    expect(render([undo('additional')])).toBe('Send an additional form. We will respond.');
    expect(render([undo(', and')])).toBe('Send a further form, and we will respond.');
    expect(render([undo('Submit'), undo('additional'), undo(', and')])).toBe(source);
  });

  it('undo a substitution that starts a new sentence, and its split, separately', () => {
    const text = 'It is late, and purchasers must wait.';
    const candidate = createCandidate(text, ['split', [', and', '.']], ['word', ['purchasers', 'Buyers']]);
    const apply = (words) =>
      applyChoices(text, { candidates: [candidate], chosen: 0 }, [undo(words, text)]).text;
    expect(apply('purchasers')).toBe('It is late. Purchasers must wait.');
    expect(apply(', and')).toBe('It is late, and buyers must wait.');
  });

  it('simplify an aside that is put back, whose substitutions can be undone too', () => {
    const text = 'The town (which has numerous parks) is old.';
    const aside = ' (which has numerous parks)';
    const simplification = {
      candidates: [createCandidate(text, ['drop', [aside, '']])],
      chosen: 0,
      substitutedCandidate: createCandidate(text, ['word', ['numerous', 'many']]),
    };
    const wording = applyChoices(text, simplification, [undo(aside, text)]);
    expect(wording.text).toBe('The town (which has many parks) is old.');
    expect(wording.changes.map(({ status }) => status)).toEqual(['undone', 'suggested']);
    expect(applyChoices(text, simplification, [undo(aside, text), undo('numerous', text)]).text).toBe(text);
  });

  it('restore the order of moved words', () => {
    const pieces = [
      { start: 2, end: 4, change: 0 },
      { start: 0, end: 2, change: 0 },
    ];
    const moved = { candidates: [{ text: 'cdab', pieces, changes: [{ kind: 'rewrite' }] }], chosen: 0 };
    expect(applyChoices('abcd', moved, [undo('cd', 'abcd')]).text).toBe('abcd');
  });

  it('adapt the article and the capital to typed text', () => {
    expect(render([type('additional', 'new')])).toBe('Send a new form. We will respond.');
    expect(render([type('additional', 'honest')])).toBe('Send an honest form. We will respond.');
    expect(render([type('Submit', 'post')])).toBe('Post a further form. We will respond.');
  });

  it('take typed text literally', () => {
    expect(render([type('respond', 'pay $& <b>')])).toBe('Send a further form. We will pay $& <b>.');
  });

  it('apply when the system no longer changes their span', () => {
    expect(render([type('additional', 'new')], createResult([]))).toBe(
      'Submit a new form, and we will respond.',
    );
  });

  it('take precedence over a later result that changes a wider span', () => {
    const later = createResult([['word', ['additional form', 'extra sheet']], reply]);
    expect(render([type('form', 'letter')], later)).toBe('Submit an additional letter, and we will reply.');
    expect(render([undo('additional')], later)).toBe('Submit an additional form, and we will reply.');
  });

  it('capitalise typed text only while a split precedes it', () => {
    expect(render([type('we', 'staff')])).toBe('Send a further form. Staff will respond.');
    expect(render([type('we', 'staff'), undo(', and')])).toBe('Send a further form, and staff will respond.');
  });

  it('remove the capital of a replacement when the split before it is undone', () => {
    const from = createResult([
      ['split', [', and', '.']],
      ['word', ['we', 'Staff']],
    ]);
    expect(render([undo(', and')], from)).toBe('Submit an additional form, and staff will respond.');
  });

  it('accept a suggestion of several pieces as one change', () => {
    const pieces = [
      { ...findSpan(source, 'will '), text: '' },
      { ...findSpan(source, 'respond'), text: 'write back' },
    ];
    const { text, changes } = applyChoices(source, result, [{ ...undo('respond'), pieces }]);
    expect(text).toBe('Send a further form. We write back.');
    expect(changes.filter(({ status }) => status === 'own')).toHaveLength(1);
  });

  it('can use any candidate’s replacement for the same span', () => {
    const alternatives = listAlternatives(source, result, findSpan(source, 'additional'));
    expect(alternatives.map(({ text }) => text)).toEqual(['extra', 'further']);
    expect(render([{ ...undo('additional'), pieces: alternatives[0].pieces }])).toBe(
      'Send an extra form. We will respond.',
    );
  });
});

describe('a selected candidate', () => {
  const choices = selectCandidate(source, result, 0);

  it('is unchanged by a later result with another n-best list', () => {
    const later = createResult([reply], [further, reply]);
    expect(render(choices, later)).toBe('Send an extra form. We will respond.');
    expect(findSelectedRank(source, later, choices)).toBe(-1);
  });

  it('keeps its difference from the pick under new settings', () => {
    expect(render(removeSnapshots(choices), createResult([further]))).toBe(
      'Submit an extra form, and we will respond.',
    );
  });

  it('keeps the user’s choices, which take precedence', () => {
    const userChoices = [type('respond', 'call'), undo('Submit')];
    const moved = selectCandidate(source, result, 0, userChoices);
    expect(render(moved)).toBe('Submit an extra form. We will call.');
    expect(findSelectedRank(source, result, moved)).toBe(0);
    expect(selectCandidate(source, result, 1, moved)).toEqual(userChoices);
  });
});
