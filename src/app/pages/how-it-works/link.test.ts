import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLink, readSelection, writeLink } from './link.ts';
import { DEFAULT_SCENARIO } from './scenario.ts';

describe('a link', () => {
  it('round-trips any sentence and every setting', () => {
    const scenarios = fc.record({
      sentence: fc.string({ unit: 'grapheme' }),
      system: fc.constantFrom('plain', 'pbmt-r'),
      level: fc.constantFrom('light', 'strong'),
      step: fc.constant(4),
      view: fc.constantFrom('ten best', 'language model'),
      n: fc.integer({ min: 1, max: 10 }),
      beam: fc.integer({ min: 1, max: 50 }),
      distortionLimit: fc.nat(16),
      target: fc.constantFrom('A2', 'B2'),
      rulesOnly: fc.boolean(),
      isUnguarded: fc.boolean(),
      weights: fc.record({ languageModel: fc.integer({ min: -200, max: 200 }).map((value) => value / 100) }),
    });
    fc.assert(
      fc.property(scenarios, (scenario) => void expect(readLink(writeLink(scenario))).toEqual(scenario)),
      { seed: 1 },
    );
  });

  it('uses the default for a missing or invalid setting', () => {
    const query =
      'v=1&step=9&beam=0&n=&distortionLimit=99&system=zhu&view=x&w.languageModel=Infinity&w.distortion=a';
    expect(readLink(query)).toEqual(DEFAULT_SCENARIO);
  });

  it('round-trips the selection of every view', () => {
    const selection = {
      search: 1,
      stack: 6,
      token: 0,
      pair: [2, 7],
      grid: [3, 9],
      phrase: 'a & b',
      manualOptionKeys: ['[0,1,["we"]]', '[1,2,[","]]'],
    };
    expect(readSelection(writeLink(DEFAULT_SCENARIO, selection))).toEqual(selection);
  });

  it('omits an invalid selection', () => {
    expect(readSelection('v=1&stack=0&search=-1&token=1.5&pair=3&grid=a,b')).toEqual({});
  });

  it('is rejected if its format version is unsupported', () => {
    expect(readLink('v=2&step=2')).toBeUndefined();
  });
});
