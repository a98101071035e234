import fc from 'fast-check';
import { expect, it } from 'vitest';
import { computeWordDistance } from '../metrics/edit-distance.ts';
import { computeEditTable } from './edit-table.ts';

const words = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 8 });

it('holds the reranker’s distance in every cell, and its path produces the output in that many edits', () => {
  fc.assert(
    fc.property(words, words, (source, output) => {
      const { cells, path } = computeEditTable(source, output);
      cells.forEach((line, row) =>
        expect(line).toEqual(
          line.map((_, column) => computeWordDistance(source.slice(0, row), output.slice(0, column))),
        ),
      );
      const reconstructed = path.flatMap(({ row, column, move }) =>
        move === 'delete' ? [] : move === 'keep' ? source[row - 1] : output[column - 1],
      );
      expect(reconstructed).toEqual(output);
      expect(path.filter(({ move }) => move !== 'keep')).toHaveLength(computeWordDistance(source, output));
    }),
    { seed: 1 },
  );
});
