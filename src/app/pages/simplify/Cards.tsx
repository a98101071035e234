import { autoUpdate, computePosition, flip, inline, offset, shift } from '@floating-ui/dom';
import { useLayoutEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { closeCard, type Card } from '../../stores/view.ts';

/** The mark may have been remounted since the card opened, so it is looked up by `data-mark`. */
function focusMark(sentence: HTMLElement | null, { span }: Card): void {
  const mark = sentence?.querySelector<HTMLElement>(`[data-mark="${span.start}"]`);
  (mark ?? sentence?.closest<HTMLElement>('[role="region"]'))?.focus({ preventScroll: true });
}

/** A small dialog beside a mark. Escape, or a press outside it, closes it. */
export function CardFrame({ card, label, children }: { card: Card; label: string; children: ReactNode }) {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const isBackdropPress = useRef(false);

  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    if (!dialog) return;
    const sentence = card.anchor.closest<HTMLElement>('[data-sentence]');
    const middleware = [inline(), offset(8), flip({ padding: 8 }), shift({ padding: 8, crossAxis: true })];
    async function updatePosition(element: HTMLElement) {
      if (!card.anchor.isConnected) return;
      const { x, y } = await computePosition(card.anchor, element, { strategy: 'fixed', middleware });
      element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    }
    dialog.showModal();
    dialog.focus();
    const stopUpdates = autoUpdate(card.anchor, dialog, () => void updatePosition(dialog));
    return () => {
      stopUpdates();
      dialog.close();
      queueMicrotask(() => focusMark(sentence, card));
    };
  }, [card]);

  return (
    <dialog
      ref={dialogRef}
      className="card"
      aria-label={label}
      tabIndex={-1}
      onCancel={closeCard}
      // A selection that is dragged out of the card also ends in a click on the backdrop, as does a double click on a mark.
      onPointerDown={({ target, currentTarget }) => (isBackdropPress.current = target === currentTarget)}
      onClick={({ target, currentTarget, detail }) =>
        target === currentTarget && isBackdropPress.current && detail <= 1 && closeCard()
      }
    >
      <div>
        {children}
        <button type="button" className="quiet close" aria-label="Close" onClick={closeCard}>
          ×
        </button>
      </div>
    </dialog>
  );
}

export function CustomTextForm({ onUse }: { onUse(text: string): void }) {
  const [text, setText] = useState('');
  function handleSubmit(event: FormEvent) {
    event.preventDefault();
    if (text.trim()) onUse(text.trim());
  }
  return (
    <form className="inline-form" onSubmit={handleSubmit}>
      <label>
        <span className="hint">Your own words</span>
        <input
          type="text"
          value={text}
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="none"
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <button type="submit">Use</button>
    </form>
  );
}
