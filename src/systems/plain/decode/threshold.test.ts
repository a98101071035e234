import { describe, expect, it } from 'vitest';
import { shippedPlain } from '../../../testing/plain.ts';
import { DEFAULT_SETTINGS } from '../../simplifier.ts';
import { TUNING } from '../tuning.ts';
import { applyThreshold } from './threshold.ts';

/** In the dictionary "approximately" is B1; "additional", "prior to" and "tenant" are B2; "commence" is C1. */
async function simplify(sentence, settings) {
  const { candidates, chosen, annotations } = await shippedPlain.simplify(sentence, {
    ...DEFAULT_SETTINGS,
    rulesOnly: true,
    ...settings,
  });
  const glossed = annotations.filter(({ senses }) => senses.length > 0);
  return {
    text: candidates[chosen].text,
    terms: glossed.map(({ start, end }) => sentence.slice(start, end)),
  };
}

describe('the target reader', () => {
  it.each([
    ['B1', /^We will (start|begin) the work before noon\.$/],
    ['B2', /^We will (start|begin) the work prior to noon\.$/],
  ])('replaces a B2 phrase only below B2: %s', async (target, expected) => {
    expect((await simplify('We will commence the work prior to noon.', { target })).text).toMatch(expected);
  });

  it.each([
    ['A2', 1],
    ['B1', 0],
  ])('applies the rare threshold to a B2 word only for A2: %s', (target, expectedCount) => {
    const thresholds = { ...TUNING.thresholds, standard: { rare: 0.5, other: 0.9, accepted: 1, bold: 1 } };
    const span = { start: 2, end: 3 };
    const proposals = [
      {
        match: { ...span, rule: {} },
        options: [{ probability: 0.7, edits: [], inflected: { ...span, words: ['extra'] } }],
      },
    ];
    const hardSpans = [{ ...span, senses: [{ level: 'B2' }] }];
    const settings = { level: 'standard', target };
    expect(applyThreshold(proposals, hardSpans, settings, { ...TUNING, thresholds })).toHaveLength(
      expectedCount,
    );
  });

  it.each([
    ['A2', ['tenant', 'approximately', 'zygotes']],
    ['B1', ['tenant', 'zygotes']],
    ['B2', ['zygotes']],
  ])('explains only the senses above %s', async (target, expected) => {
    expect((await simplify('The tenant saw approximately ten zygotes.', { target })).terms).toEqual(expected);
  });

  it('applies a user replacement of a known word at B2', async () => {
    const settings = { target: 'B2', replacements: [{ from: 'form', to: 'sheet' }] };
    expect((await simplify('Sign the form.', settings)).text).toBe('Sign the sheet.');
  });
});
