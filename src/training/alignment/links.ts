import type { ParallelCorpus } from '../corpus/corpus.ts';
import { groupPositions, getRowCount, computeRowIndices, type RaggedArray } from '../ragged-array.ts';

/** One side of an aligned corpus. Positions are relative to the corpus, not the sentence. */
export interface LinkedSide extends RaggedArray {
  /** For each position, the positions on the other side that it is linked to, in order. */
  links: RaggedArray;
}

export interface AlignedCorpus {
  source: LinkedSide;
  target: LinkedSide;
  vocabularySize: number;
  /** The sentence pair index of each source position. */
  pairIndices: Uint32Array;
}

export const isUnlinked = ({ links }: LinkedSide, position: number): boolean =>
  links.starts[position] === links.starts[position + 1];

export function areLinked({ links }: LinkedSide, position: number, otherPosition: number): boolean {
  for (let link = links.starts[position]; link < links.starts[position + 1]; link++) {
    if (links.values[link] === otherPosition) return true;
  }
  return false;
}

function linkSide(side: RaggedArray, ownEnds: Uint32Array, otherEnds: Uint32Array): LinkedSide {
  const { values, starts } = groupPositions(ownEnds, side.values.length);
  const links = { values: values.map((link) => otherEnds[link]), starts };
  for (let position = 0; position < side.values.length; position++) {
    if (starts[position + 1] - starts[position] > 1)
      links.values.subarray(starts[position], starts[position + 1]).sort();
  }
  return { values: side.values, starts: side.starts, links };
}

/** Indexes `alignments` (interleaved source and target positions per sentence pair) by word position. */
export function linkCorpus(
  { source, target, vocabularySize }: ParallelCorpus,
  alignments: RaggedArray,
): AlignedCorpus {
  const sourceEnds = new Uint32Array(alignments.values.length / 2);
  const targetEnds = new Uint32Array(sourceEnds.length);
  for (let pair = 0; pair < getRowCount(alignments); pair++) {
    for (let position = alignments.starts[pair]; position < alignments.starts[pair + 1]; position += 2) {
      sourceEnds[position / 2] = source.starts[pair] + alignments.values[position];
      targetEnds[position / 2] = target.starts[pair] + alignments.values[position + 1];
    }
  }
  return {
    source: linkSide(source, sourceEnds, targetEnds),
    target: linkSide(target, targetEnds, sourceEnds),
    vocabularySize,
    pairIndices: computeRowIndices(source),
  };
}
