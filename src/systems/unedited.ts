import type { Simplification } from './simplifier.ts';

/** Returns a result whose only candidate is the unchanged `text`, without decoding. */
export function createUneditedResult(text: string, featureNames: readonly string[]): Simplification {
  const features = featureNames.map(() => 0);
  const pieces = [{ start: 0, end: text.length }];
  return { candidates: [{ text, score: 0, distance: 0, features, pieces, changes: [] }], chosen: 0 };
}
