import { SYSTEMS } from '../../../systems/registry.ts';
import { getOutputSpans, type ChangeKind } from '../../../text/pieces.ts';
import { overlaps, type Span } from '../../../text/span.ts';
import { createTypedPiece } from '../../choices/agreement.ts';
import { isSameSpan, type Replacement } from '../../choices/choice.ts';
import { findAnnotation, getChangeText, listChangeOptions } from '../../choices/options.ts';
import type { Wording } from '../../choices/wording.ts';
import { protectSpan, redoChange, replaceSpan, undoChange } from '../../stores/choices.ts';
import { useResult } from '../../stores/results.ts';
import { closeCard, setNotice, useView, type Card } from '../../stores/view.ts';
import { GlossView, WordingOptions } from './AnnotationView.tsx';
import { CardFrame, CustomTextForm } from './Cards.tsx';
import { getDisplayText } from '../../choices/formatting.ts';

const TITLES = { split: 'Sentence split', list: 'Made into a list', drop: 'Left out' };

/** A rewrite in several places has no single wording to show or replace, so it gets a title too. */
function getTitle(kind: ChangeKind, { pieces, changes }: Wording, span: Span): string | undefined {
  if (kind !== 'rewrite') return kind === 'word' ? undefined : TITLES[kind];
  const index = changes.findIndex(({ anchor }) => isSameSpan(anchor, span));
  return pieces.filter(({ change }) => change === index).length > 1 ? 'Said more directly' : undefined;
}

/** Shows a change's source text and reason, with controls to undo or replace it. */
export function ChangeCard({ card }: { card: Card }) {
  const { sentence, span } = card;
  const { source } = sentence;
  const result = useResult(sentence);
  const isResearch = useView(({ system }) => SYSTEMS[system].research);
  const change = result?.wording.changes.find(({ anchor }) => isSameSpan(anchor, span));
  if (!result || !change) return null;

  const original = getDisplayText(source, span, sentence.formatting).trim();
  const currentText = getChangeText(source, result.wording, span);
  const isUndone = change.status === 'undone';
  const title = getTitle(change.kind, result.wording, span);
  const annotation = title ? undefined : findAnnotation(result.analysis, span);
  const options = title ? [] : listChangeOptions(source, result.analysis, result.wording, span);
  const outputSpan = getOutputSpans(result.wording.pieces)[
    result.wording.pieces.findIndex((piece) => isSameSpan(piece, span))
  ];
  const typedHardWords = result.review?.hardWords.filter(
    (word) => change.status === 'own' && outputSpan && overlaps(word, outputSpan),
  );

  function replaceChange(pieces: Replacement[]) {
    replaceSpan(sentence, span, pieces);
    closeCard();
  }
  function toggleChange() {
    (isUndone ? redoChange : undoChange)(sentence, span);
    closeCard();
  }
  function protectTerm() {
    protectSpan(sentence, span, original);
    setNotice({ message: `“${original}” will stay as it is. You can change this under My words.` });
    closeCard();
  }

  return (
    <CardFrame card={card} label="About this change">
      <p className="card-title">
        {title ?? (
          <>
            <span className="was">{original || '(nothing)'}</span>
            {!isUndone && (
              <>
                <span role="img" aria-label="became">
                  {' '}
                  →{' '}
                </span>
                <strong>{currentText || '(left out)'}</strong>
              </>
            )}
          </>
        )}
      </p>
      {title && change.kind !== 'list' && original && (
        <p className="hint">The original has “{original}” here.</p>
      )}
      <p>
        {
          { suggested: change.reason, own: 'You chose this wording.', undone: 'You kept the original.' }[
            change.status
          ]
        }
      </p>
      {annotation && (
        <GlossView
          senses={annotation.senses}
          term={getDisplayText(source, annotation, sentence.formatting)}
        />
      )}
      {typedHardWords?.map(({ start, end, senses, isRare }) => (
        <GlossView key={start} senses={senses} isRare={isRare} term={result.wording.text.slice(start, end)} />
      ))}
      <WordingOptions sentence={sentence} label="Other wordings" prompt="Or use" options={options} />
      {!title && <CustomTextForm onUse={(text) => replaceChange([createTypedPiece(source, span, text)])} />}
      <div className="card-actions">
        <button type="button" className="primary" onClick={toggleChange}>
          {isUndone ? 'Redo change' : 'Undo change'}
        </button>
        {!title && !isResearch && original && (
          <button type="button" className="link" onClick={protectTerm}>
            Never change this
          </button>
        )}
      </div>
    </CardFrame>
  );
}
