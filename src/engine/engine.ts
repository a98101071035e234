import type { Document } from '../documents/model.ts';
import type { SourceContext } from '../documents/sentences/context.ts';
import type { Simplification } from '../systems/simplifier.ts';
import type { CheckReport, SentenceCheck, SentenceToCheck } from './checks/findings.ts';
import type { CheckOptions, DocumentOptions, SimplifyOptions } from './options.ts';
import type { Outline } from './outline.ts';
import type { Review } from './review.ts';
import type { DocumentResult, SentenceOutcome } from './simplify-document.ts';

/**
 * The entry point to simplification.
 *
 * ```ts
 * const engine = await createEngine();
 * const { output, sentences } = await engine.simplify('Sign it prior to the meeting.', { level: 'light' });
 * await engine.dispose();
 * ```
 *
 * `LocalEngine` runs on the calling thread, and `WorkerEngine` forwards each call to a `LocalEngine` in a Web Worker.
 * Models load on first use and stay cached. No result depends on an earlier call. An invalid argument rejects with a
 * `TypeError` that names the parameter and its value.
 */
export interface Engine {
  /** Loads `options.system` ahead of its first use, with the context model unless `options.rulesOnly` is set. */
  loadSystem(options?: SimplifyOptions): Promise<void>;

  /** Simplifies each sentence of a text, or of a `Document` from `readDocument`. All unedited text is preserved byte for byte. */
  simplify(input: string | Document, options?: DocumentOptions): Promise<DocumentResult>;

  /** Returns the n-best list for `sentence`, without segmenting it. With no `context`, it is read as pasted text. */
  simplifySentence(
    sentence: string,
    options?: SimplifyOptions,
    context?: SourceContext,
  ): Promise<Simplification>;

  /** Segments `input` into blocks, sentences and display rows. Loads no model. */
  computeOutline(input: string | Document, options?: Pick<DocumentOptions, 'format'>): Promise<Outline>;

  /**
   * Simplifies and reviews the prefix of `sentences` that fits in one time slice, and at least one sentence.
   * `contexts` is parallel to `sentences`. Interactive callers repeat the call with the remainder.
   */
  analyseSentences(
    sentences: readonly string[],
    options?: SimplifyOptions,
    contexts?: readonly (SourceContext | undefined)[],
  ): Promise<Analysis[]>;

  /** Reviews `output` as a wording of `sentence`, with rules only. For a research system it also reports changed facts. */
  reviewWording(sentence: string, output: string, options?: SimplifyOptions): Promise<Review>;

  /** Reports what is hard in `input` for `options.target`, with suggestions, safe fixes and a verdict for each check. */
  check(input: string | Document, options?: CheckOptions): Promise<CheckReport>;

  /** Runs every check on sentences whose hard words are already known. `buildReport` combines the results. */
  checkSentences(sentences: readonly SentenceToCheck[], options?: SimplifyOptions): Promise<SentenceCheck[]>;

  /** Releases the models and terminates any worker, whose pending calls reject. A later call loads them again. */
  dispose(): Promise<void>;
}

export interface Analysis extends SentenceOutcome {
  /** The review of `candidates[chosen]`. Its hard words are the spans of `annotations` that have a gloss or are rare. */
  review: Review;
}
