export type EditOperation = 'keep' | 'replace' | 'delete' | 'insert';

interface EditTable {
  /** `cells[row][column]` is the distance from the first `row` source words to the first `column` output words. */
  cells: number[][];
  /** A minimum-cost path: each operation with the cell that it reaches. */
  path: { row: number; column: number; move: EditOperation }[];
}

/** Computes the full Levenshtein table, of which the reranker uses only the last cell. */
export function computeEditTable(source: readonly string[], output: readonly string[]): EditTable {
  const cells: number[][] = [];
  const getDiagonalCost = (row: number, column: number) =>
    cells[row - 1][column - 1] + (source[row - 1] === output[column - 1] ? 0 : 1);
  for (let row = 0; row <= source.length; row++) {
    cells.push([row]);
    for (let column = 1; column <= output.length; column++) {
      cells[row][column] =
        row === 0
          ? column
          : Math.min(getDiagonalCost(row, column), cells[row - 1][column] + 1, cells[row][column - 1] + 1);
    }
  }

  function getOperation(row: number, column: number): EditOperation {
    if (row > 0 && column > 0 && cells[row][column] === getDiagonalCost(row, column))
      return source[row - 1] === output[column - 1] ? 'keep' : 'replace';
    return row > 0 && cells[row][column] === cells[row - 1][column] + 1 ? 'delete' : 'insert';
  }
  const path: EditTable['path'] = [];
  for (let [row, column] = [source.length, output.length]; row + column > 0;) {
    const move = getOperation(row, column);
    path.unshift({ row, column, move });
    if (move !== 'insert') row--;
    if (move !== 'delete') column--;
  }
  return { cells, path };
}
