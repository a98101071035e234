import { describe, expect, it } from 'vitest';
import { getOutput, createPlainWithRules, shippedPlain } from '../../testing/plain.ts';
import { DEFAULT_SETTINGS } from '../simplifier.ts';

const plain = createPlainWithRules(`
  sufficient/a = enough
  sizeable/a = big
  enormous/a = huge
  large/a = enormous
  physician/n = doctor
  insufficient/a = not enough ; predicative
  prior to = before
  comply/v with = follow
  be/v required to = have to
`);

async function simplify(system, text, context) {
  const { candidates, chosen } = await system.simplify(text, DEFAULT_SETTINGS, context);
  return candidates[chosen].text;
}

describe('a list item', () => {
  const item = 'The child has a high temperature for two days, and the rash does not fade under a glass.';

  it.each([
    'Call an ambulance if:',
    'It is not true that:',
    'Do not wait in these cases:',
    'You must tell us when:',
  ])('is not split under the lead-in %j', async (leadIn) =>
    expect(await simplify(plain, item, { leadIn })).toBe(item),
  );

  it('is split under a lead-in that governs nothing', async () => {
    expect(await simplify(plain, item, { leadIn: 'Here is a summary:' })).toContain('days. The rash');
  });

  it.each([
    ['You will need a:', 'sufficient deposit', 'sufficient deposit'],
    ['You will need a:', 'large deposit', 'large deposit'],
    ['You will need a:', 'sizeable deposit', 'big deposit'],
    ['You will need an:', 'enormous deposit', 'enormous deposit'],
    ['We do not pay if:', 'the deposit is insufficient', 'the deposit is insufficient'],
    ['We write to you if:', 'the deposit is insufficient', 'the deposit is not enough'],
    ['You can ask a:', 'physician', 'doctor'],
  ])('after %j, %j agrees with the lead-in', async (leadIn, text, expected) => {
    expect(await simplify(plain, text, { leadIn })).toBe(expected);
  });
});

it('keeps the last word of a lead-in, which its items continue', async () => {
  expect(await getOutput(plain, 'Drivers must comply with:')).toBe('Drivers must comply with:');
  expect(await getOutput(plain, 'Drivers are required to:')).toBe('Drivers have to:');
});

it('leaves a locked span unchanged, and replaces nothing across a style boundary', async () => {
  const text = 'Ask a physician prior to the trip.';
  expect(await simplify(plain, text, { locked: [{ start: 6, end: 15 }] })).toBe(
    'Ask a physician before the trip.',
  );
  expect(await simplify(plain, text, { boundaries: [21] })).toBe('Ask a doctor prior to the trip.');
});

describe('the strong level', () => {
  const simplifyStrongly = (text) => getOutput(shippedPlain, text, { level: 'strong', split: false });

  it.each([
    'You grant us a worldwide licence to use your content, including the right to copy, adapt and sell it.',
    'The author grants the press all rights in the work, including translation rights and film rights.',
    'Personal data means any information about a person, including names, addresses and photos.',
    'The policy excludes damage from natural events, including floods, storms and earthquakes.',
    'Tenants are responsible for all bills, including gas, water and electricity.',
  ])('drops nothing from %j', async (text) => expect(await simplifyStrongly(text)).toContain(', including '));

  it('drops examples from a description', async () => {
    const text = 'The town has several old buildings, including a church, a mill and a school.';
    expect(await simplifyStrongly(text)).toBe('The town has several old buildings.');
  });
});

it.each([
  ['The drug caused a deterioration of lung function.', /a (?:decline in|worsening of) lung/],
  ['Extant reports on the drug disagree.', /^Existing reports/],
  [
    'Although the first trial went well, considering the high cost and the small sample, we cannot recommend the device.',
    /went well\. But considering/,
  ],
])('simplifies %j without changing its meaning', async (text, expected) => {
  expect(await getOutput(shippedPlain, text)).toMatch(expected);
});
