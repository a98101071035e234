import type { Block, Document } from '../documents/model.ts';
import type { SourceContext } from '../documents/sentences/context.ts';
import { findCut, MAX_PART_LENGTH } from '../documents/sentences/cuts.ts';
import { segmentDocument } from '../documents/sentences/segment.ts';
import type { Span } from '../text/span.ts';

/** The segmentation of a text, as arrays of ascending offsets, which clone between threads faster than objects. */
export interface Outline {
  starts: number[];
  ends: number[];
  /** Where each row starts. Rows are paragraphs, or parts of long ones: the units that the page renders. */
  rows: number[];
  /** The line ends that only wrap a paragraph. */
  wraps: number[];
  /** The structure of the text: headings, list items, table cells and their runs. */
  blocks: Block[];
  /** By sentence: the index of its block. */
  blockIndexes: number[];
  /** By sentence: the context to pass with it to `analyseSentences` or `simplifySentence`. */
  contexts: SourceContext[];
}

function findWraps({ text, blocks }: Document): number[] {
  const wraps: number[] = [];
  for (const { runs } of blocks) {
    for (const { start, end, role } of runs) {
      const run = role === 'prose' ? text.slice(start, end) : '';
      for (let offset = -1; (offset = run.indexOf('\n', offset + 1)) >= 0;) wraps.push(start + offset);
    }
  }
  return wraps;
}

function findRows(text: string, sentences: Span[], wraps: Set<number>): number[] {
  const rows = [0];
  const getRowStart = () => rows[rows.length - 1];
  let gapStart = 0;
  for (const { start, end } of [...sentences, { start: text.length, end: text.length }]) {
    // Code and blank lines can run on for pages with no sentence in them.
    for (let offset = gapStart; start - offset > MAX_PART_LENGTH; offset = getRowStart())
      rows.push(findCut(text, offset, [/\n/g]));
    const lineStart = gapStart + text.slice(gapStart, start).lastIndexOf('\n') + 1;
    if (start === text.length) break;
    if (lineStart > Math.max(gapStart, getRowStart()) && !wraps.has(lineStart - 1)) rows.push(lineStart);
    else if (start - getRowStart() > MAX_PART_LENGTH) rows.push(start);
    gapStart = end;
  }
  return rows;
}

export function computeOutline(document: Document): Outline {
  const sentences = segmentDocument(document);
  const wraps = findWraps(document);
  return {
    starts: sentences.map(({ start }) => start),
    ends: sentences.map(({ end }) => end),
    rows: findRows(document.text, sentences, new Set(wraps)),
    wraps,
    blocks: document.blocks,
    blockIndexes: sentences.map(({ blockIndex }) => blockIndex),
    contexts: sentences.map(({ context }) => context),
  };
}
