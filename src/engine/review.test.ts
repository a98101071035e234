import { describe, expect, it } from 'vitest';
import { reviewWording } from './review.ts';

const tests = { getUsualForm: (word) => (word === 'review' ? word : undefined) };
const slices = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));

describe('a review', () => {
  it('marks only the part of a split that stays over 25 words', () => {
    const long = `It is ${'very '.repeat(23)}long.`;
    const output = `${long} It is ${'very '.repeat(22)}short.`;
    expect(slices(output, reviewWording(output, output, tests, false).longSentences)).toEqual([long]);
  });

  it('tells a heading from a short sentence', () => {
    const labels = ['Our ref: 4.1', 'Dear Sir,', 'It rains.', '“Go!”', 'It rains.[2]'].filter(
      (text) => reviewWording(text, text, tests, false).isLabel,
    );
    expect(labels).toEqual(['Our ref: 4.1', 'Dear Sir,']);
  });

  it('hides the hyphen of a broken word, but not of a compound', () => {
    const text = 'We re-\nview wrist-\nworn kit.';
    expect(slices(text, reviewWording(text, text, tests, false).wordBreaks)).toEqual(['-\n', '\n']);
  });
});
