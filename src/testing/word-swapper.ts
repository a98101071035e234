import type { Simplifier } from '../systems/simplifier.ts';
import { fillWithCopies, renderPieces } from '../text/pieces.ts';

/** Creates a system that replaces every match of the global `pattern`, each as one change, and ignores its context. */
export const createSwapper = (pattern: RegExp, replace: (match: string) => string): Simplifier => ({
  featureNames: [],
  async simplify(sentence) {
    const edits = [...sentence.matchAll(pattern)].map(({ 0: match, index }, change) => ({
      start: index,
      end: index + match.length,
      text: replace(match),
      change,
    }));
    const pieces = fillWithCopies(sentence.length, edits);
    const changes = edits.map(() => ({ kind: 'word' as const, reason: 'Swapped.' }));
    const text = renderPieces(sentence, pieces);
    return {
      candidates: [{ text, score: 0, distance: edits.length, features: [], pieces, changes }],
      chosen: 0,
    };
  },
});
