import type { CellPosition } from '../model.ts';
import type { StyleSheet } from './styles.ts';
import { findDescendants, getChild, getChildren, getValue, isOn, type XmlElement } from './xml.ts';

export interface TableCell {
  element: XmlElement;
  position: CellPosition;
}

/** Word allows 63 columns. Other writers exceed that a little. */
const MAX_COLUMN_SPAN = 256;
const FIRST_ROW_FLAG = 0x20;

const parseColumnCount = (value: string | undefined, minimum: number): number =>
  Math.min(Math.max(Number.parseInt(value ?? '') || 0, minimum), MAX_COLUMN_SPAN);

function isMergeContinuation(cell: XmlElement, name: string): boolean {
  const merge = getChild(cell, 'w:tcPr', name);
  return merge !== undefined && getValue(merge) !== 'restart';
}

/** Whether the table's style formats its first row as a header. */
function hasStyledHeader(table: XmlElement, styles: StyleSheet): boolean {
  const look = getChild(table, 'w:tblPr', 'w:tblLook')?.attributes ?? {};
  const isEnabled =
    look['w:firstRow'] === '1' || (Number.parseInt(look['w:val'] ?? '', 16) & FIRST_ROW_FLAG) !== 0;
  const overrides = styles
    .getChain(getValue(table, 'w:tblPr', 'w:tblStyle'))
    .flatMap((style) => getChildren(style, 'w:tblStylePr'));
  return isEnabled && overrides.some(({ attributes }) => attributes['w:type'] === 'firstRow');
}

/** Returns the visible cells of `table` in reading order, with merged cells resolved to spans. */
export function resolveCells(table: XmlElement, tableIndex: number, styles: StyleSheet): TableCell[] {
  const rows = findDescendants(table, 'w:tr').filter((row) => !getChild(row, 'w:trPr', 'w:del'));
  const cells: TableCell[] = [];
  const lastPositionByColumn = new Map<number, CellPosition>();
  rows.forEach((rowElement, row) => {
    const isHeader =
      isOn(getChild(rowElement, 'w:trPr', 'w:tblHeader')) || (row === 0 && hasStyledHeader(table, styles));
    let column = parseColumnCount(getValue(rowElement, 'w:trPr', 'w:gridBefore'), 0);
    for (const element of findDescendants(rowElement, 'w:tc')) {
      if (getChild(element, 'w:tcPr', 'w:cellDel')) continue;
      const columnSpan = parseColumnCount(getValue(element, 'w:tcPr', 'w:gridSpan'), 1);
      const above = lastPositionByColumn.get(column);
      const left = cells.at(-1)?.position;
      if (above && above.row + above.rowSpan === row && isMergeContinuation(element, 'w:vMerge')) {
        above.rowSpan++;
      } else if (left?.row === row && isMergeContinuation(element, 'w:hMerge')) {
        left.columnSpan += columnSpan;
      } else {
        const position = { tableIndex, row, column, rowSpan: 1, columnSpan, isHeader };
        lastPositionByColumn.set(column, position);
        cells.push({ element, position });
      }
      column += columnSpan;
    }
  });
  return cells;
}
