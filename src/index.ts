import * as v from 'valibot';
import type { Engine } from './engine/engine.ts';
import { LocalEngine } from './engine/local-engine.ts';
import { createOptionsSchema, parseArgument } from './engine/validation.ts';
import { createFileModelSource } from './node/model-files.ts';

export { exportDocument, type ExportOptions } from './documents/export.ts';
export { readDocument } from './documents/registry.ts';
export type { Block, Document, FormatName, OutputFormatName, Run, TextEdit } from './documents/model.ts';
export type { SourceContext } from './documents/sentences/context.ts';
export type { SystemName } from './systems/registry.ts';
export type { Candidate, Level, SentenceContext, Settings, Simplification } from './systems/simplifier.ts';
export type { Change, Piece } from './text/pieces.ts';
export type { Analysis, Engine } from './engine/engine.ts';
export { buildReport } from './engine/checks/report.ts';
export { parseWordList } from './engine/word-list-file.ts';
export type { WordList } from './engine/word-list.ts';
export type {
  CheckName,
  CheckReport,
  Finding,
  SentenceCheck,
  SentenceToCheck,
} from './engine/checks/findings.ts';
export type { CheckOptions, DocumentOptions, SimplifyOptions } from './engine/options.ts';
export type { Gloss, TermSuggestion } from './engine/explanations.ts';
export type { Annotation, Suggestion } from './text/annotations.ts';
export type { Outline } from './engine/outline.ts';
export type { Review } from './engine/review.ts';
export type { DocumentResult, SentenceResult } from './engine/simplify-document.ts';

export interface EngineOptions {
  /** Node only: the path of a model directory or `.plainsay` file to use instead of the shipped models. */
  models?: string;
}

const ENGINE_OPTIONS_SCHEMA = createOptionsSchema({ models: v.string() });

/** Creates an `Engine`. It runs on the calling thread in Node, and in a Web Worker in a browser bundle. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const { models } = parseArgument('options', ENGINE_OPTIONS_SCHEMA, options);
  return new LocalEngine(createFileModelSource(models));
}
