import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderProposals } from '../../../testing/plain.ts';
import { DEFAULT_SETTINGS } from '../../simplifier.ts';
import { CONTEXT_GENERATORS, proposeRestructurings } from '../propose/restructurings.ts';

const guardedPhrase = fc.constantFrom(
  '£1,250.50',
  '14 days',
  '“Goods, and Services”',
  'Hexley Court',
  '`pay(a, b)`',
  'https://example.org/a,b',
);
const subject = fc.constantFrom(
  'The tenant',
  'You',
  'The owners of the shop',
  'It should be noted that the council',
);
const auxiliary = fc.constantFrom('must not', 'may', 'should never', 'cannot', 'shall');
const createPredicates = (phrase) => [
  `keep the keys, the papers, ${phrase} and any other goods in the house`,
  `make an application for ${phrase} and send the form to the office`,
  `be told about ${phrase} by the landlord`,
  `use the garden (including the shed, the pond and ${phrase}) after dark`,
];
const predicate = guardedPhrase.chain((phrase) =>
  fc.constantFrom(...createPredicates(phrase).map((text) => ({ text, phrase }))),
);
const ending = fc.constantFrom(
  ' unless the owner agrees in writing before the end of the month',
  ', except where the law does not allow it or a court says so',
  ' if the rent is late, the roof leaks or the house has not been cleaned',
  ', which means that no fee is due until the work is finished',
  ', but only if the office is open and the clerk has not left',
);
const FORCE_WORDS =
  /\b(?:not|never|no|cannot|must|may|should(?! be noted)|shall|unless|except|if|until|only)\b/g;

describe('every restructuring that passes the guards, whatever its score', () => {
  it('keeps each guarded span, negation, condition and modal', () => {
    let outputCount = 0;
    fc.assert(
      fc.property(subject, auxiliary, predicate, ending, (first, modal, { text, phrase }, last) => {
        const sentence = `${first} ${modal} ${text}${last}.`;
        const outputs = renderProposals(
          (analysis) => proposeRestructurings(analysis, DEFAULT_SETTINGS, CONTEXT_GENERATORS),
          sentence,
        );
        outputCount += outputs.length;
        for (const output of outputs) {
          expect(output).toContain(phrase);
          for (const word of sentence.match(FORCE_WORDS))
            expect(output.toLowerCase()).toMatch(new RegExp(String.raw`\b${word}\b`));
        }
      }),
      { seed: 2012, numRuns: 200 },
    );
    expect(outputCount).toBeGreaterThan(200);
  });
});
