import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { shippedPlain } from '../../../testing/plain.ts';
import { renderPieces } from '../../../text/pieces.ts';
import { findSentences } from '../../../text/sentences.ts';
import { DEFAULT_SETTINGS, LEVELS } from '../../simplifier.ts';

const SEEDED = { seed: 2012, numRuns: 300 };
const hardWord = fc.constantFrom(
  ...'assistance commence purchase sufficient terminate additional numerous obtain'.split(' '),
);
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const pair = (join) => fc.tuple(hardWord, hardWord).map(([a, b]) => join(a, b));

/** Each is built from words that the lexicon would change anywhere else. */
const guarded = fc.oneof(
  pair((a, b) => `“we ${a} the ${b}”`),
  pair((a, b) => `"an ${a} ${b}"`),
  pair((a, b) => `${capital(a)} ${capital(b)} Ltd`),
  pair((a, b) => `https://example.org/${a}?${b}=1`),
  pair((a, b) => `${a}.${b}@example.org`),
  pair((a, b) => `/var/${a}/${b}.log`),
  pair((a, b) => `\`${a}(${b})\``),
  pair((a, b) => `the study (${capital(a)} & ${capital(b)}, 2019)`),
  fc.integer({ min: 1, max: 9999 }).map((amount) => `£${amount}.50`),
  fc.constantFrom('twenty-five milligrams', '14 March 2025', '0.25 mL', 'two-thirds'),
);

const frame = fc.constantFrom(
  (a, b) => `Residents must not purchase ${a} prior to the commencement of ${b}.`,
  (a, b) =>
    `The council subsequently obtained ${a} from numerous residents, but it was unable to retain ${b} for the whole year.`,
  (a, b) => `If you require ${a}, we may utilize ${b} unless you notify us.`,
  (a, b) => `The report, which was compiled from ${a} last year, demonstrates that ${b} is insufficient.`,
);

describe('every candidate in the list', () => {
  it('keeps the guarded spans, negations, conditions and modals', async () => {
    let changed = 0;
    await fc.assert(
      fc.asyncProperty(
        frame,
        guarded,
        guarded,
        fc.constantFrom('light', 'standard'),
        async (build, a, b, level) => {
          const sentence = build(a, b);
          for (const { text } of (
            await shippedPlain.simplify(sentence, { ...DEFAULT_SETTINGS, level, listSize: 30 })
          ).candidates) {
            for (const span of [a, b, ...(sentence.match(/must not|If you|we may|unless you/g) ?? [])])
              expect(text).toContain(span);
            if (text !== sentence) changed++;
          }
        },
      ),
      SEEDED,
    );
    expect(changed).toBeGreaterThan(SEEDED.numRuns);
  });

  const directory = new URL('../../../testing/fixtures/texts/', import.meta.url);
  const sentences = readdirSync(directory).flatMap((name) => {
    const text = readFileSync(new URL(name, directory), 'utf8');
    return findSentences(text).map(({ start, end }) => text.slice(start, end));
  });

  it('keeps a protected word at every level, and loses a number only with a whole aside', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...sentences),
        fc.constantFrom(...LEVELS),
        fc.nat(),
        async (sentence, level, pick) => {
          const words = sentence.match(/(?<= )[a-z]{5,}(?= )/g) ?? [''];
          const word = words[pick % words.length];
          const { candidates } = await shippedPlain.simplify(sentence, {
            ...DEFAULT_SETTINGS,
            level,
            protectedTerms: [word],
          });
          for (const { text, pieces, changes } of candidates) {
            expect(renderPieces(sentence, pieces)).toBe(text);
            expect(text).toContain(word);
            const edited = pieces.filter((piece) => piece.text !== undefined);
            for (const { start, end, change } of edited) {
              expect(changes[change].reason).not.toBe('');
              if (/\d/.test(sentence.slice(start, end)))
                expect([level, changes[change].kind]).toEqual(['strong', 'drop']);
            }
            // With every change undone, the source is back byte for byte.
            expect(
              renderPieces(
                sentence,
                pieces.map(({ start, end }) => ({ start, end })),
              ),
            ).toBe(sentence);
          }
        },
      ),
      SEEDED,
    );
  });

  it('exists for any string at all', async () => {
    const part = fc.oneof(
      hardWord,
      fc.constantFrom(...', ; . ( ) " and but which whereas a is , '.split(' ')),
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(part, { maxLength: 40, size: 'max' }),
        fc.constantFrom(...LEVELS),
        async (parts, level) => {
          const { candidates, chosen } = await shippedPlain.simplify(`${parts.join(' ')}.`, {
            ...DEFAULT_SETTINGS,
            level,
          });
          expect(candidates[chosen].distance).toBe(Math.max(...candidates.map(({ distance }) => distance)));
        },
      ),
      SEEDED,
    );
  });
});
