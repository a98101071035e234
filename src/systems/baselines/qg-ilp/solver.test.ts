import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_SPLITS } from '../trees/split-sites.ts';
import { createGroup, createVariable, enumerateSolutions } from './solver.ts';

const createArbitraryVariable = (depth) =>
  fc
    .tuple(
      fc.integer({ min: -9, max: 9 }),
      fc.nat(3),
      fc.nat(1),
      depth === 0
        ? fc.constant([])
        : fc.array(
            fc.array(createArbitraryVariable(depth - 1), { minLength: 1, maxLength: 3 }).map(createGroup),
            { maxLength: 2 },
          ),
    )
    .map(([score, wordCount, splitCount, groups]) => createVariable(score, wordCount, splitCount, groups));

/** Returns every selection that includes `variable`, by exhaustive search. */
const listSelections = (variable) =>
  variable.groups.reduce(
    (prefixes, { variables }) =>
      prefixes.flatMap((prefix) => variables.flatMap(listSelections).map((rest) => [...prefix, ...rest])),
    [[variable]],
  );
const sumField = (variables, name) => [...variables].reduce((sum, variable) => sum + variable[name], 0);

it('yields exactly the feasible solutions of exhaustive search, best first', () => {
  fc.assert(
    fc.property(createArbitraryVariable(2), fc.nat(8), (root, minWordCount) => {
      const expectedScores = listSelections(root)
        .filter(
          (selection) =>
            sumField(selection, 'wordCount') >= minWordCount &&
            sumField(selection, 'splitCount') <= MAX_SPLITS,
        )
        .map((selection) => sumField(selection, 'score'))
        .sort((a, b) => b - a);
      expect(
        [...enumerateSolutions(root, minWordCount)].map((solution) => sumField(solution, 'score')),
      ).toEqual(expectedScores);
    }),
    { seed: 1, numRuns: 200 },
  );
});
