import type { SegmentedDocument } from '../../../browser/segmented-document.ts';
import type { TextEdit } from '../../../documents/model.ts';
import type { AnnotatedSentence } from '../../../engine/explanations.ts';
import type { GlossPlacement } from '../../stores/preferences.ts';
import type { OpenedFile } from '../../stores/opened-file.ts';
import type { Result } from '../../stores/results.ts';
import type { Glossary } from './write/glossary.ts';

/** A fully simplified document, with the reader's choices applied. */
export interface ExportDocument {
  document: SegmentedDocument;
  /** By sentence index. */
  results: readonly Result[];
  /** The changes of all sentences, in the offsets of `document`. */
  edits: readonly TextEdit[];
  file: OpenedFile | undefined;
  glossary: Glossary;
  /** If `inline`, the glosses are already in `results` and `edits`. */
  glossPlacement: GlossPlacement;
}

/** Skips each sentence that has no result. */
export const getAnnotatedSentences = ({
  document,
  results,
}: {
  document: SegmentedDocument;
  results: readonly (Result | undefined)[];
}): AnnotatedSentence[] =>
  results.flatMap((result, index) =>
    result
      ? {
          start: document.starts[index],
          source: document.sources[index],
          pieces: result.wording.pieces,
          annotations: result.analysis.annotations,
        }
      : [],
  );

/** The entries to add after the text. */
export const getAppendedGlossary = ({ glossary, glossPlacement }: ExportDocument): Glossary =>
  glossPlacement === 'glossary' ? glossary : [];
