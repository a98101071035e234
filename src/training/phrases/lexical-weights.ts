import { isUnlinked, type LinkedSide } from '../alignment/links.ts';
import { groupPositions } from '../ragged-array.ts';

/** Returns the lexical weight of the `length` words at `position`, given the words that they are linked to. */
type LexicalWeight = (position: number, length: number) => number;

/**
 * Koehn's lexical weighting of `side` given `other`, from link counts. No link crosses a phrase pair's boundary, so
 * a word's factor is the same in every phrase that contains it, and is precomputed.
 */
export function createLexicalWeighter(
  side: LinkedSide,
  other: LinkedSide,
  vocabularySize: number,
): LexicalWeight {
  const nullWord = vocabularySize;
  const { starts, values: linkedPositions } = side.links;
  const totals = new Uint32Array(vocabularySize + 1);
  other.values.forEach(
    (word, position) =>
      (totals[word] += other.links.starts[position + 1] - other.links.starts[position] || 1),
  );
  for (let position = 0; position < side.values.length; position++)
    if (isUnlinked(side, position)) totals[nullWord]++;

  const factors = new Float64Array(side.values.length);
  const counts = new Uint32Array(vocabularySize + 1);
  const occurrences = groupPositions(side.values, vocabularySize);
  const forEachLinkedWord = (word: number, visit: (linkedWord: number, position: number) => void) => {
    for (let index = occurrences.starts[word]; index < occurrences.starts[word + 1]; index++) {
      const position = occurrences.values[index];
      if (isUnlinked(side, position)) visit(nullWord, position);
      for (let link = starts[position]; link < starts[position + 1]; link++)
        visit(other.values[linkedPositions[link]], position);
    }
  };
  for (let word = 0; word < vocabularySize; word++) {
    forEachLinkedWord(word, (linkedWord) => counts[linkedWord]++);
    forEachLinkedWord(word, (linkedWord, position) => {
      factors[position] +=
        counts[linkedWord] / totals[linkedWord] / (starts[position + 1] - starts[position] || 1);
    });
    forEachLinkedWord(word, (linkedWord) => (counts[linkedWord] = 0));
  }

  return (position, length) => {
    let weight = 1;
    for (let word = position; word < position + length; word++) weight *= factors[word];
    return weight;
  };
}
