import { Fragment, memo, type KeyboardEvent, type ReactNode } from 'react';
import { MAX_PLAIN_SENTENCE_WORDS } from '../../../engine/review.ts';
import { useResult, type Result } from '../../stores/results.ts';
import { openCard, type Card } from '../../stores/view.ts';
import type { DisplayedChange } from '../../choices/wording.ts';
import {
  getDisplayText,
  getStyledTexts,
  hideWordBreaks,
  type SentenceInfo,
} from '../../choices/formatting.ts';
import { buildSegments, type Segment } from '../../choices/segments.ts';
import { FormattedText } from '../../components/document/FormattedText.tsx';
import { ListedSegments } from '../../components/document/ListedSegments.tsx';
import { SentenceFlags } from '../../components/document/SentenceFlags.tsx';
import { SuggestionMarker } from './SuggestionCard.tsx';

interface MarkProps {
  className: string;
  description: string;
  /** Identifies the mark across renders, so that focus can return to it. */
  name?: string;
  createCard(anchor: HTMLElement): Card;
  children: ReactNode;
}

/** A span and not a button, since a button's text cannot wrap along with the line. */
function Mark({ className, description, name, createCard, children }: MarkProps) {
  const control = name !== undefined && {
    role: 'button',
    tabIndex: 0,
    'data-mark': name,
    'aria-haspopup': 'dialog' as const,
    'aria-description': description,
    onKeyDown(event: KeyboardEvent<HTMLElement>) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      event.currentTarget.click();
    },
  };
  return (
    <span
      className={className}
      onClick={({ currentTarget }) => openCard(createCard(currentTarget))}
      {...control}
    >
      {children}
    </span>
  );
}

function describeChange(original: string, { status, kind }: DisplayedChange, isDropped: boolean): string {
  if (status === 'undone') return 'Change undone';
  if (kind === 'list') return 'Made into a list';
  return isDropped ? 'Left out' : `Changed from “${original}”`;
}

function renderSegment(sentence: SentenceInfo, { wording }: Result, segment: Segment): ReactNode {
  const key = `${segment.kind} ${segment.offset} ${'change' in segment ? segment.text : ''}`;
  const content = <FormattedText parts={segment.parts} />;
  switch (segment.kind) {
    case 'plain':
      return <Fragment key={key}>{content}</Fragment>;
    case 'long':
      return (
        <span
          key={key}
          className="long"
          role="img"
          aria-label={`Long sentence, over ${MAX_PLAIN_SENTENCE_WORDS} words`}
        />
      );
    case 'hard': {
      const { text, span } = segment;
      const createCard = (anchor: HTMLElement): Card => ({
        kind: 'word',
        sentence,
        anchor,
        word: text,
        span,
      });
      return (
        <Mark
          key={key}
          className="hard"
          description="Hard word"
          name={String(span.start)}
          createCard={createCard}
        >
          {content}
        </Mark>
      );
    }
    default: {
      const { kind, isAnchor } = segment;
      const change = wording.changes[segment.change];
      const original = getDisplayText(sentence.source, change.anchor, sentence.formatting).trim();
      return (
        <Mark
          key={key}
          className={`${kind} ${change.status}${segment.isHard ? ' hard' : ''}`}
          description={describeChange(original, change, kind === 'dropped')}
          name={isAnchor ? String(change.anchor.start) : undefined}
          createCard={(anchor) => ({ kind: 'change', sentence, anchor, span: change.anchor })}
        >
          {kind === 'dropped' ? <del>{content}</del> : content}
        </Mark>
      );
    }
  }
}

interface Props extends SentenceInfo {
  index: number;
  isSelected: boolean;
}

export const Sentence = memo(function Sentence({ index, isSelected, ...info }: Props) {
  const result = useResult(info);
  const { source } = info;
  const formatting = hideWordBreaks(info.formatting, result?.analysis.review.wordBreaks ?? []);
  return (
    <span
      className={`sentence${result ? '' : ' pending'}`}
      data-sentence={index}
      aria-current={isSelected || undefined}
    >
      {result ? (
        <ListedSegments
          segments={buildSegments(source, result.wording, formatting, result.review)}
          renderSegment={(segment) => renderSegment({ ...info, formatting }, result, segment)}
        >
          <SuggestionMarker sentence={{ ...info, formatting }} result={result} />
          <SentenceFlags result={result} />
        </ListedSegments>
      ) : (
        <FormattedText parts={getStyledTexts(source, { start: 0, end: source.length }, formatting)} />
      )}
    </span>
  );
});
