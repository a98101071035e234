/** Timings in seconds, measured inside the page to exclude automation overhead. */
export interface Probe {
  /** From the start of the visit to the frame after the worker's first simplification. */
  firstLiveResult: Promise<number>;
  /** From each key to the frame that shows its result. */
  edits: number[];
  /** From the last paste or file selection to the frame in which every visible sentence has a result. */
  started: Promise<number>;
  /** The same, for every sentence. */
  finished: Promise<number>;
  /** Main-thread tasks of over 50 ms since that paste. */
  longTasks: number[];
}

declare global {
  var probe: Probe;
}

/** tsx wraps named functions in a helper, which those sent to the page still call. */
export const NAME_HELPER = 'window.__name = (named) => named';

/** Runs in the page before its scripts. The function is serialised, so it must not reference its enclosing scope. */
export function installProbe(): void {
  const has = (selector: string) => document.querySelector(selector) !== null;
  const measureUntilPaint = (start: number) =>
    new Promise<number>((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000))),
    );
  const waitForMutation = (selector: string, isDone: () => boolean) =>
    new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve();
      });
      const changes = { subtree: true, childList: true, characterData: true, attributes: true };
      observer.observe(document.querySelector(selector) ?? document, changes);
    });

  const firstResponse = new Promise<void>((resolve) => {
    window.Worker = class extends Worker {
      constructor(...parameters: ConstructorParameters<typeof Worker>) {
        super(...parameters);
        this.addEventListener('message', ({ data }) => data?.value?.[0]?.candidates && resolve());
      }
    };
  });
  window.probe = {
    firstLiveResult: firstResponse.then(() => measureUntilPaint(0)),
    edits: [],
    started: Promise.resolve(NaN),
    finished: Promise.resolve(NaN),
    longTasks: [],
  };

  let inputTime = Infinity;
  const timeDocument = () => {
    const start = (inputTime = performance.now());
    const hasStarted = () => has('[aria-label=After]') && !has('.simplified .pending');
    const isFinished = () => hasStarted() && !has('.progress progress');
    probe.longTasks = [];
    probe.started = waitForMutation('body', hasStarted).then(() => measureUntilPaint(start));
    probe.finished = waitForMutation('body', isFinished).then(() => measureUntilPaint(start));
  };
  addEventListener('paste', timeDocument, true);
  addEventListener('change', timeDocument, true);

  let typed = '';
  const timeEdit = async ({ key, timeStamp }: KeyboardEvent) => {
    if (!/^\d$/.test(key)) return void (typed = '');
    const digits = (typed += key);
    const isShown = () => document.querySelector('.simplified')?.textContent?.includes(digits) ?? false;
    await waitForMutation('.simplified', () => isShown() && !has('.simplified .pending'));
    probe.edits.push(await measureUntilPaint(timeStamp));
  };
  addEventListener('keydown', timeEdit, true);

  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries()) {
      if (startTime > inputTime) probe.longTasks.push(duration / 1000);
    }
  }).observe({ type: 'longtask' });
}
