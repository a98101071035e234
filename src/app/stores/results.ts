import { useMemo } from 'react';
import { create } from 'zustand';
import { findReview, type DocumentResults } from '../../browser/document-results.ts';
import type { EngineStatus } from '../../browser/scheduler.ts';
import type { Analysis } from '../../engine/engine.ts';
import { applyAnnotations, type Counts, type Review } from '../../engine/review.ts';
import { applyChoices } from '../choices/apply.ts';
import { selectChoices, type Choice } from '../choices/choice.ts';
import type { SentenceIdentity } from '../choices/formatting.ts';
import { getOwnSpans, type Wording } from '../choices/wording.ts';
import { onClearEverything } from '../storage/clearing.ts';
import { getChoices } from './choices.ts';
import { getChoiceKey, useSession } from './session.ts';
import {
  EMPTY_DOCUMENT,
  findSentenceIndex,
  type SegmentedDocument,
} from '../../browser/segmented-document.ts';
import { useView } from './view.ts';

/** `hardWords` and `allWords` include the headings and labels, which the other counts leave out. */
export interface DocumentCounts extends Counts {
  allWords: number;
}

export interface DocumentStatistics {
  /** The number of sentences with a result. The counts cover only those. */
  analysedCount: number;
  /** The number of those whose result is not provisional. */
  finalCount: number;
  /** The index of the first analysed sentence that has a change. */
  firstChangedIndex: number | undefined;
  before: DocumentCounts;
  after: DocumentCounts;
}

export interface Results extends DocumentResults {
  statistics: DocumentStatistics;
  /** The start offset of a new text's first changed sentence, which is the default selection. */
  defaultOffset: number | undefined;
  engine: EngineStatus;
  contextModel: EngineStatus;
}

export const createEmptyCounts = (): DocumentCounts => ({
  sentences: 0,
  words: 0,
  syllables: 0,
  hardWords: 0,
  allWords: 0,
});

export const useResults = create<Results>(() => ({
  document: EMPTY_DOCUMENT,
  analyses: new Map(),
  reviews: new Map(),
  statistics: {
    analysedCount: 0,
    finalCount: 0,
    firstChangedIndex: undefined,
    before: createEmptyCounts(),
    after: createEmptyCounts(),
  },
  defaultOffset: undefined,
  engine: { name: 'loading', progress: 0 },
  contextModel: { name: 'loading', progress: 0 },
}));

/** The number of sentences whose result no later pass will replace. */
export const countFinished = ({ statistics, contextModel }: Results): number =>
  contextModel.name === 'failed' ? statistics.analysedCount : statistics.finalCount;

export const resetDefaultOffset = (): void => useResults.setState({ defaultOffset: undefined });
onClearEverything(resetDefaultOffset);

/** A sentence with its choices applied. `review` is undefined until the worker has reviewed a custom wording. */
export interface Result {
  analysis: Analysis;
  choices: readonly Choice[] | undefined;
  wording: Wording;
  review: Review | undefined;
}

/** Takes the hard words of `review` from the annotations, except in the user's own text. */
export const annotateReview = (
  review: Review | undefined,
  source: string,
  { annotations }: Analysis,
  wording: Wording,
): Review | undefined =>
  review && applyAnnotations(review, { source, pieces: wording.pieces, annotations }, getOwnSpans(wording));

export function getResult({ source, analysisKey, occurrence }: SentenceIdentity): Result | undefined {
  const { analyses, reviews } = useResults.getState();
  const analysis = analyses.get(analysisKey);
  if (!analysis) return undefined;
  const choices = getChoices({ source, occurrence });
  const wording = applyChoices(source, analysis, choices);
  const review = findReview(reviews, source, analysis, wording.text);
  return { analysis, choices, wording, review: annotateReview(review, source, analysis, wording) };
}

export function useResult({ source, analysisKey, occurrence }: SentenceIdentity): Result | undefined {
  const system = useView((view) => view.system);
  const analysis = useResults(({ analyses }) => analyses.get(analysisKey));
  const stored = useSession((session) => session.choices[getChoiceKey(system, source)]);
  const choices = useMemo(() => selectChoices(stored, occurrence), [stored, occurrence]);
  const wording = useMemo(
    () => analysis && applyChoices(source, analysis, choices),
    [source, analysis, choices],
  );
  const review = useResults(
    ({ reviews }) => analysis && wording && findReview(reviews, source, analysis, wording.text),
  );
  return (
    analysis &&
    wording && { analysis, choices, wording, review: annotateReview(review, source, analysis, wording) }
  );
}

/** The segmented document, unless it lags behind the editor, where its offsets would be wrong. */
export function getCurrentDocument(): SegmentedDocument | undefined {
  const { document } = useResults.getState();
  return document.text === useSession.getState().text ? document : undefined;
}

/** The selected sentence is the last one that starts at or before this offset. */
export const getSelectedOffset = (
  selectedOffset = useView.getState().selectedOffset,
  defaultOffset = useResults.getState().defaultOffset,
): number => selectedOffset ?? defaultOffset ?? 0;

export function useSelectedSentence(): number {
  const document = useResults((results) => results.document);
  const defaultOffset = useResults((results) => results.defaultOffset);
  return useView(({ selectedOffset }) =>
    findSentenceIndex(document, getSelectedOffset(selectedOffset, defaultOffset)),
  );
}
