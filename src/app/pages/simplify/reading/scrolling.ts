const SENTENCE_SELECTOR = '.reading-text [data-sentence]';

/** The part of the viewport below the view's bar, and above the player if that is at the bottom. */
function getReadableBounds(): { top: number; bottom: number } {
  const getBox = (selector: string) => document.querySelector(selector)?.getBoundingClientRect();
  const top = getBox('.view-bar')?.bottom ?? 0;
  const playerTop = getBox('.player-bar')?.top ?? 0;
  return { top, bottom: playerTop > top ? playerTop : innerHeight };
}

/** Scrolls the sentence at `index` into view unless all of it is visible. Returns false if it is not rendered. */
export function revealSentence(index: number): boolean {
  const element = document.querySelector(`.reading-text [data-sentence="${index}"]`);
  if (!element) return false;
  const box = element.getBoundingClientRect();
  const { top, bottom } = getReadableBounds();
  if (box.top < top || box.bottom > bottom) {
    const isMotionReduced = matchMedia('(prefers-reduced-motion: reduce)').matches;
    element.scrollIntoView({ block: 'start', behavior: isMotionReduced ? 'instant' : 'smooth' });
  }
  return true;
}

/** Returns the index of the first sentence that is at least partly in view, or 0 if there is none. */
export function findFirstVisibleSentence(): number {
  const { top } = getReadableBounds();
  const first = [...document.querySelectorAll<HTMLElement>(SENTENCE_SELECTOR)].find(
    (element) => element.getBoundingClientRect().bottom > top,
  );
  return Number(first?.dataset.sentence ?? 0);
}
