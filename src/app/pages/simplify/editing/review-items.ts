import type { SegmentedDocument } from '../../../../browser/segmented-document.ts';
import { isSameLexeme } from '../../../../syntax/terms.ts';
import { formatGloss, isSpanKept } from '../../../../text/annotations.ts';
import { overlaps, type Span } from '../../../../text/span.ts';
import { listSuggestionOptions, type WordingOption } from '../../../choices/annotations.ts';
import { applyChoices } from '../../../choices/apply.ts';
import { addUserChoice, type Choice } from '../../../choices/choice.ts';
import { getSentenceIdentity, type SentenceIdentity } from '../../../choices/formatting.ts';
import { findAnnotation, getChangeText, listChangeOptions } from '../../../choices/options.ts';
import { listRestructuringSuggestions } from '../../../choices/suggestions.ts';
import { getChoices, updateChoices } from '../../../stores/choices.ts';
import { getResult, type Result } from '../../../stores/results.ts';

export interface ReviewOption {
  text: string;
  /** `current` leaves a change as it is, and `original` undoes it. */
  role?: 'current' | 'original';
  /** Returns the choices of the sentence with this option taken. */
  apply(choices: readonly Choice[] | undefined): readonly Choice[];
}

/** Items are ordered by sentence, then by `start`, which is -1 for a whole sentence. */
export interface ReviewPosition {
  sentenceIndex: number;
  start: number;
}

export interface ReviewItem extends ReviewPosition {
  sentence: SentenceIdentity;
  /** The source span of the word or phrase. Absent for a suggestion that restructures the sentence. */
  span?: Span;
  term: string;
  senseId?: string;
  reason: string;
  options: ReviewOption[];
}

type SentenceItem = Omit<ReviewItem, 'sentence' | 'sentenceIndex'>;

export const comparePositions = (a: ReviewPosition, b: ReviewPosition): number =>
  a.sentenceIndex - b.sentenceIndex || a.start - b.start;

const createOption = ({ text, span, pieces }: WordingOption): ReviewOption => ({
  text: text.trim(),
  apply: (choices) => addUserChoice(choices, span, pieces),
});

function listRestructurings(source: string, { analysis, choices = [], wording }: Result): SentenceItem[] {
  const suggestions = listRestructuringSuggestions(source, analysis, wording, choices).map(
    ({ apply, reason }) => ({
      text: applyChoices(source, analysis, apply(choices)).text,
      apply,
      reason,
    }),
  );
  if (suggestions.length === 0) return [];
  const reason = 'Plainsay is not sure that this keeps the meaning, so check it first.';
  return [{ start: -1, term: '', reason: `${suggestions[0].reason} ${reason}`.trim(), options: suggestions }];
}

const listWordSuggestions = (source: string, { analysis, wording }: Result): SentenceItem[] =>
  (analysis.annotations ?? [])
    .filter(
      (annotation) => annotation.suggestions.length > 0 && isSpanKept(source, wording.pieces, annotation),
    )
    .filter(
      (annotation) =>
        !wording.changes.some(({ anchor, status }) => status === 'undone' && overlaps(anchor, annotation)),
    )
    .map((annotation) => ({
      start: annotation.start,
      span: annotation,
      term: source.slice(annotation.start, annotation.end),
      senseId: annotation.senseId,
      reason:
        annotation.senses.length > 0
          ? `It means: ${formatGloss(annotation)}.`
          : 'There may be a plainer way to say it.',
      options: listSuggestionOptions(source, annotation).map(createOption),
    }));

const listAppliedChanges = (source: string, { analysis, wording }: Result): SentenceItem[] =>
  wording.changes
    .filter(({ status }) => status === 'suggested')
    .map(({ anchor: span, kind, reason }) => {
      const isWord = kind === 'word';
      const term = source.slice(span.start, span.end).trim();
      const options: ReviewOption[] = [
        {
          text: isWord ? getChangeText(source, wording, span) : '',
          role: 'current',
          apply: (choices = []) => choices,
        },
        ...(isWord ? listChangeOptions(source, analysis, wording, span).map(createOption) : []),
        { ...createOption({ text: isWord ? term : '', span, pieces: [] }), role: 'original' },
      ];
      return {
        start: span.start,
        span,
        term: isWord ? term : '',
        senseId: findAnnotation(analysis, span)?.senseId,
        reason,
        options,
      };
    });

/** Returns the suggestions that are not applied, in text order, and with `includesApplied` the changes that are. */
export function listReviewItems(document: SegmentedDocument, includesApplied: boolean): ReviewItem[] {
  const listers = [listRestructurings, listWordSuggestions, ...(includesApplied ? [listAppliedChanges] : [])];
  return document.sources.flatMap((source, sentenceIndex) => {
    const sentence = getSentenceIdentity(document, sentenceIndex);
    const result = getResult(sentence);
    const items = result ? listers.flatMap((listItems) => listItems(source, result)) : [];
    return items.map((item) => ({ ...item, sentence, sentenceIndex })).sort(comparePositions);
  });
}

export interface Decision {
  item: ReviewItem;
  option: ReviewOption;
}

/** Returns the same decision for each item with the same term in the same sense, in that item's own inflection. */
export function findSimilarDecisions(items: readonly ReviewItem[], { item, option }: Decision): Decision[] {
  if (!item.term || option.role === 'current') return [];
  return items
    .filter((other) => other.senseId === item.senseId && isSameLexeme(other.term, item.term))
    .flatMap((other) => {
      const match = other.options.find(
        ({ text, role }) => role === option.role && isSameLexeme(text, option.text),
      );
      return match ? { item: other, option: match } : [];
    });
}

/** Applies `decisions` as one undoable step. */
export function applyDecisions(decisions: readonly Decision[]): void {
  const updates = new Map<number, { sentence: SentenceIdentity; choices: readonly Choice[] }>();
  for (const {
    item: { sentence, sentenceIndex },
    option,
  } of decisions.filter(({ option }) => option.role !== 'current'))
    updates.set(sentenceIndex, {
      sentence,
      choices: option.apply(updates.get(sentenceIndex)?.choices ?? getChoices(sentence)),
    });
  if (updates.size > 0) updateChoices([...updates.values()]);
}
