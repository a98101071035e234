import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markEdits } from './marks.ts';

const BRACKETS = { plain: ['', ''], changed: ['[', ']'], dropped: ['{', '}'] };
const formatMarks = (source, output) =>
  markEdits(source, output)
    .map(({ kind, text }) => BRACKETS[kind].join(text))
    .join('');

it.each([
  ['We left prior to noon.', 'We left before noon.', 'We left [before] noon.'],
  ['The old bridge fell.', 'The bridge fell.', 'The {old}bridge fell.'],
  ['The bridge, sadly, fell.', 'The bridge fell.', 'The bridge{, sadly,} fell.'],
  ['It fell on a cold wet day.', 'It fell today.', 'It fell {on a cold wet day}[today].'],
  ['It was cold.', 'it was cold .', 'it was cold .'],
  ['It fell.', '', '{It fell.}'],
])('marks %j against %j', (source, output, marked) => {
  expect(formatMarks(source, output)).toBe(marked);
});

it('reproduces the output exactly when dropped marks are excluded', () => {
  const text = fc
    .array(fc.constantFrom('a', 'b', 'The', ',', '.', ' ', ' ', '😀', "n't"))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (source, output) => {
      const kept = markEdits(source, output).filter(({ kind }) => kind !== 'dropped');
      expect(kept.map(({ text }) => text).join('')).toBe(output);
    }),
    { seed: 1, numRuns: 300 },
  );
});
