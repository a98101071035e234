import { autoUpdate, computePosition, flip, hide, inline, offset, shift } from '@floating-ui/dom';
import { renderCardContent } from './card-content.ts';
import { attachStyledShadow, createButton, createElement } from './create-element.ts';
import overlayCss from './overlay.css?inline';
import { createLiveRange, type Mark } from './text-patcher.ts';

const CARD_GAP_PX = 8;
/** Extends a mark's hit area over the space between lines. */
const HIT_MARGIN_PX = 3;

interface OverlayOptions {
  /** Returns the marks in reading order. */
  listMarks(): Mark[];
  onCurrentMarkChange(mark?: Mark): void;
  onRestore(): void;
}

const containsPoint = (mark: Mark, x: number, y: number) =>
  [...createLiveRange(mark).getClientRects()].some(
    ({ left, right, top, bottom }) =>
      x >= left - HIT_MARGIN_PX &&
      x <= right + HIT_MARGIN_PX &&
      y >= top - HIT_MARGIN_PX &&
      y <= bottom + HIT_MARGIN_PX,
  );

const getContainer = ({ node }: Mark) =>
  node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;

/** The status panel and the card of the current mark. Both are in the top layer, in a shadow root outside `body`. */
export class Overlay {
  private readonly host = createElement('div', { id: 'plainsay-overlay', lang: 'en', dir: 'ltr' });
  private readonly status = createElement('p', { role: 'status' });
  private readonly progress = createElement('progress', { 'aria-label': 'Progress' });
  private readonly stepButtons = [
    createButton('Previous', () => this.stepToMark(-1)),
    createButton('Next', () => this.stepToMark(1)),
  ];
  private readonly panel: HTMLElement;
  private readonly card = createElement('div', {
    class: 'card',
    popover: 'manual',
    role: 'dialog',
    'aria-label': 'About this mark',
  });
  private currentMark: Mark | undefined;
  private stopPositioning: (() => void) | undefined;

  constructor(private readonly options: OverlayOptions) {
    const wordmark = createElement('strong', {}, 'Plain', createElement('span', {}, 'say'));
    const restoreButton = createButton('Restore page', options.onRestore, { class: 'primary' });
    const controls = createElement(
      'div',
      { class: 'controls' },
      wordmark,
      ...this.stepButtons,
      restoreButton,
    );
    this.panel = createElement(
      'section',
      { class: 'panel', popover: 'manual', 'aria-label': 'Plainsay' },
      controls,
      this.status,
      this.progress,
    );
    const liveRegion = createElement('div', { 'aria-live': 'polite' }, this.card);
    attachStyledShadow(this.host, overlayCss).append(this.panel, liveRegion);
    addEventListener('click', this.handleClick, true);
    addEventListener('keydown', this.handleKeyDown, true);
    this.refresh();
  }

  /** Shows `message`, and a progress bar if `fraction` is given. */
  setStatus(message: string, fraction?: number): void {
    if (this.status.textContent !== message) this.status.textContent = message;
    this.progress.hidden = fraction === undefined;
    if (fraction) this.progress.value = fraction;
    const isEmpty = fraction === undefined && this.options.listMarks().length === 0;
    for (const button of this.stepButtons) button.disabled = isEmpty;
  }

  /** Reattaches the overlay if the page removed it, and closes the card if its mark is gone. */
  refresh(): void {
    if (!this.host.isConnected) {
      document.documentElement.append(this.host);
      this.panel.showPopover();
    }
    if (this.currentMark && this.findCurrentIndex(this.options.listMarks()) < 0) this.showCard(undefined);
  }

  dispose(): void {
    removeEventListener('click', this.handleClick, true);
    removeEventListener('keydown', this.handleKeyDown, true);
    this.showCard(undefined);
    this.host.remove();
  }

  /** The event is never cancelled, so the page's own handlers run as usual. */
  private readonly handleClick = (event: MouseEvent) => {
    const path = event.composedPath();
    if (path.includes(this.host)) return;
    const isTarget = (mark: Mark) =>
      getContainer(mark) === path[0] && containsPoint(mark, event.clientX, event.clientY);
    // A drag that selects text also ends in a click.
    const mark = getSelection()?.isCollapsed === false ? undefined : this.options.listMarks().find(isTarget);
    this.showCard(mark === this.currentMark ? undefined : mark);
  };

  private readonly handleKeyDown = ({ key }: KeyboardEvent) => {
    if (key === 'Escape') this.showCard(undefined);
  };

  /** A node gets new marks when another of its sentences is analysed, so they are compared by position. */
  private findCurrentIndex(marks: readonly Mark[]): number {
    const { node, note, range } = this.currentMark ?? {};
    return marks.findIndex(
      (mark) => mark.node === node && mark.note === note && mark.range.startOffset === range?.startOffset,
    );
  }

  /** Without a current mark, starts from the top of the viewport. */
  private stepToMark(step: 1 | -1): void {
    const marks = this.options
      .listMarks()
      .filter(({ node }) => node.parentElement?.checkVisibility() ?? true);
    const currentIndex = this.findCurrentIndex(marks);
    const findFirstVisibleIndex = () =>
      Math.max(
        marks.findIndex((mark) => createLiveRange(mark).getBoundingClientRect().top >= 0),
        0,
      );
    const index = currentIndex >= 0 ? currentIndex + step : findFirstVisibleIndex() + Math.min(step, 0);
    const mark = marks.at(index % marks.length);
    if (!mark) return;
    const measureOffCentre = () => createLiveRange(mark).getBoundingClientRect().top - innerHeight / 2;
    if (Math.abs(measureOffCentre()) > innerHeight / 3) {
      // The first call scrolls any inner scroll container. The second centres the line within a tall paragraph.
      getContainer(mark)?.scrollIntoView({ block: 'center', behavior: 'instant' });
      scrollBy({ top: measureOffCentre(), behavior: 'instant' });
    }
    this.showCard(mark);
  }

  private showCard(mark: Mark | undefined): void {
    this.stopPositioning?.();
    this.currentMark = this.stopPositioning = undefined;
    this.options.onCurrentMarkChange(mark);
    if (this.host.isConnected) this.card.togglePopover(!!mark);
    if (!mark) return;
    this.currentMark = mark;
    this.card.replaceChildren(...renderCardContent(mark.note));
    const reference = {
      contextElement: getContainer(mark),
      getBoundingClientRect: () => createLiveRange(mark).getBoundingClientRect(),
      getClientRects: () => createLiveRange(mark).getClientRects(),
    };
    const middleware = [inline(), offset(CARD_GAP_PX), flip(), shift({ padding: CARD_GAP_PX }), hide()];
    this.stopPositioning = autoUpdate(reference, this.card, async () => {
      const { x, y, middlewareData } = await computePosition(reference, this.card, {
        strategy: 'fixed',
        placement: 'bottom-start',
        middleware,
      });
      const visibility = middlewareData.hide?.referenceHidden ? 'hidden' : 'visible';
      Object.assign(this.card.style, { left: `${x}px`, top: `${y}px`, visibility });
    });
  }
}
