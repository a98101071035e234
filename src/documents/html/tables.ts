import { FileError } from '../limits.ts';
import type { CellPosition } from '../model.ts';
import { findDescendants, getAttribute, getChildElements, getIntegerAttribute, type Element } from './dom.ts';

const MAX_COLUMNS = 2000;
const MAX_COLUMN_SPAN = 1000;

export interface TableCell {
  element: Element;
  position: CellPosition;
}

/** Returns the rendered cells of `table` in reading order, each at its position in the grid. */
export function layOutTable(
  table: Element,
  tableIndex: number,
  isRendered: (element: Element) => boolean,
): TableCell[] {
  const getRendered = (parent: Element, ...names: string[]) =>
    getChildElements(parent, ...names).filter(isRendered);
  const cells: TableCell[] = [];
  let row = 0;
  for (const group of ['thead', 'tbody', 'tfoot'].flatMap((name) => getRendered(table, name))) {
    const rows = getRendered(group, 'tr');
    const groupEnd = row + rows.length;
    /** By column: the first row that no earlier cell covers. */
    const freeRows: number[] = [];
    for (const rowElement of rows) {
      let column = 0;
      for (const element of getRendered(rowElement, 'td', 'th')) {
        while (freeRows[column] > row) column++;
        if (column >= MAX_COLUMNS)
          throw new FileError(
            `This page has a table of over ${MAX_COLUMNS} columns, which is more than Plainsay can open.`,
          );
        const declaredRowSpan = getIntegerAttribute(element, 'rowspan') ?? 1;
        // A span of 0 reaches the end of the row group.
        const rowSpan = Math.min(
          declaredRowSpan === 0 ? Infinity : Math.max(declaredRowSpan, 1),
          groupEnd - row,
        );
        const columnSpan = Math.min(
          Math.max(getIntegerAttribute(element, 'colspan') ?? 1, 1),
          MAX_COLUMN_SPAN,
        );
        const isHeader = element.tagName === 'th' || group.tagName === 'thead';
        cells.push({ element, position: { tableIndex, row, column, rowSpan, columnSpan, isHeader } });
        for (const end = column + columnSpan; column < end; column++) freeRows[column] = row + rowSpan;
      }
      row++;
    }
  }
  return cells;
}

/** Whether `table` only positions its content, which then reads as ordinary blocks. */
export function isLayoutTable(table: Element, cells: readonly TableCell[]): boolean {
  if (/^(?:presentation|none)$/.test(getAttribute(table, 'role') ?? '')) return true;
  if (cells.every(({ position }) => position.column === 0)) return true;
  return !cells.some(({ position }) => position.isHeader) && findDescendants(table, 'table').length > 0;
}
