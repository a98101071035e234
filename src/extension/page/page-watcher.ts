const OBSERVER_OPTIONS: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  // These reveal text, or make it editable.
  attributeFilter: ['class', 'style', 'hidden', 'open', 'contenteditable'],
};
const MIN_DELAY_MS = 100;
/** On a page that never stops changing, the delay is this multiple of a scan's duration, which bounds the CPU share. */
const DELAY_FACTOR = 8;

/** Reports the page's own DOM changes, throttled. */
export class PageWatcher {
  /** The duration of the latest scan. */
  scanDurationMs = 0;
  private readonly observer = new MutationObserver(() => this.scheduleReport());
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onChange: () => void) {
    this.observe(document);
  }

  observe(root: Node): void {
    this.observer.observe(root, OBSERVER_OPTIONS);
  }

  /** Runs `write`, whose synchronous DOM changes are not reported. */
  runUnobserved(write: () => void): void {
    if (this.observer.takeRecords().length > 0) this.scheduleReport();
    write();
    this.observer.takeRecords();
  }

  dispose(): void {
    this.observer.disconnect();
    clearTimeout(this.timer);
  }

  private scheduleReport(): void {
    this.timer ??= setTimeout(
      () => {
        this.timer = undefined;
        this.onChange();
      },
      Math.max(MIN_DELAY_MS, DELAY_FACTOR * this.scanDurationMs),
    );
  }
}
