import { MOVE_FEATURE_EXTRACTORS, extractReadingFeatures } from './move-features.ts';
import type { TokenFeatureMatrix } from './feature-matrix.ts';
import { getArcChild, MAX_MARGIN, LEFT, getArcParent, RIGHT, SHIFT, ParserState } from './transitions.ts';
import type { Weights } from './weights.ts';

/** A scored transition, including those pruned from the beam. */
export interface ScoredTransition {
  from: ParserState;
  move: number;
  reading: number;
  score: number;
  /** The state of the next beam that the move led to or was merged with, if any. */
  successor: ParserState | undefined;
}

export interface BeamLimits {
  width: number;
  /** States that score more than this below the best are pruned. */
  margin: number;
}

const scores = new Float64Array(3);

const createCandidate = (
  from: ParserState,
  move: number,
  reading: number,
  scoreDelta: number,
): ScoredTransition => ({
  from,
  move,
  reading,
  score: (from.score + scoreDelta) | 0,
  successor: undefined,
});

export function addCandidates(
  matrix: TokenFeatureMatrix,
  weights: Weights,
  from: ParserState,
  candidates: ScoredTransition[],
): void {
  let shift = 0;
  let left = 0;
  let right = 0;
  for (const extract of MOVE_FEATURE_EXTRACTORS) {
    const features = extract(matrix, from);
    if (features.length === 0) continue;
    weights.score(features, scores);
    shift += scores[SHIFT];
    left += scores[LEFT];
    right += scores[RIGHT];
  }
  if (from.depth > 1)
    candidates.push(createCandidate(from, LEFT, 0, left), createCandidate(from, RIGHT, 0, right));
  const readingCount = from.next < matrix.length ? matrix.readingCounts[from.next] : 0;
  if (readingCount === 1) return void candidates.push(createCandidate(from, SHIFT, 0, shift));
  for (let reading = 0; reading < readingCount; reading++) {
    weights.score(extractReadingFeatures(matrix, from, matrix.getRow(from.next, reading)), scores);
    candidates.push(createCandidate(from, SHIFT, reading, shift + scores[SHIFT]));
  }
}

/** Returns the best of `candidates` from index `first` on that has no `successor`. Ties go to the lower index. */
function findBestUnexpanded(
  candidates: readonly ScoredTransition[],
  first: number,
): ScoredTransition | undefined {
  let best: ScoredTransition | undefined;
  for (let index = first; index < candidates.length; index++) {
    const candidate = candidates[index];
    if (!candidate.successor && (!best || candidate.score > best.score)) best = candidate;
  }
  return best;
}

export const applyTransition = (
  matrix: TokenFeatureMatrix,
  { from, move, reading, score }: ScoredTransition,
): ParserState => from.applyMove(matrix, move, reading, score);

/**
 * Builds the next beam, best first, from `candidates` from index `first` on. States with equal signatures are merged
 * into the best one, so resolved ambiguities add no work.
 */
export function buildNextBeam(
  matrix: TokenFeatureMatrix,
  candidates: readonly ScoredTransition[],
  { width, margin }: BeamLimits,
  first = 0,
): ParserState[] {
  const best = findBestUnexpanded(candidates, first) ?? candidates[first];
  const beam = [(best.successor = applyTransition(matrix, best))];
  while (beam.length < width) {
    const candidate = findBestUnexpanded(candidates, first);
    if (!candidate || candidate.score < best.score - margin) break;
    const state = applyTransition(matrix, candidate);
    let index = 0;
    while (index < beam.length && beam[index].signature !== state.signature) index++;
    if (index === beam.length) beam.push(state);
    candidate.successor = beam[index];
  }
  return beam;
}

/** Per-token results. A margin is the score gap to the best parse that disagrees about the token. */
export interface Attachment {
  /** The feature-matrix row of the selected reading. */
  rows: number[];
  heads: number[];
  readingMargins: number[];
  headMargins: number[];
}

export function decodeArcs(matrix: TokenFeatureMatrix, weights: Weights, limits: BeamLimits): Attachment {
  const candidates: ScoredTransition[] = [];
  const steps: { first: number; best: ParserState }[] = [];
  let beam = [new ParserState()];
  while (steps.length < 2 * matrix.length - 1) {
    const first = candidates.length;
    // A forced transition has no alternative, so it is not scored.
    const isForced = beam.length === 1 && beam[0].depth < 2 && matrix.readingCounts[beam[0].next] === 1;
    if (isForced) candidates.push(createCandidate(beam[0], SHIFT, 0, 0));
    else for (const state of beam) addCandidates(matrix, weights, state, candidates);
    beam = buildNextBeam(matrix, candidates, limits, first);
    steps.push({ first, best: beam[0] });
  }

  const [rows, heads, readingMargins, headMargins] = [0, -1, MAX_MARGIN, MAX_MARGIN].map((value) =>
    new Array<number>(matrix.length).fill(value),
  );
  for (let state = beam[0]; state.depth > 0; state = state.previous) {
    const { previous, move, head } = state;
    if (move === SHIFT) rows[previous.next] = head;
    else heads[getArcChild(matrix, previous, move)] = getArcParent(matrix, previous, move);
  }

  for (const state of beam) state.regret = beam[0].score - state.score;
  for (let index = candidates.length - 1, step = steps.length - 1; index >= 0; index--) {
    if (index < steps[step].first) step--;
    // A pruned transition is assumed to have the same future score as the best state of its step.
    const { from, move, reading, score, successor = steps[step].best } = candidates[index];
    const scoreMargin = successor.regret + successor.score - score;
    from.regret = Math.min(from.regret, scoreMargin);
    if (move !== SHIFT) {
      const child = getArcChild(matrix, from, move);
      if (heads[child] !== getArcParent(matrix, from, move))
        headMargins[child] = Math.min(headMargins[child], scoreMargin);
    } else if (rows[from.next] !== matrix.getRow(from.next, reading)) {
      readingMargins[from.next] = Math.min(readingMargins[from.next], scoreMargin);
    }
  }
  return { rows, heads, readingMargins, headMargins };
}
