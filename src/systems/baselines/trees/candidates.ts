import { computeWordDistance } from '../../../metrics/edit-distance.ts';
import { renderPieces } from '../../../text/pieces.ts';
import type { Candidate, Simplification } from '../../simplifier.ts';
import { writeParts, type Part } from './parts.ts';
import type { Sentence } from './sentence.ts';

export interface Output extends Pick<Candidate, 'score' | 'features'> {
  parts: readonly Part[];
}

export function computeWeightedSum(features: readonly number[], weights: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < features.length; index++) sum += features[index] * weights[index];
  return sum;
}

/** The first `listSize` distinct texts among `outputs`, which come best first. There is no reranking. */
export function listCandidates(
  sentence: Sentence,
  outputs: Iterable<Output>,
  listSize: number,
): Simplification {
  const byText = new Map<string, Candidate>();
  for (const { parts, score, features } of outputs) {
    const { pieces, changes, words } = writeParts(sentence, parts);
    const text = renderPieces(sentence.text, pieces);
    if (byText.has(text)) continue;
    const distance = computeWordDistance(sentence.ids, words);
    if (byText.set(text, { text, score, distance, features, pieces, changes }).size >= listSize) break;
  }
  return { candidates: [...byText.values()].sort((a, b) => b.score - a.score), chosen: 0 };
}
