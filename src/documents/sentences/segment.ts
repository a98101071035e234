import { splitSentences } from '../../text/sentences.ts';
import { findOverlapping, type Span } from '../../text/span.ts';
import { isTextFormat } from '../formats.ts';
import { GenerationCache } from '../generation-cache.ts';
import type { Block, Document } from '../model.ts';
import { buildContext, isUnbreakable, sliceContext, type SourceContext } from './context.ts';
import { splitOversizedSentence } from './cuts.ts';
import { VisibleText } from './visible-text.ts';

/** A span of `Document.text` to simplify as a unit. */
export interface DocumentSentence extends Span {
  blockIndex: number;
  context: SourceContext;
}

interface BlockSentence extends Span {
  context: SourceContext;
  visibleText: string;
  /** Whether it opens its block or follows a forced line break. */
  opensLine: boolean;
}

const MAX_GAP_LENGTH = 100;
const MAX_LEAD_IN_LENGTH = 1000;
/** A forced line break ends a sentence unless a lower-case word continues it. */
const LINE_BREAK = /(?<=:[^\S\n]?)\n|\n(?![^\S\n]?\p{Ll})/gu;
/** A line that has no marker in the document's structure, but reads as a list item. */
const UNMARKED_ITEM = /^(?:[^\p{Lu}"“‘']|\p{Lu}[.)]\s)/u;

const sentenceCache = new GenerationCache<Span[]>();

/** Returns the sentences of `text`, with no boundary inside a `locked` span. */
function findVisibleSentences(text: string, locked: readonly Span[]): (Span & { opensLine: boolean })[] {
  const isLocked = (start: number, end: number) => findOverlapping(locked, { start, end }).length > 0;
  const lineEnds = locked.length > 0 ? [...text.matchAll(LINE_BREAK)].map(({ index }) => index) : [];
  const isForcedBreak = (index: number) =>
    findOverlapping(locked, { start: index, end: index + 1 }).some(
      ({ start, end }) => start === index || end === index + 1,
    );
  const sentences: (Span & { opensLine: boolean })[] = [];
  let lineStart = 0;
  for (const lineEnd of [...lineEnds.filter(isForcedBreak), text.length]) {
    const line = text.slice(lineStart, lineEnd);
    for (const [index, span] of sentenceCache.get(line, () => splitSentences(line)).entries()) {
      const [start, end] = [lineStart + span.start, lineStart + span.end];
      const previous = sentences[sentences.length - 1];
      if (index > 0 && locked.length > 0 && isLocked(start, start)) previous.end = end;
      else sentences.push({ start, end, opensLine: index === 0 });
    }
    lineStart = lineEnd + 1;
  }
  return sentences;
}

function segmentBlock(documentText: string, block: Block, isOneSentence: boolean): BlockSentence[] {
  if (block.kind === 'code') return [];
  const source = documentText.slice(block.start, block.end);
  const context = buildContext(source, block.runs, block.start);
  const visible = new VisibleText(source, context.markup);
  const { text } = visible;
  const locked = context.locked?.map((span) => visible.toVisibleSpan(span)) ?? [];
  const spans = isOneSentence
    ? [{ start: 0, end: text.length, opensLine: false }]
    : findVisibleSentences(text, locked);
  const sentences: BlockSentence[] = [];
  let previousEnd = 0;
  for (const span of spans) {
    for (const part of splitOversizedSentence(text, span)) {
      const start = Math.max(visible.toSourceOffset(part.start, 'before'), previousEnd);
      const end = (previousEnd = visible.toSourceOffset(part.end, 'after'));
      if (start >= end) continue;
      sentences.push({
        start: block.start + start,
        end: block.start + end,
        context: sliceContext(context, { start, end }),
        visibleText: text.slice(part.start, part.end),
        opensLine: span.opensLine,
      });
    }
  }
  return sentences;
}

/** Whether a list could replace the end of `sentence`, and the rest of its block could follow as a paragraph. */
function canEndInList({ format, text, blocks }: Document, blockIndex: number, sentence: Span): boolean {
  const { kind, cell, marker, runs, end } = blocks[blockIndex];
  if (cell || !(kind === 'list-item' || (kind === 'paragraph' && !marker))) return false;
  // The new list would merge with the list that the sentence introduces.
  if (text.slice(sentence.end, Math.min(end, sentence.end + MAX_GAP_LENGTH)).trim() === '')
    return blocks.at(blockIndex + 1)?.leadInIndex !== blockIndex;
  return findOverlapping(runs, { start: sentence.end, end: sentence.end + 1 }).every(
    (run) => run.role === 'prose' && !isUnbreakable(run, isTextFormat(format)),
  );
}

const joinLeadIns = (outer: string | undefined, inner: string) =>
  (outer ? `${outer} ${inner}` : inner).slice(-MAX_LEAD_IN_LENGTH);

/** Splits the blocks of `document` into sentences. If `lines` is set, each block is one sentence. */
export function segmentDocument(document: Document, { lines = false } = {}): DocumentSentence[] {
  const { text, blocks } = document;
  sentenceCache.startPass();
  const sentences: DocumentSentence[] = [];
  /** By block index: the lead-in that the block gives to a list after it. */
  const leadIns: (string | undefined)[] = [];
  /** The last sentence that ended in a colon, while the lines after it read as its items. */
  let colonLeadIn: string | undefined;
  let previous: BlockSentence | undefined;

  for (const [blockIndex, block] of blocks.entries()) {
    const listLeadIn = block.leadInIndex === undefined ? undefined : leadIns[block.leadInIndex];
    leadIns[blockIndex] = block.kind === 'code' ? leadIns[blockIndex - 1] : listLeadIn;
    for (const sentence of segmentBlock(text, block, lines)) {
      const { start, end, context, visibleText, opensLine } = sentence;
      if (opensLine) {
        const opensItem = block.kind === 'list-item' && (previous?.end ?? 0) <= block.start;
        const gap = text.slice(previous?.end ?? 0, start);
        if (opensItem || block.kind === 'heading') colonLeadIn = undefined;
        else if (previous?.visibleText.endsWith(':')) colonLeadIn = previous.visibleText;
        else if (!UNMARKED_ITEM.test(visibleText) && !/^[^\S\n]*\n[^\S\n]*$/.test(gap))
          colonLeadIn = undefined;
      }
      const leadIn = colonLeadIn ? joinLeadIns(listLeadIn, colonLeadIn) : listLeadIn;
      if (leadIn) context.leadIn = leadIn;
      if (lines || !canEndInList(document, blockIndex, sentence)) context.allowsLists = false;
      sentences.push({ start, end, blockIndex, context });
      leadIns[blockIndex] = joinLeadIns(leadIn, visibleText);
      previous = sentence;
    }
  }
  return sentences;
}
