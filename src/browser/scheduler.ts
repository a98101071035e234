import type { TextFormatName } from '../documents/markdown/parsers.ts';
import type { Document } from '../documents/model.ts';
import { range } from 'd3-array';
import type { Analysis } from '../engine/engine.ts';
import type { SimplifyOptions } from '../engine/options.ts';
import { SYSTEMS, type SystemName } from '../systems/registry.ts';
import type { Span } from '../text/span.ts';
import { findReview, getReviewKey, type DocumentResults } from './document-results.ts';
import type { PageEngine } from './page-engine.ts';
import {
  createSegmentedDocument,
  EMPTY_DOCUMENT,
  findSentenceIndex,
  findSentenceIndexes,
} from './segmented-document.ts';
import { SystemLoader } from './system-loader.ts';

const BATCH_SIZE = 100;
/** The minimum interval between publications of results for sentences outside the viewport. */
const PUBLISH_INTERVAL_MS = 250;
/** How many results of deleted sentences stay cached, for undo. */
const MAX_UNUSED_RESULTS = 500;
/** Up to this many new sentences, as after an edit, skip the rules pass once the context model has loaded. */
const MAX_DIRECT_SENTENCES = 3;

/** `rules` analyses the sentences that have no analysis, and `context` those that have no final one. */
type Pass = 'rules' | 'context';

export type EngineStatus =
  { name: 'loading'; progress: number } | { name: 'ready' } | { name: 'failed'; error: unknown };

export interface SchedulerInput {
  text: string;
  /** The format to parse `text` in, or the document that it is the text of. Default: plain text. */
  structure?: TextFormatName | Document;
  /** The context pass runs only if `rulesOnly` is false. */
  options: SimplifyOptions & { system: SystemName };
  /** The sentence at `selectedOffset` is analysed first, with those in `viewport`. */
  selectedOffset: number;
  viewport: Span;
  /** Whether to skip the sentences outside the viewport. */
  isPaused: boolean;
}

export interface SchedulerHost {
  getInput(): SchedulerInput;
  /** The user's own wordings of analysed sentences, which need reviews. */
  getCustomWordings(
    analyses: ReadonlyMap<string, Analysis>,
  ): Iterable<{ source: string; analysis: Analysis; output: string }>;
  onResults(results: DocumentResults): void;
  onStatus(status: EngineStatus): void;
  /** The status of the context model. Its failure leaves the provisional results in use. */
  onContextStatus(status: EngineStatus): void;
  /** Called after each batch of analyses and after each load, unless a model is still to be downloaded. */
  onWorkDone(): void;
}

/**
 * Keeps `DocumentResults` in sync with the host's input. It sends the engine one short job at a time and reads the
 * input again before each, so stale work is never requested and needs no cancellation.
 *
 * A system with a context model runs in two passes: rules give provisional results, which the context pass replaces.
 */
export class Scheduler {
  private results: DocumentResults = { document: EMPTY_DOCUMENT, analyses: new Map(), reviews: new Map() };
  /** Identifies the options that `results` were computed with. */
  private optionsKey: string | undefined;
  /** Whether `results` were precomputed, and so are to be replaced once the system has loaded. */
  private isPlaceholder = false;
  /** By pass: no sentence before this index is pending. */
  private cursors: Record<Pass, number> = { rules: 0, context: 0 };
  /** The `structure` that `results.document` was segmented with. */
  private structure: SchedulerInput['structure'];
  private isRunning = false;
  private hasFailed = false;
  private hasContextFailed = false;
  /** Whether to replace the worker before the next job. */
  private needsRestart = false;
  private lastPublishTime = 0;
  private readonly loader: SystemLoader;
  private readonly contextLoader: SystemLoader;

  constructor(
    private readonly engine: PageEngine,
    private readonly host: SchedulerHost,
  ) {
    this.loader = new SystemLoader(engine, true, {
      onProgress: (progress) => host.onStatus({ name: 'loading', progress }),
      onError: (error) => this.handleError(error),
      onLoad: () => {
        if (this.isPlaceholder && !this.usesContext()) this.clearResults();
        host.onStatus({ name: 'ready' });
        void this.update().then(() => this.reportWorkDone());
      },
    });
    const settleContext = (status: EngineStatus) => {
      this.hasContextFailed = status.name === 'failed';
      host.onContextStatus(status);
      void this.update().then(() => this.reportWorkDone());
    };
    this.contextLoader = new SystemLoader(engine, false, {
      onProgress: (progress) => host.onContextStatus({ name: 'loading', progress }),
      onError: (error) => settleContext({ name: 'failed', error }),
      onLoad: () => settleContext({ name: 'ready' }),
    });
  }

  /** Publishes precomputed `results` for the current input, to show until final ones replace them. */
  setPlaceholder(results: DocumentResults): void {
    const isProvisional = this.usesContext();
    const entries = Array.from(
      results.analyses,
      ([key, analysis]) => [key, { ...analysis, isProvisional }] as const,
    );
    this.results = { ...results, analyses: new Map(entries) };
    this.optionsKey = JSON.stringify(this.host.getInput().options);
    this.isPlaceholder = true;
    this.publishResults();
  }

  /** Call after any change to the input or the custom wordings. */
  async update(): Promise<void> {
    const optionsKey = JSON.stringify(this.host.getInput().options);
    if (optionsKey !== this.optionsKey) {
      this.optionsKey = optionsKey;
      this.clearResults();
      this.publishResults();
    }
    if (this.isRunning) return;
    this.isRunning = true;
    try {
      let jobCount = 0;
      for (let job; (job = this.startNextJob()); jobCount++) await job;
      if (jobCount > 0) this.publishResults();
    } catch (error) {
      this.handleError(error);
    }
    this.isRunning = false;
  }

  /** After a failure, starts again in a new worker, since a worker caches a failed dynamic import. */
  retry(): void {
    if (!this.hasFailed && !this.hasContextFailed) return;
    this.hasFailed = this.hasContextFailed = false;
    this.needsRestart = true;
    this.host.onContextStatus({ name: 'loading', progress: 0 });
    void this.update();
  }

  /** Call when the stored model of the `trained` system has been replaced or deleted. */
  reloadUserModel(): void {
    // A failed worker holds no model.
    this.engine.unloadUserModel().catch(() => undefined);
    if (this.host.getInput().options.system !== 'trained') return;
    this.loader.reset();
    this.optionsKey = undefined;
    this.hasFailed = false;
    void this.update();
  }

  publishResults(): void {
    this.host.onResults({ ...this.results });
    this.lastPublishTime = performance.now();
  }

  private startNextJob(): Promise<void> | undefined {
    if (this.hasFailed) return void (this.dropStaleDocument() && this.publishResults());
    if (this.needsRestart) this.restartWorker();
    const { text, structure, options } = this.host.getInput();
    const isLoaded = this.loader.ensureLoaded(options);
    if (text !== this.results.document.text || structure !== this.structure)
      return this.segmentText(text, structure);
    if (!isLoaded) return undefined;
    const viewportJob = this.analyseViewport('rules') ?? this.reviewCustomWording();
    if (viewportJob) return viewportJob;
    // The download starts only now, so that it does not compete with the first result.
    if (!this.usesContext() || !this.contextLoader.ensureLoaded(options))
      return this.analyseNextBatch('rules');
    return (
      this.analyseViewport('context') ?? this.analyseNextBatch('rules') ?? this.analyseNextBatch('context')
    );
  }

  private usesContext(): boolean {
    const { system, rulesOnly } = this.host.getInput().options;
    return rulesOnly === false && SYSTEMS[system].contextModels !== undefined;
  }

  private isContextLoaded(): boolean {
    return this.contextLoader.isLoaded(this.host.getInput().options.system);
  }

  private reportWorkDone(): void {
    if (!this.usesContext() || this.isContextLoaded() || this.hasContextFailed) this.host.onWorkDone();
  }

  private restartWorker(): void {
    this.needsRestart = false;
    this.loader.reset();
    this.contextLoader.reset();
    void this.engine.dispose();
  }

  /** Replaces the maps, so that a job in progress writes its stale results to unused ones. */
  private clearResults(): void {
    this.results = { document: this.results.document, analyses: new Map(), reviews: new Map() };
    this.isPlaceholder = false;
    this.cursors = { rules: 0, context: 0 };
  }

  /** After a failure the new text cannot be segmented, so the previous text's results must not be shown. */
  private dropStaleDocument(): boolean {
    const { document } = this.results;
    const isStale = document !== EMPTY_DOCUMENT && document.text !== this.host.getInput().text;
    if (isStale) this.results.document = EMPTY_DOCUMENT;
    return isStale;
  }

  private async segmentText(text: string, structure: SchedulerInput['structure']): Promise<void> {
    const isDocument = typeof structure === 'object';
    const outline = await (isDocument
      ? this.engine.computeOutline(structure)
      : this.engine.computeOutline(text, { format: structure }));
    const format = isDocument ? structure.format : structure;
    this.results.document = createSegmentedDocument(text, outline, this.results.document.sources, format);
    this.structure = structure;
    this.cursors = { rules: 0, context: 0 };
    this.evictUnusedResults();
    // Publishing only with the first analyses keeps an edited sentence from flickering to its source text.
    const isLoaded = !this.hasFailed && this.loader.ensureLoaded(this.host.getInput().options);
    await ((isLoaded && this.analyseViewport('rules')) || this.publishResults());
  }

  private evictUnusedResults(): void {
    const { document, analyses, reviews } = this.results;
    if (document.sources.length > 0 && analyses.size < document.sources.length + MAX_UNUSED_RESULTS) return;
    const usedKeys = new Set(document.keys);
    for (const key of analyses.keys()) if (!usedKeys.has(key)) analyses.delete(key);
    reviews.clear();
  }

  private analyseViewport(pass: Pass): Promise<void> | undefined {
    const { selectedOffset, viewport } = this.host.getInput();
    const { document } = this.results;
    const indexes = [findSentenceIndex(document, selectedOffset), ...findSentenceIndexes(document, viewport)];
    return this.analysePending(pass, indexes, 0);
  }

  private analyseNextBatch(pass: Pass): Promise<void> | undefined {
    if (this.host.getInput().isPaused) return undefined;
    const { cursors } = this;
    while (cursors[pass] < this.results.document.keys.length && !this.isPending(pass, cursors[pass]))
      cursors[pass]++;
    return this.analysePending(pass, range(cursors[pass], cursors[pass] + BATCH_SIZE), PUBLISH_INTERVAL_MS);
  }

  private isPending(pass: Pass, index: number): boolean {
    const { analyses, document } = this.results;
    const analysis = analyses.get(document.keys[index]);
    return analysis ? pass === 'context' && analysis.isProvisional === true : index < document.keys.length;
  }

  /** Starts a job for those of the sentences at `indexes` that are pending in `pass`, if there are any. */
  private analysePending(
    pass: Pass,
    indexes: number[],
    publishIntervalMs: number,
  ): Promise<void> | undefined {
    const { analyses, document } = this.results;
    const { keys, sources, contexts } = document;
    const indexByKey = new Map(
      indexes.filter((index) => this.isPending(pass, index)).map((index) => [keys[index], index]),
    );
    const pending = [...indexByKey.values()];
    if (pending.length === 0) return undefined;
    const isDirect = pending.length <= MAX_DIRECT_SENTENCES && this.isContextLoaded();
    const isProvisional = pass === 'rules' && !isDirect && this.usesContext();
    const { options } = this.host.getInput();
    const job = this.engine.analyseSentences(
      pending.map((index) => sources[index]),
      isProvisional ? { ...options, rulesOnly: true } : options,
      pending.map((index) => contexts[index]),
    );
    return job.then((batch) => {
      batch.forEach((analysis, batchIndex) =>
        analyses.set(keys[pending[batchIndex]], { ...analysis, isProvisional }),
      );
      if (performance.now() - this.lastPublishTime >= publishIntervalMs) this.publishResults();
      this.reportWorkDone();
    });
  }

  private reviewCustomWording(): Promise<void> | undefined {
    const { analyses, reviews } = this.results;
    for (const { source, analysis, output } of this.host.getCustomWordings(analyses)) {
      if (findReview(reviews, source, analysis, output)) continue;
      return this.engine.reviewWording(source, output, this.host.getInput().options).then((review) => {
        reviews.set(getReviewKey(source, output), review);
        this.publishResults();
      });
    }
    return undefined;
  }

  private handleError(error: unknown): void {
    this.hasFailed = true;
    this.loader.reset();
    this.contextLoader.reset();
    this.dropStaleDocument();
    this.publishResults();
    this.host.onStatus({ name: 'failed', error });
  }
}
