import { useLayoutEffect, useRef, type RefObject } from 'react';

/** The values of `data-density`, from least to most compact. Each adds to the rules of those before it. */
const DENSITIES = ['smaller', 'smallest', 'single-line', 'no-caption'];
/** A narrower viewport is not a projector, and scrolls. */
const MIN_VIEWPORT_WIDTH = 896;

/**
 * While `isEnabled`, makes the returned ref's element more compact until the page fits the viewport. It starts again
 * from the least compact layout only when `layoutKey` or the viewport changes, so that a moving slider stays in place.
 */
export function useFitToViewport(isEnabled: boolean, layoutKey: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || !isEnabled) return;
    let level = 0;
    const fit = () => {
      const { documentElement } = document;
      const overflows = () => innerWidth >= MIN_VIEWPORT_WIDTH && documentElement.scrollHeight > innerHeight;
      while (level < DENSITIES.length && overflows())
        element.dataset.density = DENSITIES.slice(0, ++level).join(' ');
    };
    const reset = () => {
      level = 0;
      delete element.dataset.density;
    };
    const refit = () => {
      reset();
      fit();
    };
    const observer = new MutationObserver(fit);
    observer.observe(element, { childList: true, characterData: true, subtree: true });
    addEventListener('resize', refit);
    fit();
    return () => {
      observer.disconnect();
      removeEventListener('resize', refit);
      reset();
    };
  }, [isEnabled, layoutKey]);
  return ref;
}
