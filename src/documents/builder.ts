import type { Block, Document, FormatName, Run } from './model.ts';

/** A run before it has a position in `Document.text`. */
export type RunContent = Omit<Run, 'start' | 'end'> & { text: string };
export type BlockAttributes = Omit<Block, 'start' | 'end' | 'runs'>;

const CELL_SEPARATOR = '\t';
const LIST_INDENT = '  ';

function getSeparator(previous: Block | undefined, { kind, cell }: BlockAttributes): string {
  if (!previous) return '';
  if (cell && previous.cell?.tableIndex === cell.tableIndex) {
    if (previous.cell.row !== cell.row) return `\n${CELL_SEPARATOR.repeat(cell.column)}`;
    return CELL_SEPARATOR.repeat(Math.max(cell.column - previous.cell.column, 0)) || ' ';
  }
  const isSameList = kind === 'list-item' && previous.kind === 'list-item';
  return (isSameList ? '\n' : '\n\n') + CELL_SEPARATOR.repeat(cell?.column ?? 0);
}

/** Lays out the blocks of an HTML, Word or PDF file as plain text, with table columns separated by tabs. */
export class DocumentBuilder {
  private text = '';
  private readonly blocks: Block[] = [];

  constructor(private readonly format: FormatName) {}

  /** Appends a block, unless `contents` is blank. A list item gets the `leadInIndex` of its list. */
  addBlock(attributes: BlockAttributes, contents: readonly RunContent[]): void {
    if (contents.every(({ text }) => text.trim() === '')) return;
    const { kind, level = 0, marker, cell } = attributes;
    this.text += getSeparator(this.blocks.at(-1), attributes);
    if (kind === 'list-item' && !cell) this.text += LIST_INDENT.repeat(level);
    if (marker) this.text += `${marker} `;
    const start = this.text.length;
    const runs = contents
      .filter(({ text }) => text !== '')
      .map(({ text, ...run }): Run => ({ ...run, start: this.text.length, end: (this.text += text).length }));
    const leadInIndex = kind === 'list-item' ? findLeadInIndex(this.blocks, level) : undefined;
    this.blocks.push({ leadInIndex, ...attributes, start, end: this.text.length, runs });
  }

  build(): Document {
    return { format: this.format, text: this.text, blocks: this.blocks };
  }
}

/** Returns the index of the block that introduces a list item of depth `level` that follows `blocks`. */
export function findLeadInIndex(blocks: readonly Block[], level: number): number | undefined {
  let index: number | undefined = blocks.length - 1;
  const isInList = (block?: Block) => block?.kind === 'list-item' || block?.leadInIndex !== undefined;
  while (index !== undefined && isInList(blocks[index]) && (blocks[index].level ?? 0) >= level)
    index = blocks[index].leadInIndex;
  return index === -1 ? undefined : index;
}
