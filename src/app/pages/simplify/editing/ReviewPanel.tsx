import { useEffect, useId, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { countFinished, useResults } from '../../../stores/results.ts';
import { selectSentence } from '../alignment.ts';
import { useEditing } from './editing-state.ts';
import {
  applyDecisions,
  comparePositions,
  findSimilarDecisions,
  listReviewItems,
  type Decision,
  type ReviewPosition,
} from './review-items.ts';
import { SentencePreview } from './SentencePreview.tsx';

const FIRST_POSITION: ReviewPosition = { sentenceIndex: 0, start: -1 };
const ROLE_LABELS = { current: 'Keep this change', original: 'Put the original back' };

/** Steps through the suggestions. The list of options keeps the keyboard focus from one item to the next. */
export function ReviewPanel() {
  const results = useResults();
  const editor = useEditing((state) => state.editor);
  const [includesApplied, setIncludesApplied] = useState(false);
  const [{ position, optionIndex }, setCursor] = useState({ position: FIRST_POSITION, optionIndex: 0 });
  const list = useRef<HTMLDivElement>(null);
  const id = useId();
  // The results are published again after each choice.
  const items = useMemo(() => listReviewItems(results.document, includesApplied), [results, includesApplied]);
  const laterIndex = items.findIndex((other) => comparePositions(other, position) >= 0);
  const itemIndex = laterIndex < 0 ? items.length : laterIndex;
  const item = items.at(itemIndex);
  const selectedIndex = Math.min(optionIndex, (item?.options.length ?? 1) - 1);
  const decision = item && { item, option: item.options[selectedIndex] };
  const similarDecisions = decision ? findSimilarDecisions(items, decision) : [];
  const isFinished = countFinished(results) === results.document.sources.length;

  const sentenceIndex = item?.sentenceIndex;
  useEffect(() => {
    // Typing in either pane can change the current item, and must not scroll the text.
    if (sentenceIndex === undefined || document.activeElement?.closest('.cm-editor')) return;
    selectSentence(sentenceIndex);
    editor?.revealSentence(sentenceIndex);
  }, [sentenceIndex, editor]);

  function moveTo(nextPosition: ReviewPosition, nextOptionIndex = 0) {
    setCursor({ position: nextPosition, optionIndex: nextOptionIndex });
    list.current?.focus({ preventScroll: true });
  }
  const skipItem = () => item && moveTo({ sentenceIndex: item.sentenceIndex, start: item.start + 1 });
  const showPrevious = () => itemIndex > 0 && moveTo(items[itemIndex - 1]);
  const selectOption = (index: number) => item?.options[index] && moveTo(item, index);
  function acceptDecisions(decisions: readonly Decision[]) {
    if (!decision) return;
    applyDecisions(decisions.length > 0 ? decisions : [decision]);
    // An undone suggestion returns to this position, and so becomes the current item again.
    if (includesApplied) skipItem();
    else moveTo(decision.item);
  }
  function handleKeyDown(event: KeyboardEvent) {
    const actions: Partial<Record<string, () => unknown>> = {
      enter: () => acceptDecisions([]),
      a: () => acceptDecisions(similarDecisions),
      arrowright: skipItem,
      arrowleft: showPrevious,
      arrowdown: () => selectOption(selectedIndex + 1),
      arrowup: () => selectOption(selectedIndex - 1),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  const endMessage = !isFinished
    ? 'Still looking for suggestions…'
    : items.length > 0
      ? 'That was the last suggestion.'
      : 'There are no suggestions left. The report shows what is still hard.';
  return (
    <div className="review">
      <div className="review-subject" aria-live="polite" aria-atomic>
        <p className="hint">
          {item ? `Suggestion ${itemIndex + 1} of ${items.length}${isFinished ? '' : ' so far'}` : endMessage}
        </p>
        {item && (
          <>
            <p className="review-sentence">
              <SentencePreview item={item} />
            </p>
            <p>{item.reason}</p>
          </>
        )}
      </div>
      <div className="review-controls">
        <div
          ref={list}
          className="review-options"
          role={item ? 'listbox' : 'group'}
          aria-label={item?.term ? `Wordings for “${item.term}”` : 'Wordings'}
          aria-activedescendant={item && `${id}-${itemIndex}-${selectedIndex}`}
          tabIndex={item ? 0 : -1}
          onKeyDown={handleKeyDown}
        >
          {item?.options.map((option, index) => (
            <div
              key={index}
              id={`${id}-${itemIndex}-${index}`}
              role="option"
              aria-selected={index === selectedIndex}
              onClick={() => selectOption(index)}
            >
              {item.span ? option.text : <SentencePreview item={item} option={option} />}
              {option.role && <span className="hint"> {ROLE_LABELS[option.role]}</span>}
            </div>
          ))}
        </div>
        <div className="review-actions">
          {item && (
            <button type="button" className="primary" onClick={() => acceptDecisions([])}>
              Accept
            </button>
          )}
          {similarDecisions.length > 1 && (
            <button type="button" onClick={() => acceptDecisions(similarDecisions)}>
              Accept all {similarDecisions.length} like it
            </button>
          )}
          {item && (
            <button type="button" onClick={skipItem}>
              Skip
            </button>
          )}
          {itemIndex > 0 && (
            <button type="button" className="quiet" onClick={showPrevious}>
              Back
            </button>
          )}
          {!item && items.length > 0 && (
            <button type="button" onClick={() => moveTo(FIRST_POSITION)}>
              Start again
            </button>
          )}
        </div>
        {item && (
          <p className="hint review-keys">
            In the list: <kbd>↑</kbd> <kbd>↓</kbd> pick, <kbd>Enter</kbd> accept, <kbd>A</kbd> accept all like
            it, <kbd>→</kbd> skip, <kbd>←</kbd> back.
          </p>
        )}
        <label className="switch">
          <input
            type="checkbox"
            checked={includesApplied}
            onChange={({ target }) => {
              setIncludesApplied(target.checked);
              setCursor({ position: FIRST_POSITION, optionIndex: 0 });
            }}
          />
          Include the changes already made
        </label>
      </div>
    </div>
  );
}
