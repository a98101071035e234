import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packClassWeights, packMoveWeights } from '../training/syntax/pack-weights.ts';
import { ClassWeights, MoveWeights } from './weights.ts';

const packers = {
  classes: [51, (learntRows) => new ClassWeights(packClassWeights(learntRows, 0.5, 1e6), 51, 0.5)],
  moves: [3, (learntRows) => new MoveWeights(packMoveWeights(learntRows, 0.5, 1e6), 0.5)],
};

describe.each(Object.entries(packers))('packed weights for %s', (_, [classCount, pack]) => {
  it('sum to the same scores as the unpacked weights, and ignore an unknown feature', () => {
    const row = fc.array(fc.integer({ min: -127, max: 127 }), {
      minLength: classCount,
      maxLength: classCount,
    });
    const property = fc.property(fc.array(row, { minLength: 16, maxLength: 16 }), (rows) => {
      const learntRows = rows.map((steps, index) => ({
        feature: index << 28,
        weights: Float32Array.from(steps, (step) => step / 2),
        uses: 1,
      }));
      const scores = new Float64Array(classCount);
      const unknown = 0x7f0;
      pack(learntRows).score(Int32Array.from([unknown, ...learntRows.map(({ feature }) => feature)]), scores);
      expect(scores).toEqual(
        scores.map((_, label) => rows.reduce((sum, steps) => sum + steps[label] / 2, 0)),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
