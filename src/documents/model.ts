import type { Span } from '../text/span.ts';

export type FormatName = 'text' | 'markdown' | 'html' | 'docx' | 'pdf';

export type OutputFormatName = Exclude<FormatName, 'pdf'>;

/** A range of characters in the source file. */
export interface SourceRange extends Span {
  /** The entry of a package file that holds the range, such as `word/footnotes.xml`. */
  part?: string;
}

/**
 * - `prose` may be edited.
 * - `locked` is visible but never edited: code, placeholders, equations, field results, generated numbers.
 * - `markup` is syntax that a reader does not see, such as `**`. Only text and Markdown have such runs.
 */
export type RunRole = 'prose' | 'locked' | 'markup';

export type RunStyle = 'bold' | 'italic' | 'link' | 'code';

/** A span of `Document.text` with one role and one style. */
export interface Run extends Span {
  role: RunRole;
  styles?: RunStyle[];
  /** Identifies formatting that `styles` does not name. No edit spans two runs with different keys. */
  styleKey?: string;
  /** The destination of a link. */
  href?: string;
  /** In text and Markdown, what a reader sees if that is not the span itself, such as `&` for `&amp;`. */
  visibleText?: string;
  /** Absent for generated text, and in formats whose `Document.text` is the source itself. */
  source?: SourceRange;
}

/** The zero-based grid position of a table cell, after row and column spans are resolved. */
export interface CellPosition {
  tableIndex: number;
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  isHeader: boolean;
}

export type BlockKind = 'heading' | 'paragraph' | 'list-item' | 'note' | 'code';

/** A span of `Document.text` that no sentence crosses. It excludes the block's marker, and `runs` tile it. */
export interface Block extends Span {
  kind: BlockKind;
  runs: Run[];
  /** A heading's level from 1, or a list item's nesting depth from 0. */
  level?: number;
  /** The bullet, number or note label that a reader sees before the block. */
  marker?: string;
  /** For a list item, the index of the block that introduces its list. */
  leadInIndex?: number;
  /** Whether a page break precedes the block in a new Word file. No reader sets it. */
  startsPage?: boolean;
  /** Present if the block is in a table cell. A cell may hold several blocks. */
  cell?: CellPosition;
}

export interface Document {
  format: FormatName;
  /** The decoded source for text and Markdown; for other formats, the visible text laid out as plain text. */
  text: string;
  /** In reading order, without overlap. */
  blocks: Block[];
}

/** Replaces a span of `Document.text`. An empty span inserts, and an empty `text` deletes. */
export interface TextEdit extends Span {
  text: string;
  /** Set if the user typed `text` as source, so that Markdown output neither escapes it nor lays it out. */
  isVerbatim?: true;
}

export interface WriteOptions {
  /** Whether edits are written as tracked changes, in formats that have them. Default: true. */
  trackChanges?: boolean;
}

/** The reader and writer of one file format. */
export interface DocumentFormat {
  read(bytes: Uint8Array): Promise<Document>;
  /**
   * Returns `source` with only `edits` applied. `document` is the result of `read(source)`, and `edits` are
   * sorted and do not overlap. Absent for read-only formats.
   */
  write?(
    source: Uint8Array,
    document: Document,
    edits: readonly TextEdit[],
    options?: WriteOptions,
  ): Promise<Uint8Array>;
}
