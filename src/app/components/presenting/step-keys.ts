import { useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { setPresenting, usePresenting } from './presenting.ts';

const ARROW_KEYS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };
/** The keys that a presentation remote sends. Outside presenter mode they scroll the page. */
const PAGE_KEYS: Record<string, number | undefined> = { PageUp: -1, PageDown: 1 };

/** Focuses the current step's button, which stays mounted across steps and does not consume arrow keys. */
export const focusStep = (): void => document.querySelector<HTMLElement>('[aria-current=step]')?.focus();

/** In presenter mode only a text field keeps ArrowLeft and ArrowRight. Other controls still have ArrowUp and ArrowDown. */
function consumesArrowKeys(target: EventTarget | null, isPresenting: boolean): boolean {
  if (!(target instanceof Element)) return false;
  if (isPresenting) return target.matches('input[type=text], textarea');
  const hasHorizontalOverflow = target.matches('.scroller') && target.scrollWidth > target.clientWidth;
  return hasHorizontalOverflow || target.matches('input, textarea, select');
}

/** Calls `onStep` with -1 or 1 for the keys that change the step. Escape ends presenter mode. */
export function useStepKeys(onStep: (stepDelta: number) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (altKey || ctrlKey || metaKey || shiftKey || document.querySelector('dialog[open]')) return;
    const { isPresenting } = usePresenting.getState();
    if (key === 'Escape') setPresenting(false);
    const stepDelta =
      (consumesArrowKeys(target, isPresenting) ? undefined : ARROW_KEYS[key]) ??
      (isPresenting ? PAGE_KEYS[key] : undefined);
    if (!stepDelta) return;
    event.preventDefault();
    flushSync(() => onStep(stepDelta));
    focusStep();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
