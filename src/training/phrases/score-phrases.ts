import type { PhrasePair } from '../../models/tables.ts';
import { FIELD, getPhraseWords, RECORD_SIZE, type PhraseCounts } from './count-phrases.ts';
import { createLexicalWeighter } from './lexical-weights.ts';
import type { AlignedCorpus } from '../alignment/links.ts';
import type { Smoothing } from '../options.ts';

const ORIENTATION_PRIOR = 0.5;

/** Returns the Good-Turing adjusted counts, clamped to be non-decreasing and at most the raw count. */
function computeGoodTuringCounts(countsOfCounts: Uint32Array): number[] {
  const adjustedCounts = [0];
  for (let count = 1; count < countsOfCounts.length - 1; count++) {
    const estimate = ((count + 1) * (countsOfCounts[count + 1] + 0.1)) / (countsOfCounts[count] + 0.1);
    adjustedCounts.push(
      Math.min(count, Math.max(estimate, (adjustedCounts[count - 1] * count) / Math.max(1, count - 1))),
    );
  }
  return adjustedCounts;
}

/** Returns a function that builds the table entry for the record at an offset in `records`. */
export function createPhraseScorer(
  corpus: AlignedCorpus,
  { records, countsOfCounts }: PhraseCounts,
  smoothing: Smoothing,
): (offset: number) => PhrasePair {
  const { source, target, vocabularySize } = corpus;
  const sourceWeight = createLexicalWeighter(source, target, vocabularySize);
  const targetWeight = createLexicalWeighter(target, source, vocabularySize);
  const smoothed = smoothing === 'good-turing' ? computeGoodTuringCounts(countsOfCounts) : [];

  return (offset) => {
    const getField = (name: keyof typeof FIELD) => records[offset + FIELD[name]];
    const [sourceStart, sourceLength] = [getField('sourceAt'), getField('sourceLength')];
    const [targetStart, targetLength] = [getField('targetAt'), getField('targetLength')];
    const counts = {
      pair: getField('count'),
      source: getField('sourceCount'),
      target: getField('targetCount'),
    };
    const count = smoothed.at(counts.pair) ?? counts.pair;
    const alignment: number[] = [];
    for (let word = 0; word < targetLength; word++) {
      for (
        let link = target.links.starts[targetStart + word];
        link < target.links.starts[targetStart + word + 1];
        link++
      ) {
        alignment.push(target.links.values[link] - sourceStart, word);
      }
    }
    return {
      source: getPhraseWords(corpus, 'source', records, offset),
      target: getPhraseWords(corpus, 'target', records, offset),
      scores: [
        count / counts.target,
        sourceWeight(sourceStart, sourceLength),
        count / counts.source,
        targetWeight(targetStart, targetLength),
      ],
      reordering: [...records.subarray(offset + FIELD.orientations, offset + RECORD_SIZE)].map(
        (orientationCount) => (orientationCount + ORIENTATION_PRIOR) / (counts.pair + 3 * ORIENTATION_PRIOR),
      ),
      alignment,
      counts,
    };
  };
}
