import {
  addCandidates,
  buildNextBeam,
  applyTransition,
  type BeamLimits,
  type ScoredTransition,
} from '../../syntax/beam.ts';
import { MOVE_FEATURE_EXTRACTORS, extractReadingFeatures } from '../../syntax/move-features.ts';
import type { TokenFeatureMatrix } from '../../syntax/feature-matrix.ts';
import { LEFT, RIGHT, SHIFT, ParserState } from '../../syntax/transitions.ts';
import { Perceptron } from './perceptron.ts';
import { createSeededRandom, shuffleItems } from './random.ts';

interface MoveExample {
  matrix: TokenFeatureMatrix;
  /** The row index of each token's gold reading. */
  rows: readonly number[];
  /** Projective: no arcs cross. */
  heads: readonly number[];
}

/** Returns the oracle transitions for `heads`, attaching each word as early as possible. */
function getOracleMoves(heads: readonly number[]): number[] {
  const moves: number[] = [];
  const stack: number[] = [];
  for (let next = 0; next < heads.length || stack.length > 1;) {
    const [below, top] = stack.slice(-2);
    const move =
      stack.length < 2
        ? SHIFT
        : heads[below] === top
          ? LEFT
          : heads[top] === below && !heads.includes(top, next)
            ? RIGHT
            : SHIFT;
    if (move === SHIFT) stack.push(next++);
    else stack.splice(move === LEFT ? -2 : -1, 1);
    moves.push(move);
  }
  return moves;
}

function updateWeights(
  model: Perceptron,
  matrix: TokenFeatureMatrix,
  { previous, move, head }: ParserState,
  change: number,
): void {
  for (const extract of MOVE_FEATURE_EXTRACTORS) model.update(extract(matrix, previous), move, change);
  if (move === SHIFT && matrix.readingCounts[previous.next] > 1) {
    model.update(extractReadingFeatures(matrix, previous, head), SHIFT, change);
  }
}

/** Added to the score of each incorrect transition, so that the gold parse is trained to lead by a margin. */
const MARGIN_COST = 20;

/** Max-violation training (Huang, Fayong and Guo 2012): updates on the prefix where the gold parse trails most. */
function trainExample(model: Perceptron, { matrix, rows, heads }: MoveExample, limits: BeamLimits): void {
  let gold = new ParserState();
  let beam = [gold];
  let maxViolation = { gold, competitor: gold };
  for (const goldMove of getOracleMoves(heads)) {
    const candidates: ScoredTransition[] = [];
    for (const state of beam) addCandidates(matrix, model, state, candidates);
    const own = beam.includes(gold) ? candidates : [];
    if (own !== candidates) addCandidates(matrix, model, gold, own);
    const [right] = own.filter(
      ({ from, move, reading }) =>
        from === gold &&
        move === goldMove &&
        (move !== SHIFT || matrix.getRow(from.next, reading) === rows[from.next]),
    );
    for (const candidate of candidates)
      if (candidate !== right && candidate.from === gold) candidate.score += MARGIN_COST;
    const next = applyTransition(matrix, right);
    beam = buildNextBeam(matrix, candidates, limits);
    gold =
      beam.find(({ previous, move, head }) => previous === gold && move === goldMove && head === next.head) ??
      next;
    if (
      beam[0] !== gold &&
      beam[0].score - gold.score >= maxViolation.competitor.score - maxViolation.gold.score
    ) {
      maxViolation = { gold, competitor: beam[0] };
    }
  }
  for (
    let { gold, competitor } = maxViolation;
    gold !== competitor;
    gold = gold.previous, competitor = competitor.previous
  ) {
    updateWeights(model, matrix, gold, 1);
    updateWeights(model, matrix, competitor, -1);
  }
}

export function trainMoves(examples: readonly MoveExample[], limits: BeamLimits, epochs: number): Perceptron {
  const model = new Perceptron(3);
  const random = createSeededRandom(2);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffleItems(examples, random)) {
      trainExample(model, example, limits);
      model.tick();
    }
  }
  return model.average();
}
