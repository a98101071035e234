import { describe, expect, it } from 'vitest';
import { createPlainWithRules, getOutput } from '../../../testing/plain.ts';
import { DEFAULT_SETTINGS } from '../../simplifier.ts';

const plain = createPlainWithRules('purchase/v = buy ; takes=object');

describe('a user replacement', () => {
  it.each([
    ['GP', 'doctor', 'Ask your GP today.', 'Ask your doctor today.'],
    ['GP', 'doctor', 'GPs can help you.', 'Doctors can help you.'],
    ['Council', 'town hall', 'Ask the Council today.', 'Ask the town hall today.'],
    ['tenant', 'renter', 'Ask the Tenant today.', 'Ask the Renter today.'],
    ['IT', 'computing', 'We teach IT and like it.', 'We teach computing and like it.'],
    ['%', 'per cent', 'It rose by 5% in May.', 'It rose by 5 per cent in May.'],
    ['per cent', '%', 'It rose by 5 per cent in May.', 'It rose by 5% in May.'],
    ['+', 'or over', 'You must be 18+ to join.', 'You must be 18 or over to join.'],
    ['etc.', 'and so on', 'Bring pens, paper, etc.', 'Bring pens, paper, and so on.'],
    ['GP', 'doctor', 'GP', 'Doctor'],
  ])('%s → %s has the right case and spacing in "%s"', async (from, to, source, expected) => {
    expect(await getOutput(plain, source, { replacements: [{ from, to }] })).toBe(expected);
  });

  it.each([
    ['commence', 'begin', 'Work commenced and has commenced.', 'Work began and has begun.'],
    ['commenced', 'started', 'It commences soon.', 'It starts soon.'],
    ['commenced', 'began', 'We will commence now.', 'We will begin now.'],
    ['commenced', 'began', 'It has commenced.', 'It has begun.'],
    ['utilising', 'using', 'We utilise it.', 'We use it.'],
    ['minor', 'child', 'No minors may enter.', 'No children may enter.'],
    ['minors', 'children', 'We saw the minor.', 'We saw the child.'],
    ['carry out', 'do', 'She carried out the work.', 'She did the work.'],
    ['participate', 'take part', 'He participates daily.', 'He takes part daily.'],
    [
      'resident',
      'person in the flats',
      'We told the residents today.',
      'We told the people in the flats today.',
    ],
    ['payment', 'money', 'We sent the payments today.', 'We sent the money today.'],
    ['large', 'big', 'We need a larger room.', 'We need a bigger room.'],
    ['remain', 'be', 'They remained calm.', 'They were calm.'],
    ['meeting', 'talk', 'We meet at meetings.', 'We meet at talks.'],
    ['contract', 'agreement', 'He contracted a cold.', 'He contracted a cold.'],
  ])('%s → %s is inflected to fit "%s"', async (from, to, source, expected) => {
    expect(await getOutput(plain, source, { replacements: [{ from, to }] })).toBe(expected);
  });

  it('yields to a longer one', async () => {
    const replacements = [
      { from: 'tax', to: 'sum that you owe' },
      { from: 'council tax', to: 'rates' },
    ];
    expect(await getOutput(plain, 'Pay council tax now.', { replacements })).toBe('Pay rates now.');
  });
});

it('protects the base form of an inflected term', async () => {
  const sentence = 'They purchase the house.';
  expect(await getOutput(plain, sentence)).toBe('They buy the house.');
  expect(await getOutput(plain, sentence, { protectedTerms: ['purchased'] })).toBe(sentence);
});

it('explains every form of a term with the user’s gloss', async () => {
  const explanations = [
    { term: 'embryos', text: 'a very young baby' },
    { term: 'hub', text: 'our front desk' },
  ];
  const { annotations } = await plain.simplify('An embryo is shown at the hubs.', {
    ...DEFAULT_SETTINGS,
    explanations,
  });
  expect(annotations).toMatchObject([
    { start: 3, end: 9, senses: ['a very young baby'] },
    { start: 26, end: 30, senses: ['our front desk'] },
  ]);
});
