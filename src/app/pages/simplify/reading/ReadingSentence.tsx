import { useState, type KeyboardEvent } from 'react';
import { listGlosses } from '../../../../engine/explanations.ts';
import type { DisplayedDocument } from '../../../components/document/displayed-results.ts';
import { getVisibleTerm } from '../../../components/document/glossary-terms.ts';
import { StaticSentence } from '../../../components/document/StaticSentence.tsx';
import { playFrom, usePlayer } from '../speech/player.ts';

interface Props {
  displayed: DisplayedDocument;
  index: number;
}

const scrollIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** The original of a sentence, and the glosses that are not inline. It is made of spans, since it is in a paragraph. */
function OriginalPanel({ displayed, index }: Props) {
  const source = displayed.document.sources[index];
  const result = displayed.results[index];
  const pieces = result?.wording.pieces ?? [];
  const glosses = listGlosses({ start: 0, source, pieces, annotations: result?.analysis.annotations }).filter(
    ({ text }) => !pieces.some((piece) => 'isGloss' in piece && piece.text?.includes(text)),
  );
  const isChanged = result?.wording.changes.some(({ status }) => status !== 'undone');
  return (
    <span ref={scrollIntoView} className="original-panel" role="group" aria-label="Original sentence">
      <span className="original-panel-head">
        <span className="eyebrow">{isChanged ? 'Original' : 'Original, not changed'}</span>
        <button type="button" className="link" onClick={() => playFrom(index)}>
          Read from here
        </button>
      </span>
      <span className="original-sentence">
        <StaticSentence displayed={displayed} index={index} side="original" underlined="changed" />
      </span>
      {glosses.map(({ start, end, text }) => (
        <span key={start} className="panel-gloss">
          <b>{getVisibleTerm(displayed, index, { start, end })}</b>: {text}
        </span>
      ))}
    </span>
  );
}

/** A sentence that toggles its original. It is a span, since a button's text cannot wrap along with the line. */
export function ReadingSentence({ displayed, index }: Props) {
  const [isExpanded, setIsExpanded] = useState(false);
  const isSpoken = usePlayer(({ sentenceIndex }) => sentenceIndex === index);

  function handleKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') setIsExpanded(false);
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    setIsExpanded(!isExpanded);
  }

  return (
    <>
      <span
        className={`sentence${displayed.results[index] ? '' : ' pending'}`}
        role="button"
        tabIndex={0}
        data-sentence={index}
        aria-expanded={isExpanded}
        aria-current={isSpoken || undefined}
        // The click that ends a drag selects text, and must not move it.
        onClick={() => getSelection()?.type !== 'Range' && setIsExpanded(!isExpanded)}
        onKeyDown={handleKeyDown}
      >
        <StaticSentence displayed={displayed} index={index} underlined="hard" />
      </span>
      {isExpanded && <OriginalPanel displayed={displayed} index={index} />}
    </>
  );
}
