import { findLines } from '../../text/sentences.ts';
import { shiftSpan, type Span } from '../../text/span.ts';
import { fillWithCopies } from '../../text/pieces.ts';
import { findLeadInIndex } from '../builder.ts';
import { GenerationCache } from '../generation-cache.ts';
import type { Block, CellPosition, Document, Run } from '../model.ts';
import type { LinkDefinitions } from './inline-elements.ts';
import { readInlineRuns } from './inline-runs.ts';
import { findLeaves, type Leaf } from './leaves.ts';
import { lockLinkedHeadings } from './linked-headings.ts';
import { ListNesting } from './list-nesting.ts';
import { readParagraph, type ParagraphPart } from './paragraph.ts';
import { FRONT_MATTER, normalizeSource, type TextFormatName } from './parsers.ts';

const TASK_BOX = /^\[([ x])\][ \t]+/i;

/** The page parses its text after every key, so paragraphs are cached by content. */
let paragraphCache = new GenerationCache<ParagraphPart[]>();
let paragraphCacheScope = '';

/** Several times faster than `shiftSpan`, whose object spread would dominate a cached parse. */
const shiftRun = ({ start, end, role, styles, href, visibleText }: Run, offset: number): Run => ({
  start: start + offset,
  end: end + offset,
  role,
  styles,
  href,
  visibleText,
});

function createCodeBlock(spans: Span[]): Block {
  const [start, end] = [spans[0].start, spans[spans.length - 1].end];
  const lines = spans.map((span) => ({ ...shiftSpan(span, -start), text: '' }));
  const runs = fillWithCopies(end - start, lines).map((piece): Run => ({
    start: start + piece.start,
    end: start + piece.end,
    ...(piece.text === undefined ? { role: 'markup' } : { role: 'locked', styles: ['code'] }),
  }));
  return { kind: 'code', start, end, runs };
}

class TextReader {
  readonly blocks: Block[] = [];
  private readonly nesting = new ListNesting();

  constructor(
    private readonly source: string,
    private readonly normalized: string,
    private readonly format: TextFormatName,
    private readonly definitions: LinkDefinitions,
    private tableCount: number,
  ) {}

  readLeaf(leaf: Leaf): void {
    let { start, marker } = leaf;
    const { kind, depth, cell, codeSpans, headingLevel } = leaf;
    if (marker) this.nesting.addItem(marker, depth, this.followsColon());
    else if (depth > 0) this.nesting.returnTo(depth);
    if (codeSpans) return this.addCode(codeSpans, depth);

    const taskBox = marker && TASK_BOX.exec(this.normalized.slice(start, leaf.end));
    if (taskBox) [start, marker] = [start + taskBox[0].length, taskBox[1] === ' ' ? '☐' : '☒'];
    const parts = this.readParts(leaf, start);
    let pipeCell: CellPosition | undefined;
    for (const [index, part] of parts.entries()) {
      const itemMarker = index === 0 ? marker : undefined;
      pipeCell = part.column === undefined ? undefined : this.getNextCell(pipeCell, part.column);
      const block: Block = {
        kind: 'paragraph',
        start: start + part.start,
        end: start + part.end,
        runs: part.runs.map((run) => shiftRun(run, start)),
        level: undefined,
        marker: `${itemMarker ?? ''} ${part.marker}`.trim() || undefined,
        leadInIndex: undefined,
        cell: cell ?? pipeCell,
      };
      if (kind === 'heading' && index === parts.length - 1) {
        block.kind = kind;
        block.level = headingLevel;
      } else if (!block.cell && (part.marker || depth > 0)) {
        if (part.marker && !itemMarker) this.nesting.addItem(part.marker, undefined, false);
        block.kind = 'list-item';
        block.level = this.nesting.level;
        block.leadInIndex = findLeadInIndex(this.blocks, block.level);
      }
      if (block.kind !== 'list-item' && depth === 0) this.nesting.close();
      this.blocks.push(block);
    }
  }

  private followsColon(): boolean {
    return this.source[(this.blocks.at(-1)?.end ?? 0) - 1] === ':';
  }

  private getNextCell(previous: CellPosition | undefined, column: number): CellPosition {
    const row = previous ? previous.row + (column <= previous.column ? 1 : 0) : 0;
    const tableIndex = previous?.tableIndex ?? this.tableCount++;
    return { tableIndex, row, column, rowSpan: 1, columnSpan: 1, isHeader: false };
  }

  private addCode(spans: Span[], depth: number): void {
    if (spans.length === 0) return;
    const { level } = this.nesting;
    const position = depth > 0 && { level, leadInIndex: findLeadInIndex(this.blocks, level) };
    this.blocks.push({ ...createCodeBlock(spans), ...position });
  }

  private readParts({ kind, end, cell }: Leaf, start: number): ParagraphPart[] {
    const { format, definitions } = this;
    const source = this.source.slice(start, end);
    const normalized = this.normalized.slice(start, end);
    if (kind !== 'html' && !cell)
      return paragraphCache.get(source, () => readParagraph(source, normalized, format, definitions));
    // Raw HTML is never edited.
    const runs = readInlineRuns(normalized, format, definitions).map((run): Run =>
      kind === 'html' && run.role === 'prose' ? { ...run, role: 'locked' } : run,
    );
    return [{ start: 0, end: end - start, marker: '', runs }];
  }
}

/** Parses plain text or Markdown, in linear time. `Document.text` is `source`. */
export function parseText(source: string, format: TextFormatName = 'text'): Document {
  const normalized = normalizeSource(source, format);
  const { leaves, definitions, tableCount } = findLeaves(normalized, format);
  const scope = JSON.stringify([format, ...definitions]);
  if (scope !== paragraphCacheScope) [paragraphCache, paragraphCacheScope] = [new GenerationCache(), scope];
  paragraphCache.startPass();

  const reader = new TextReader(source, normalized, format, definitions, tableCount);
  const frontMatter = FRONT_MATTER.exec(source)?.[0];
  if (frontMatter)
    reader.blocks.push(createCodeBlock([{ start: source.search(/[-+]/), end: frontMatter.length }]));
  for (const leaf of leaves) reader.readLeaf(leaf);
  const document = { format, text: source, blocks: reader.blocks };
  lockLinkedHeadings(document, definitions.values());
  return document;
}

/** Parses `source` with each line that is not blank as one block. */
export function parseLines(source: string, format: TextFormatName = 'text'): Document {
  const blocks = findLines(source).map(({ start, end }): Block => {
    const runs = readInlineRuns(source.slice(start, end), format).map((run) => shiftSpan(run, start));
    return { kind: 'paragraph', start, end, runs };
  });
  return { format, text: source, blocks };
}
