import { describe, expect, it } from 'vitest';
import { createCandidate, findSpan } from '../../testing/candidates.ts';
import { createWording } from './wording.ts';
import { hideWordBreaks, NO_FORMATTING } from './formatting.ts';
import { buildSegments } from './segments.ts';

const source = 'Submit an additional form, and we will respond.';
const candidate = createCandidate(
  source,
  ['word', ['Submit', 'Send']],
  ['word', ['an', 'a'], ['additional', 'further']],
  ['split', [', and', '.'], ['we', 'We']],
);

describe('display segments', () => {
  const listSegments = (text, from, marks?) =>
    buildSegments(
      text,
      createWording(text, from),
      hideWordBreaks(NO_FORMATTING, marks?.wordBreaks ?? []),
      marks,
    ).map(({ kind, text }) => `${kind}:${text}`);

  it('mark each change, hard word and long sentence once', () => {
    const { text } = candidate;
    const marks = {
      hardWords: [findSpan(text, 'respond')],
      longSentences: [{ start: 0, end: text.length }],
      wordBreaks: [],
    };
    expect(listSegments(source, candidate, marks).filter((mark) => !mark.startsWith('plain'))).toEqual([
      'changed:Send',
      'changed:a further',
      'changed:. We',
      'hard:respond',
      'long:',
    ]);
  });

  it('include the text that a drop removed', () => {
    const text = 'It (sadly) shut.';
    expect(listSegments(text, createCandidate(text, ['drop', [' (sadly)', '']]))).toEqual([
      'plain:It',
      'dropped: (sadly)',
      'plain: shut.',
    ]);
  });

  it('hide a word break that follows a change', () => {
    const text = 'We shall re-\nview it.';
    const marks = { hardWords: [], longSentences: [], wordBreaks: [findSpan(text, '-\n')] };
    expect(listSegments(text, createCandidate(text, ['word', ['shall', 'must']]), marks).at(-1)).toBe(
      'plain: review it.',
    );
  });

  it('hide line wraps and word breaks', () => {
    const text = 'We will\nre-\nview it.';
    const marks = { hardWords: [], longSentences: [], wordBreaks: [findSpan(text, '-\n')] };
    expect(listSegments(text, createCandidate(text), marks)).toEqual(['plain:We will review it.']);
  });
});
