import type { Simplification } from '../../systems/simplifier.ts';
import type { Span } from '../../text/span.ts';
import { isArticleFix, removeInducedCapitals } from './agreement.ts';
import { applyChoices } from './apply.ts';
import { listChanges } from './candidate-changes.ts';
import { isSameSpan, type Choice, type Replacement } from './choice.ts';
import { diffWords } from './word-diff.ts';
import { createWording, toReplacement } from './wording.ts';

/** Reverts every change, including those that a later result adds, so that only the other choices apply. */
const createSnapshotBase = (source: string): Choice => ({
  start: 0,
  end: source.length,
  pieces: [],
  origin: 'snapshot',
});

/** Returns `choices` with the candidate at `rank` selected. The user's own choices stay, and take precedence. */
export function selectCandidate(
  source: string,
  { candidates, chosen }: Simplification,
  rank: number,
  choices: readonly Choice[] = [],
): Choice[] {
  const userChoices = choices.filter(({ origin }) => origin === 'user');
  if (rank === chosen) return userChoices;
  const [selected, picked] = [rank, chosen].map((index) => listChanges(source, candidates[index]));
  const isIn = (list: Choice[], { pieces }: Choice) =>
    list.some((other) => JSON.stringify(other.pieces) === JSON.stringify(pieces));
  const rejected = picked.filter((choice) => !isIn(selected, choice));
  return [
    createSnapshotBase(source),
    ...rejected.map(({ start, end }): Choice => ({ start, end, pieces: [], origin: 'candidate' })),
    ...selected.map((choice): Choice => (isIn(picked, choice) ? { ...choice, origin: 'snapshot' } : choice)),
    ...userChoices,
  ];
}

/** The rank of the candidate that `choices` select, or -1 if it is no longer in the list. */
export function findSelectedRank(
  source: string,
  simplification: Simplification,
  choices: readonly Choice[] = [],
): number {
  const candidateChoices = choices.filter(({ origin }) => origin !== 'user');
  const { text } = applyChoices(source, simplification, candidateChoices);
  return simplification.candidates.findIndex((candidate) => candidate.text === text);
}

/** The choices that turn `source` into `output`, for a candidate of which only the text is known. */
export function deriveChoicesFromText(source: string, output: string): Choice[] {
  const isWordSwap = ({ start, end, text }: Replacement) =>
    /\p{L}/u.test(text) && /\p{L}/u.test(source.slice(start, end));
  const merged: Replacement[] = [];
  for (const piece of diffWords(source, output)) {
    const last = merged.at(-1);
    const gap = source.slice(last?.end, piece.start);
    // The diff matches single spaces, which would cut a split such as ", and we" → ". We" into several changes.
    if (last && gap.trim() === '' && !(isWordSwap(last) && isWordSwap(piece)))
      Object.assign(last, { end: piece.end, text: last.text + gap + piece.text });
    else merged.push(piece);
  }
  const choices = merged.map((piece): Choice => ({
    start: piece.start,
    end: piece.end,
    pieces: [piece],
    origin: 'candidate',
  }));
  return [createSnapshotBase(source), ...choices];
}

interface Alternative {
  text: string;
  pieces: Replacement[];
}

/** Every replacement for `span` that any candidate offers. */
export function listAlternatives(source: string, { candidates }: Simplification, span: Span): Alternative[] {
  const alternatives = new Map<string, Alternative>();
  for (const candidate of candidates) {
    const changeIndex = createWording(source, candidate).changes.findIndex(({ anchor }) =>
      isSameSpan(anchor, span),
    );
    const ownPieces = removeInducedCapitals(source, candidate.pieces)
      .filter((piece) => piece.change === changeIndex && !isArticleFix(source, piece))
      .map((piece) => toReplacement(source, piece));
    const mainPiece = ownPieces.find((piece) => isSameSpan(piece, span));
    if (!mainPiece?.text || mainPiece.text === source.slice(span.start, span.end)) continue;
    for (const text of [mainPiece.text, ...(candidate.changes[changeIndex].alternatives ?? [])]) {
      const key = text.trim().toLowerCase();
      const pieces = ownPieces.map((piece) => (piece === mainPiece ? { ...piece, text } : piece));
      if (!alternatives.has(key)) alternatives.set(key, { text, pieces });
    }
  }
  return [...alternatives.values()];
}
