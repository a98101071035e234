import { MAX_CHARACTERS } from '../../documents/limits.ts';
import { callEngine, type LoadedOptions } from '../engine-api.ts';
import { Overlay } from './overlay.ts';
import { PageModel, type PageSentence, type PlanCache } from './page-model.ts';
import { PageWatcher } from './page-watcher.ts';
import { readPage } from './read-page.ts';
import { captureScope } from './scope.ts';
import { planSentence } from './sentence-plan.ts';
import { formatSummary, STATUS_MESSAGES } from './status-text.ts';
import { TextPatcher, type Mark } from './text-patcher.ts';

/** The engine analyses as many of these as fit in one time slice. */
const MAX_BATCH_SENTENCES = 40;
/** How many plans are kept for sentences that have left the page, in case they return. */
const MAX_UNUSED_PLANS = 5000;

/** Keeps the page simplified, through any re-rendering, from construction until `restore`. */
export class PageSession {
  isActive = true;
  private readonly scope = captureScope();
  private readonly patcher = new TextPatcher();
  private readonly overlay = new Overlay({
    listMarks: () => this.listMarks(),
    onCurrentMarkChange: (mark) => this.patcher.setCurrentMark(mark),
    onRestore: () => this.restore(),
  });
  private readonly watcher = new PageWatcher(() => {
    this.isScanDue = true;
    void this.processPage();
  });
  private readonly plans: PlanCache = new Map();
  private loadedOptions: LoadedOptions | undefined;
  private model: PageModel | undefined;
  /** The sentences to analyse, in order of priority. It is rebuilt after a scan or a scroll. */
  private queue: PageSentence[] | undefined;
  private isScanDue = true;
  private isProcessing = false;

  constructor() {
    addEventListener('scroll', this.invalidateQueue, { capture: true, passive: true });
    this.overlay.setStatus(STATUS_MESSAGES.working, 0);
    void this.processPage();
  }

  restore(): void {
    this.isActive = false;
    removeEventListener('scroll', this.invalidateQueue, { capture: true });
    this.watcher.dispose();
    this.overlay.dispose();
    this.patcher.dispose();
  }

  private readonly invalidateQueue = () => void (this.queue = undefined);

  private listMarks(): Mark[] {
    return this.model?.text.nodes.flatMap(({ node }) => this.patcher.getMarks(node)) ?? [];
  }

  private async processPage(): Promise<void> {
    if (this.isProcessing) return;
    this.isProcessing = true;
    try {
      const { options, isFallback } = (this.loadedOptions ??= await callEngine('loadOptions'));
      while (this.isActive) {
        if (this.isScanDue) await this.scanPage();
        const { model, plans } = this;
        if (!this.isActive) break;
        if (!model) return this.overlay.setStatus(STATUS_MESSAGES.tooLong);
        const queue = (this.queue ??= model.listPending(plans));
        if (queue.length > 0) await this.analyseBatch(model, queue, options);
        else if (!this.isScanDue) {
          const counts = { ...model.countNotes(plans), sentenceCount: model.sentences.length };
          return this.overlay.setStatus(
            formatSummary(counts, { isSelection: this.scope.isSelection, isFallback }),
          );
        }
      }
    } catch (error) {
      console.error(error);
      this.overlay.setStatus(STATUS_MESSAGES.failed);
    } finally {
      this.isProcessing = false;
    }
  }

  /** Reads the page again, and applies the cached plans. Leaves `model` undefined if the text is over the limit. */
  private async scanPage(): Promise<void> {
    this.isScanDue = false;
    const startTime = performance.now();
    const text = readPage(this.scope, (node) => this.patcher.getSource(node));
    for (const root of text.shadowRoots) this.watcher.observe(root);
    if (text.document.text.length > MAX_CHARACTERS) return void (this.model = undefined);
    const outline = await callEngine('computeOutline', text.document);
    if (!this.isActive) return;
    const model = (this.model = new PageModel(text, outline, this.scope));
    this.invalidateQueue();
    if (this.plans.size > model.sentences.length + MAX_UNUSED_PLANS) {
      const usedKeys = new Set(model.sentences.map(({ key }) => key));
      for (const key of this.plans.keys()) if (!usedKeys.has(key)) this.plans.delete(key);
    }
    this.watcher.runUnobserved(() => {
      model.renderAll(this.plans, this.patcher);
      this.overlay.refresh();
    });
    this.watcher.scanDurationMs = performance.now() - startTime;
  }

  /** Analyses and renders a prefix of `queue`, which is removed from it. */
  private async analyseBatch(
    model: PageModel,
    queue: PageSentence[],
    options: LoadedOptions['options'],
  ): Promise<void> {
    const batch = queue.slice(0, MAX_BATCH_SENTENCES);
    if (queue.length > MAX_BATCH_SENTENCES)
      this.overlay.setStatus(STATUS_MESSAGES.working, 1 - queue.length / model.sentences.length);
    const analyses = await callEngine(
      'analyseSentences',
      batch.map(({ source }) => source),
      options,
      batch.map(({ context }) => context),
    );
    if (!this.isActive) return;
    for (const [index, analysis] of analyses.entries()) {
      const { key, source } = batch[index];
      if (!this.plans.has(key)) this.plans.set(key, planSentence(source, analysis));
    }
    queue.splice(0, analyses.length);
    // An identical sentence elsewhere now has a plan too, and a rebuilt queue would omit it.
    const keys = new Set(batch.slice(0, analyses.length).map(({ key }) => key));
    const blockIndexes = new Set(
      model.sentences.filter(({ key }) => keys.has(key)).map(({ blockIndex }) => blockIndex),
    );
    this.watcher.runUnobserved(() => {
      for (const blockIndex of blockIndexes) model.renderBlock(blockIndex, this.plans, this.patcher);
    });
  }
}
