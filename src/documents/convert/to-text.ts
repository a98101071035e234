import { DocumentBuilder } from '../builder.ts';
import type { CellPosition } from '../model.ts';
import { getEditedRunText, type VisibleBlock } from './visible-blocks.ts';

const isSameCell = (a?: CellPosition, b?: CellPosition): boolean =>
  !!a && a.tableIndex === b?.tableIndex && a.row === b.row && a.column === b.column;

/** Renders `blocks` as plain text. Each table row is one line, with a tab for each column. */
export function renderText(blocks: readonly VisibleBlock[]): string {
  const builder = new DocumentBuilder('text');
  for (const [index, { contents, ...attributes }] of blocks.entries()) {
    let text = contents.map(getEditedRunText).join('').trimEnd();
    // The paragraphs of one cell share a line, so punctuation must separate them.
    if (isSameCell(attributes.cell, blocks[index + 1]?.cell) && /[^.,;:!?]$/.test(text)) text += ';';
    builder.addBlock(attributes, [
      { role: 'prose', text: attributes.cell ? text.replace(/[\t\r\n]+/g, ' ') : text },
    ]);
  }
  return `${builder.build().text}\n`;
}
