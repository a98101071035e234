import { Fragment } from 'react';
import type { ChangeKind } from '../../../text/pieces.ts';
import { applyChoices } from '../../choices/apply.ts';
import type { SentenceInfo } from '../../choices/formatting.ts';
import { buildSegments, type Segment } from '../../choices/segments.ts';
import { listRestructuringSuggestions, type RestructuringSuggestion } from '../../choices/suggestions.ts';
import { FormattedText } from '../../components/document/FormattedText.tsx';
import { ListedSegments } from '../../components/document/ListedSegments.tsx';
import { setChoices } from '../../stores/choices.ts';
import { useResult, type Result } from '../../stores/results.ts';
import { closeCard, openCard, type Card } from '../../stores/view.ts';
import { CardFrame } from './Cards.tsx';
import './suggestions.css';

const TITLES: Partial<Record<ChangeKind, string>> = {
  split: 'Could be split like this',
  list: 'Could be a list like this',
};
const DEFAULT_TITLE = 'Could be said like this';

const listSuggestions = (source: string, { analysis, wording, choices }: Result) =>
  listRestructuringSuggestions(source, analysis, wording, choices);

function getTitle([{ kind }, ...others]: readonly RestructuringSuggestion[]): string {
  return (others.every((other) => other.kind === kind) && TITLES[kind]) || DEFAULT_TITLE;
}

/** The button at the end of a sentence that has suggested restructurings. */
export function SuggestionMarker({ sentence, result }: { sentence: SentenceInfo; result: Result }) {
  const { source } = sentence;
  const suggestions = listSuggestions(source, result);
  if (suggestions.length === 0) return null;
  const span = { start: source.length, end: source.length };
  return (
    <button
      type="button"
      className="suggestion-marker"
      aria-label={`Suggestion: ${getTitle(suggestions).toLowerCase()}`}
      aria-haspopup="dialog"
      data-mark={span.start}
      onClick={({ currentTarget }) => openCard({ kind: 'suggestion', sentence, span, anchor: currentTarget })}
    />
  );
}

/** Previews each suggested restructuring of a sentence, as a button that applies it. */
export function SuggestionCard({ card }: { card: Card }) {
  const { source, formatting } = card.sentence;
  const result = useResult(card.sentence);
  const suggestions = result ? listSuggestions(source, result) : [];
  if (!result || suggestions.length === 0) return null;

  function renderOption({ apply }: RestructuringSuggestion, key: number) {
    if (!result) return null;
    const choices = apply(result.choices);
    const wording = applyChoices(source, result.analysis, choices);
    const renderSegment = (segment: Segment, index: number) => {
      const isNew =
        'change' in segment && !('isBullet' in segment) && wording.changes[segment.change].status === 'own';
      const Wrapper = isNew ? 'mark' : Fragment;
      return (
        <Wrapper key={index}>
          <FormattedText parts={segment.parts} />
        </Wrapper>
      );
    };
    const segments = buildSegments(source, wording, formatting).filter(({ kind }) => kind !== 'dropped');
    function applySuggestion() {
      setChoices(card.sentence, choices);
      closeCard();
    }
    return (
      <button key={key} type="button" className="suggestion wording" onClick={applySuggestion}>
        <ListedSegments segments={segments} renderSegment={renderSegment} />
      </button>
    );
  }

  return (
    <CardFrame card={card} label="Suggestion">
      <p className="card-title">{getTitle(suggestions)}</p>
      <p className="hint">We are not sure of this. If it keeps the meaning, select it.</p>
      {suggestions.map(renderOption)}
    </CardFrame>
  );
}
