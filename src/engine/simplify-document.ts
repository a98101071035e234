import { sort } from 'd3-array';
import { convertToEdits } from '../documents/edits.ts';
import { layOutLists } from '../documents/list-breaks.ts';
import { getEditedText } from '../documents/markdown/format.ts';
import type { Document, TextEdit } from '../documents/model.ts';
import type { SourceContext } from '../documents/sentences/context.ts';
import { segmentDocument } from '../documents/sentences/segment.ts';
import { simplifySourceSentence } from '../documents/sentences/simplify-sentence.ts';
import { mapSequentially } from '../models/map-sequentially.ts';
import type { Settings, Simplification, Simplifier } from '../systems/simplifier.ts';
import { createUneditedResult } from '../systems/unedited.ts';
import type { Span } from '../text/span.ts';
import {
  createInlineGlossEdits,
  listGlosses,
  listSentenceSuggestions,
  listSuggestions,
  type AnnotatedSentence,
  type Gloss,
  type TermSuggestion,
} from './explanations.ts';

export interface SentenceOutcome extends Simplification {
  /** The system threw on this sentence, so the only candidate is the source. */
  failed?: true;
}

/** `start` and `end` are offsets into the input text, which for a `Document` is its `text`. */
export interface SentenceResult extends Span, SentenceOutcome {
  source: string;
  /** The text of `candidates[chosen]`. */
  output: string;
  /** The explanations of the hard spans that `output` leaves in place. */
  glosses: Gloss[];
  suggestions: TermSuggestion[];
}

export interface DocumentResult {
  /** The input text with `edits` applied. */
  output: string;
  sentences: SentenceResult[];
  /** The changes of all chosen candidates and any inline glosses, in order. */
  edits: TextEdit[];
  /** The name of each value in a candidate's `features`. */
  featureNames: readonly string[];
  /** Why the result is from rules alone, if the context model was requested but could not load. */
  warning?: string;
}

/** Simplifies one sentence of a document. An error is logged, and leaves that sentence unedited. */
export const trySimplifySentence = (
  simplifier: Simplifier,
  sentence: string,
  settings: Settings,
  context: SourceContext,
): Promise<SentenceOutcome> =>
  simplifySourceSentence(simplifier, sentence, settings, context).catch((error: unknown) => {
    console.error(String(error));
    return { ...createUneditedResult(sentence, simplifier.featureNames), failed: true };
  });

export interface SentenceInput {
  source: string;
  context: SourceContext;
}

/** Returns the outcome of each of `inputs`, in the same order. */
export type SentenceRunner = (inputs: readonly SentenceInput[]) => Promise<SentenceOutcome[]>;

export const createSequentialRunner =
  (simplifier: Simplifier, settings: Settings): SentenceRunner =>
  (inputs) =>
    mapSequentially(inputs, ({ source, context }) =>
      trySimplifySentence(simplifier, source, settings, context),
    );

/** Simplifies each sentence of `document`, or each whole block if `lines` is set. */
export async function simplifyDocument(
  simplifier: Simplifier,
  document: Document,
  { settings, lines = false, explain }: { settings: Settings; lines?: boolean; explain?: 'inline' },
  runSentences: SentenceRunner = createSequentialRunner(simplifier, settings),
): Promise<DocumentResult> {
  const annotatedSentences: AnnotatedSentence[] = [];
  const spans = segmentDocument(document, { lines });
  const inputs = spans.map(({ start, end, context }) => ({
    source: document.text.slice(start, end),
    context,
  }));
  const sentences = (await runSentences(inputs)).map((result, index) => {
    const { start, end } = spans[index];
    const { source } = inputs[index];
    const { text: output, pieces } = result.candidates[result.chosen];
    const annotated = { start, source, pieces, annotations: result.annotations };
    annotatedSentences.push(annotated);
    return {
      start,
      end,
      source,
      output,
      ...result,
      glosses: listGlosses(annotated),
      suggestions: [...listSuggestions(annotated), ...listSentenceSuggestions(source, result)],
    };
  });
  const changeEdits = annotatedSentences.flatMap(({ source, pieces, start }) =>
    convertToEdits(source, pieces, start),
  );
  // Lines are independent texts, so each explains its own terms.
  const scopes = lines ? annotatedSentences.map((sentence) => [sentence]) : [annotatedSentences];
  const glossEdits = explain === 'inline' ? scopes.flatMap(createInlineGlossEdits) : [];
  const edits = layOutLists(
    document,
    sentences,
    sort([...glossEdits, ...changeEdits], ({ start }) => start),
  );
  return { output: getEditedText(document, edits), sentences, edits, featureNames: simplifier.featureNames };
}
