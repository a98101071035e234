import { computeWordDistance } from '../../../metrics/edit-distance.ts';
import { overlaps, shiftSpan } from '../../../text/span.ts';
import { getTokenKeys, tokenize } from '../../../text/tokens.ts';
import type { Candidate, SentenceContext, Settings, Simplification } from '../../simplifier.ts';
import { analyseSegment, type Analysis, type AnalysisModels } from '../analyse/analysis.ts';
import { MAX_SENTENCE_TOKENS } from '../analyse/segments.ts';
import type { Restructuring } from '../propose/plans/restructuring.ts';
import { renderCandidate } from '../select/candidate.ts';
import { rewriteAgentlessPassives, rewriteReceipts } from './actors.ts';
import { compactChanges, FirstPass } from './composition.ts';
import { parsePartyNames } from './mentions.ts';
import { isEditable, rewriteParties } from './rewrite.ts';

type Simplify = (text: string, context: SentenceContext) => Promise<Simplification>;

const MAX_ACTOR_SUGGESTIONS = 4;

const isApplicable = (analysis: Analysis, { edits }: Restructuring) =>
  edits.every((edit) => isEditable(analysis, edit));

/** Returns `candidate` with `step` in place of the changes that touch it. */
function addStep({ tree }: Analysis, candidate: Candidate, step: Restructuring): Candidate {
  const added = renderCandidate(tree, [step], []);
  const addedPieces = added.pieces.filter(({ text }) => text !== undefined);
  const extent = { start: addedPieces[0].start, end: addedPieces[addedPieces.length - 1].end };
  // A restructuring that ends where the clause starts may have capitalised or repeated its subject.
  const conflicts = candidate.pieces.filter(
    (piece) =>
      piece.change !== undefined &&
      (candidate.changes[piece.change].kind === 'word'
        ? addedPieces.some((other) => overlaps(piece, other))
        : piece.start <= extent.end && extent.start <= piece.end),
  );
  const kept = candidate.pieces.filter(
    ({ change }) => change !== undefined && !conflicts.some((piece) => piece.change === change),
  );
  const rendering = compactChanges(
    tree.source,
    [...kept, ...addedPieces.map((piece) => ({ ...piece, change: candidate.changes.length }))],
    [...candidate.changes, ...added.changes],
  );
  return {
    ...candidate,
    ...rendering,
    distance: computeWordDistance(getTokenKeys(tree.source), getTokenKeys(rendering.text)),
  };
}

/**
 * Rewrites the writer and the reader of `settings` as "we" and "you", then runs `simplify` on the new sentence, so that
 * its splits and substitutions agree with them. An actor that the sentence does not state is only suggested.
 */
export function simplifyWithParties(
  models: AnalysisModels,
  text: string,
  settings: Settings,
  context: SentenceContext,
  simplify: Simplify,
): Promise<Simplification> {
  const names = parsePartyNames(settings);
  // A text in capitals is a heading or a notice, whose names cannot be told from other words.
  if (names.length === 0 || !/\p{Ll}/u.test(text) || tokenize(text).length > MAX_SENTENCE_TOKENS)
    return simplify(text, context);

  const analyse = (text: string, { locked = [], boundaries = [] }: SentenceContext) =>
    analyseSegment(models, { text, tokens: tokenize(text), locked, boundaries }, settings.protectedTerms);

  /** Applies the steps of each of `passes` in turn, and simplifies the text that results. */
  async function runPasses(
    analysis: Analysis,
    context: SentenceContext,
    [findSteps, ...passes]: ((analysis: Analysis) => Restructuring[])[],
  ): Promise<Simplification> {
    const { tree } = analysis;
    if (!findSteps) {
      const result = await simplify(tree.source, context);
      return settings.annotate === false ? result : addActorSuggestions(analysis, result);
    }
    const steps = findSteps(analysis);
    if (steps.length === 0) return runPasses(analysis, context, passes);
    const pass = new FirstPass(tree.source, renderCandidate(tree, steps, []));
    const mappedContext = {
      ...context,
      locked: context.locked?.map(({ start, end }) =>
        shiftSpan({ start, end }, pass.toOutputOffset(start) - start),
      ),
      boundaries: context.boundaries?.map((offset) => pass.toOutputOffset(offset)),
    };
    return pass.mapResult(await runPasses(analyse(pass.text, mappedContext), mappedContext, passes));
  }

  return runPasses(analyse(text, context), context, [
    (analysis) => rewriteParties(analysis, names),
    (analysis) => rewriteReceipts(analysis).stated.filter((step) => isApplicable(analysis, step)),
  ]);
}

function addActorSuggestions(analysis: Analysis, result: Simplification): Simplification {
  const suggestions = [...rewriteReceipts(analysis).possible, ...rewriteAgentlessPassives(analysis)]
    .filter((step) => isApplicable(analysis, step))
    .slice(0, MAX_ACTOR_SUGGESTIONS)
    .map((step) => addStep(analysis, result.candidates[result.chosen], step));
  return suggestions.length > 0
    ? { ...result, suggestedCandidates: [...(result.suggestedCandidates ?? []), ...suggestions] }
    : result;
}
