import type { Candidate, Simplification } from '../../systems/simplifier.ts';
import type { Change } from '../../text/pieces.ts';
import { overlaps } from '../../text/span.ts';
import { isAgreementFix } from './agreement.ts';
import { listChanges } from './candidate-changes.ts';
import { isSameSpan, type Choice } from './choice.ts';
import type { Wording } from './wording.ts';

/** The change that a suggested candidate adds to the reranker's pick. */
export interface RestructuringSuggestion extends Change {
  /** Returns the choices of the sentence with the suggestion applied as the user's own. */
  apply(choices: readonly Choice[] | undefined): Choice[];
}

const listRestructurings = (source: string, candidate: Candidate): Choice[] =>
  listChanges(source, candidate).filter(({ change }) => change?.kind !== 'word');

/** Whether `pieces` has each of the pieces of `step`, except those that only repair a capital. */
const containsStep = (source: string, pieces: Wording['pieces'], step: Choice): boolean =>
  step.pieces.every(
    (piece) =>
      isAgreementFix(source, piece) ||
      pieces.some(
        (other) => isSameSpan(piece, other) && other.text?.toLowerCase() === piece.text.toLowerCase(),
      ),
  );

/** Returns the suggestions for a sentence: none once one is in `wording`, or the sentence was edited freely. */
export function listRestructuringSuggestions(
  source: string,
  { candidates, chosen, suggestedCandidates = [] }: Simplification,
  wording: Wording,
  choices: readonly Choice[] = [],
): RestructuringSuggestion[] {
  if (suggestedCandidates.length === 0 || choices.some(({ origin }) => origin === 'edit')) return [];
  const pick = candidates[chosen];
  const suggestions = suggestedCandidates
    .map((candidate) => ({
      added: listRestructurings(source, candidate).filter((step) => !containsStep(source, pick.pieces, step)),
      removed: listRestructurings(source, pick).filter(
        (step) => !containsStep(source, candidate.pieces, step),
      ),
    }))
    .filter(({ added }) => added.length > 0);
  if (suggestions.some(({ added }) => added.every((step) => containsStep(source, wording.pieces, step))))
    return [];
  return suggestions.map(({ added, removed }) => {
    const isSuperseded = (choice: Choice) =>
      choice.origin === 'user' &&
      added.some(({ pieces }) =>
        pieces.some((piece) => overlaps(piece, choice) || isSameSpan(piece, choice)),
      );
    return {
      kind: 'rewrite',
      reason: '',
      ...added[0].change,
      apply: (current = []) => [
        ...current.filter((choice) => !isSuperseded(choice)),
        ...removed.map(({ start, end }): Choice => ({ start, end, pieces: [], origin: 'candidate' })),
        ...added.map((step): Choice => ({ ...step, origin: 'user' })),
      ],
    };
  });
}
