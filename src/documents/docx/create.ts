import { findOverlapping } from '../../text/span.ts';
import { getVisibleText } from '../convert/visible-blocks.ts';
import { splitAtBreaks } from '../list-breaks.ts';
import type { Block, CellPosition, Document, Run, RunStyle, TextEdit, WriteOptions } from '../model.ts';
import { NumberingBuilder } from './create-numbering.ts';
import { createPackage, createPartStart, HEADING_SIZES, MAIN_PART } from './create-package.ts';
import { writeDocx } from './write.ts';
import { escapeXml } from './xml.ts';

/** In the order that the schema requires. */
const RUN_PROPERTIES: [RunStyle, string][] = [
  ['code', '<w:rStyle w:val="VerbatimChar"/>'],
  ['bold', '<w:b/>'],
  ['italic', '<w:i/>'],
  ['link', '<w:u w:val="single"/>'],
];
const PARAGRAPH_STYLES = {
  paragraph: 'Normal',
  'list-item': 'ListParagraph',
  note: 'Note',
  code: 'SourceCode',
};
/** The width between the default margins, in twentieths of a point. */
const TEXT_WIDTH = 9000;

const EXTERNAL_URL = /^(?:https?|mailto|tel):/i;

/** Returns `undefined` for an invalid `url`. Safari 16 lacks `URL.canParse`. */
function normalizeUrl(url: string): string | undefined {
  try {
    return new URL(url).href;
  } catch {
    return undefined;
  }
}

const createText = (text: string): string => `<w:t xml:space="preserve">${escapeXml(text)}</w:t>`;

/** Writes a document as WordprocessingML, and records the element that holds each run. */
class BodyBuilder {
  xml = `${createPartStart('document')}<w:body>`;
  readonly numbering = new NumberingBuilder();
  readonly blocks: Block[] = [];
  readonly urls: string[] = [];

  constructor(
    private readonly document: Document,
    private readonly isHardWrapped: boolean,
  ) {
    const { blocks } = document;
    for (let start = 0, end = 1; start < blocks.length; start = end++) {
      const { cell } = blocks[start];
      while (cell && blocks[end]?.cell?.tableIndex === cell.tableIndex) end++;
      if (cell) this.addTable(blocks.slice(start, end));
      else this.addParagraph(blocks[start]);
    }
    if (blocks.length === 0) this.xml += '<w:p/>';
    this.xml += '<w:sectPr/></w:body></w:document>';
  }

  private addParagraph(block: Block): void {
    const { kind, level = 0, marker } = block;
    const style =
      kind === 'heading' ? `Heading${Math.min(level || 1, HEADING_SIZES.length)}` : PARAGRAPH_STYLES[kind];
    const numbering = kind === 'list-item' && marker ? this.numbering.addItem(marker, level) : '';
    const pageBreak = block.startsPage ? '<w:pageBreakBefore/>' : '';
    this.xml += `<w:p><w:pPr><w:pStyle w:val="${style}"/>${pageBreak}${numbering}</w:pPr>`;
    if (marker && !numbering && !marker.startsWith('#')) this.xml += `<w:r>${createText(`${marker} `)}</w:r>`;
    const runs = block.runs.flatMap((run) =>
      run.role === 'markup' && !getVisibleText(this.document, run) ? [run] : this.addRun(run, block),
    );
    this.blocks.push({ ...block, runs });
    this.xml += '</w:p>';
  }

  /** Returns `run` split into one run for each element written. */
  private addRun(run: Run, { kind, cell }: Block): Run[] {
    const hasStyle = (style: RunStyle) => run.styles?.includes(style) || (style === 'bold' && cell?.isHeader);
    const properties = RUN_PROPERTIES.map(([style, xml]) => (hasStyle(style) ? xml : '')).join('');
    const joinsLines = this.isHardWrapped && kind !== 'code';
    const text = this.document.text.slice(run.start, run.end);
    const pieces =
      run.visibleText !== undefined
        ? [text]
        : text.split(joinsLines ? /(\t|(?<! ) *[\r\n]\s*)/ : /(\t|\r\n?|\n)/);
    let end = run.start;
    const url = run.href && EXTERNAL_URL.test(run.href) && normalizeUrl(run.href);
    if (url) this.xml += `<w:hyperlink r:id="rId${this.urls.push(url)}">`;
    this.xml += `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}`;
    const runs = pieces.filter(Boolean).map((piece): Run => {
      const sourceStart = this.xml.length;
      const visible = run.visibleText ?? (joinsLines && /[\r\n]/.test(piece) ? ' ' : piece);
      if (/^[\r\n]+$/.test(visible)) this.xml += '<w:br/>';
      else this.xml += visible === '\t' ? '<w:tab/>' : createText(visible);
      return {
        ...run,
        start: end,
        end: (end += piece.length),
        source: { part: MAIN_PART, start: sourceStart, end: this.xml.length },
      };
    });
    this.xml += url ? '</w:r></w:hyperlink>' : '</w:r>';
    return runs;
  }

  private addTable(blocks: Block[]): void {
    const rows = new Map<number, Map<number, { cell: CellPosition; blocks: Block[] }>>();
    let columnCount = 0;
    for (const block of blocks) {
      const { cell } = block;
      if (!cell) continue;
      const row = rows.get(cell.row) ?? new Map<number, { cell: CellPosition; blocks: Block[] }>();
      rows.set(
        cell.row,
        row.set(cell.column, { cell, blocks: [...(row.get(cell.column)?.blocks ?? []), block] }),
      );
      columnCount = Math.max(columnCount, cell.column + cell.columnSpan);
    }
    const grid = `<w:gridCol w:w="${Math.floor(TEXT_WIDTH / columnCount)}"/>`.repeat(columnCount);
    this.xml += `<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="5000" w:type="pct"/></w:tblPr><w:tblGrid>${grid}</w:tblGrid>`;
    const lastCellByColumn = new Map<number, CellPosition>();
    for (const [rowIndex, row] of rows) {
      const isHeader = [...row.values()].every(({ cell }) => cell.isHeader);
      this.xml += `<w:tr>${isHeader ? '<w:trPr><w:tblHeader/></w:trPr>' : ''}`;
      for (let column = 0; column < columnCount;) {
        const entry = row.get(column);
        if (entry) lastCellByColumn.set(column, entry.cell);
        const last = lastCellByColumn.get(column);
        const cell = last && rowIndex < last.row + last.rowSpan ? last : undefined;
        const columnSpan = cell?.columnSpan ?? 1;
        const merge = cell && cell.rowSpan > 1 ? `<w:vMerge w:val="${entry ? 'restart' : 'continue'}"/>` : '';
        this.xml += `<w:tc><w:tcPr><w:gridSpan w:val="${columnSpan}"/>${merge}</w:tcPr>`;
        for (const block of entry?.blocks ?? []) this.addParagraph(block);
        this.xml += `${entry ? '' : '<w:p/>'}</w:tc>`;
        column += columnSpan;
      }
      this.xml += '</w:tr>';
    }
    // Word merges adjacent tables, and requires a paragraph at the end of the body.
    this.xml += '</w:tbl><w:p/>';
  }
}

/** Returns a new .docx file of `document`, which was read from another format, with `edits` applied. */
export async function createDocx(
  document: Document,
  edits: readonly TextEdit[],
  options?: WriteOptions,
): Promise<Uint8Array> {
  const isHardWrapped = document.format === 'text' || document.format === 'markdown';
  const { xml, numbering, blocks, urls } = new BodyBuilder(document, isHardWrapped);
  // A moved clause carries its line wrapping with it. A blank line or a bullet starts a paragraph.
  const unwrap = (edit: TextEdit) => ({
    ...edit,
    text: splitAtBreaks(edit.text)
      .map(
        ({ separator, text }) => separator + text.replace(/(?<=\S) *\r?\n *(?=[^\s•*-])(?!\d+[.)] )/g, ' '),
      )
      .join(''),
  });
  // Blank lines between blocks have no equivalent in Word.
  const isSpacing = (edit: TextEdit) =>
    edit.start < edit.end &&
    /^[\s>]+$/.test(edit.text) &&
    findOverlapping(document.blocks, edit).length === 0;
  return writeDocx(
    createPackage(xml, numbering.build(), urls),
    { ...document, blocks },
    isHardWrapped ? edits.filter((edit) => !isSpacing(edit)).map(unwrap) : edits,
    options,
  );
}
