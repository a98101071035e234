import { useEffect, useRef, type KeyboardEvent } from 'react';
import { capitalise } from '../../../text/tokens.ts';
import type { Rating } from './formats.ts';
import type { Item } from './items.ts';
import { POINTS, SCALE_NAMES, SCALES, type Scale } from './scales.ts';

interface Props {
  item: Item;
  rating: Rating | undefined;
  onRate(scale: Scale, point: number): void;
  onBack?(): void;
  onNext(): void;
}

function Question({ scale, rating, onRate }: { scale: Scale } & Pick<Props, 'rating' | 'onRate'>) {
  const { question, ends } = SCALES[scale];
  return (
    <div
      className="question"
      tabIndex={-1}
      data-scale={scale}
      role="radiogroup"
      aria-labelledby={`${scale}-question`}
    >
      <p id={`${scale}-question`}>
        <b>{capitalise(scale)}</b> {question}
      </p>
      <div className="points">
        {POINTS.map((point, index) => {
          const end = index === 0 ? ends[0] : index === POINTS.length - 1 && ends[1];
          return (
            <label key={point}>
              <input
                type="radio"
                name={scale}
                required
                checked={rating?.[scale] === point}
                onChange={() => onRate(scale, point)}
              />
              <span>{point}</span> {end && <small>{end}</small>}
            </label>
          );
        })}
      </div>
    </div>
  );
}

/** Shows `item` with its source, without highlights or labels that would identify the system. */
export function ItemForm({ item, rating, onRate, onBack, onNext }: Props) {
  const texts = useRef<HTMLDivElement>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  // Focus makes a screen reader announce each new pair, and scrolls it into view on a phone.
  useEffect(() => texts.current?.focus(), []);

  /** The scale that was last answered by selecting one of its points. It keeps the focus, so digits skip it. */
  const selectedScale = useRef<Scale>(undefined);

  /** Returns the scale that a digit typed in `target` rates: the focused one, or the next if it was just selected. */
  function findScaleForDigit(target: Element): Scale | undefined {
    const unanswered = SCALE_NAMES.find((scale) => rating?.[scale] === undefined);
    if (target === texts.current) return unanswered ?? SCALE_NAMES[0];
    const index = SCALE_NAMES.findIndex((scale) => target.closest(`[data-scale="${scale}"]`));
    if (index < 0) return unanswered;
    return SCALE_NAMES[index] === selectedScale.current
      ? (SCALE_NAMES[index + 1] ?? unanswered)
      : SCALE_NAMES[index];
  }

  /** A digit key rates a scale and focuses the next one. */
  function handleDigitKey(event: KeyboardEvent<HTMLFormElement>) {
    const point = POINTS.find((point) => String(point) === event.key);
    if (!point || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const scale = findScaleForDigit(event.target as Element);
    if (!scale) return;
    selectedScale.current = undefined;
    onRate(scale, point);
    const nextScale = SCALE_NAMES[SCALE_NAMES.indexOf(scale) + 1];
    (event.currentTarget.querySelector<HTMLElement>(`[name="${nextScale}"]`) ?? nextButton.current)?.focus();
  }

  return (
    <form
      className="panel"
      onKeyDown={handleDigitKey}
      onClick={({ target }) => {
        selectedScale.current = SCALE_NAMES.find((scale) => scale === (target as HTMLInputElement).name);
      }}
      onSubmit={(event) => {
        event.preventDefault();
        onNext();
      }}
    >
      <div ref={texts} className="rated-pair" tabIndex={-1}>
        <h3>Original</h3>
        <p>{item.source}</p>
        <h3>New version</h3>
        <p className="rated-text">{item.text}</p>
      </div>
      {SCALE_NAMES.map((scale) => (
        <Question key={scale} scale={scale} rating={rating} onRate={onRate} />
      ))}
      <div className="actions">
        <button type="button" disabled={!onBack} onClick={onBack}>
          Back
        </button>
        <span className="hint keys">You can also type three digits, then Enter.</span>
        <button ref={nextButton} className="primary">
          Next
        </button>
      </div>
    </form>
  );
}
