import { describe, expect, test } from 'vitest';
import { createPlainWithRules, getOutput } from '../../../testing/plain.ts';
import { renderPieces } from '../../../text/pieces.ts';
import { DEFAULT_SETTINGS } from '../../simplifier.ts';

const plain = createPlainWithRules('purchase/v = buy ; takes=object');
const parties = { writer: 'the Council; Leeds City Council', reader: 'tenant' };
const simplify = (sentence, context) =>
  plain.simplify(sentence, { ...DEFAULT_SETTINGS, ...parties }, context);

describe('writer and reader', () => {
  test.each([
    ['The Council has written to the tenant.', 'We have written to you.'],
    ['The tenant pays the rent and keeps the garden tidy.', 'You pay the rent and keep the garden tidy.'],
    ['If the tenant is away, the Council does not visit.', 'If you are away, we do not visit.'],
    ['Send the tenant’s form to Leeds City Council.', 'Send your form to us.'],
    ['Pets need the consent of the Council.', 'Pets need our consent.'],
    [
      'The Council may, at its sole discretion, end the lease.',
      'We may, at our sole discretion, end the lease.',
    ],
    ['The tenant must tell the office if he or she moves.', 'You must tell the office if you move.'],
    ['The Council or its agents may enter.', 'We or our agents may enter.'],
    ['The Council will pay Acme or its agents.', 'We will pay Acme or its agents.'],
    ['The tenant who pays late owes a fee.', 'The tenant who pays late owes a fee.'],
    ['Any new tenant must pay the Council Tax.', 'Any new tenant must pay the Council Tax.'],
    ['The sign says "the Council is closed".', 'The sign says "the Council is closed".'],
    ['The Council may inspect the house and its roof.', 'The Council may inspect the house and its roof.'],
    ['Upon receipt of the tenant’s form, the Council will reply.', 'When we get your form, we will reply.'],
    ['The Council purchases the land.', 'We buy the land.'],
    [
      'The Council will inspect the property every year in the spring, and the tenant must allow access to every room.',
      'We will inspect the property every year in the spring. You must allow access to every room.',
    ],
  ])('rewrites "%s"', async (sentence, expected) => {
    const { candidates, chosen } = await simplify(sentence);
    expect(candidates[chosen].text).toBe(expected);
    for (const { text, pieces } of candidates) {
      expect(renderPieces(sentence, pieces)).toBe(text);
      expect(pieces.map(({ start, end }) => sentence.slice(start, end)).join('')).toBe(sentence);
    }
  });

  test('leaves names alone by default, and in protected or locked text', async () => {
    const sentence = 'The Council has replied.';
    expect(await getOutput(plain, sentence)).toBe(sentence);
    expect(await getOutput(plain, sentence, { ...parties, protectedTerms: ['Council'] })).toBe(sentence);
    expect((await simplify(sentence, { locked: [{ start: 4, end: 11 }] })).candidates[0].text).toBe(sentence);
  });

  test('makes a name and its verb one change', async () => {
    const { candidates, chosen } = await simplify('The Council has written to the tenant.');
    expect(
      candidates[chosen].pieces.filter(({ text }) => text).map(({ text, change }) => [text, change]),
    ).toEqual([
      ['We', 0],
      ['have', 0],
      ['you', 1],
    ]);
  });

  test.each([
    [
      'The form must be returned by 5 May.',
      ['You must return the form by 5 May.', 'We must return the form by 5 May.'],
    ],
    ['You will be sent a letter.', ['We will send you a letter.']],
    ['Pay upon receipt of the bill.', ['Pay when we get the bill.', 'Pay when you get the bill.']],
  ])('only suggests an actor for "%s"', async (sentence, expected) => {
    const { candidates, chosen, suggestedCandidates } = await simplify(sentence);
    expect(candidates[chosen].text).toBe(sentence);
    expect(suggestedCandidates.map(({ text }) => text)).toEqual(expected);
  });
});
