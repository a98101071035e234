import { expect, it } from 'vitest';
import { findTermsInText, isSameLexeme } from './terms.ts';

it.each([
  ['purchase', 'purchased'],
  ['purchasing', 'purchases'],
  ['child', 'children'],
  ['carry out', 'carried out'],
  ['go', 'went'],
  ['is required', 'were required'],
  ['cancel', 'cancelled'],
  ['GP', 'GPs'],
])('matches %s and %s in both directions', (a, b) => {
  expect([isSameLexeme(a, b), isSameLexeme(b, a)]).toEqual([true, true]);
});

it.each([
  ['new', 'news'],
  ['good', 'goods'],
  ['corn', 'corner'],
  ['hoped', 'hopped'],
  ['carry', 'carry out'],
])('does not match %s and %s', (a, b) => {
  expect([isSameLexeme(a, b), isSameLexeme(b, a)]).toEqual([false, false]);
});

it('matches a short acronym only in upper case when asked', () => {
  expect(findTermsInText('Ask IT about it.', ['IT'], { matchesAcronymCase: true })).toEqual([
    { start: 4, end: 6 },
  ]);
});
