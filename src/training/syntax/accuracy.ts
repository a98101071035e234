import type { Parser } from '../../syntax/parser.ts';
import type { Tree } from './treebank.ts';

/** Fractions from 0 to 1, with punctuation counted like any other token. */
export interface Accuracy {
  tags: number;
  /** Unlabelled attachment score: the head is correct. */
  uas: number;
  /** Labelled attachment score: the head and the relation, including its subtype, are correct. */
  las: number;
  /** The fraction of VBD and VBN tokens that are tagged as the other. */
  pastConfusion: number;
  /** F1 of `conj` arcs. */
  coordination: number;
  /** Expected calibration error over ten confidence bins. */
  tagCalibrationError: number;
  arcCalibrationError: number;
  /** The fraction of arcs with a confidence of at least `HIGH_CONFIDENCE`, and their labelled attachment score. */
  confidentFraction: number;
  confidentLas: number;
}

export const HIGH_CONFIDENCE = 0.9;
const BIN_COUNT = 10;

const isPast = (tag: string) => tag === 'VBD' || tag === 'VBN';

function computeCalibrationError(predictions: { confidence: number; isCorrect: boolean }[]): number {
  const gaps = new Float64Array(BIN_COUNT);
  for (const { confidence, isCorrect } of predictions) {
    gaps[Math.min(Math.floor(confidence * BIN_COUNT), BIN_COUNT - 1)] += confidence - Number(isCorrect);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / predictions.length;
}

const computeFraction = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.filter(test).length / Math.max(items.length, 1);

export function measureAccuracy(parser: Pick<Parser, 'parse'>, trees: readonly Tree[]): Accuracy {
  const outcomes = trees.flatMap((tree) => {
    const parse = parser.parse(tree.tokens);
    return tree.heads.map((head, index) => ({
      hasCorrectHead: parse.heads[index] === head,
      tag: {
        actual: parse.tags[index],
        expected: tree.tags[index],
        isCorrect: parse.tags[index] === tree.tags[index],
        confidence: parse.getTagConfidence(index),
      },
      arc: {
        actual: parse.relations[index],
        expected: tree.relations[index],
        isCorrect: parse.heads[index] === head && parse.relations[index] === tree.relations[index],
        confidence: parse.getArcConfidence(index),
      },
    }));
  });
  const tags = outcomes.map(({ tag }) => tag);
  const arcs = outcomes.map(({ arc }) => arc);
  const pasts = tags.filter(({ expected }) => isPast(expected));
  const conjuncts = [
    ...arcs.filter(({ actual }) => actual === 'conj'),
    ...arcs.filter(({ expected }) => expected === 'conj'),
  ];
  const confidentArcs = arcs.filter(({ confidence }) => confidence >= HIGH_CONFIDENCE);
  const isCorrect = (prediction: { isCorrect: boolean }) => prediction.isCorrect;
  return {
    tags: computeFraction(tags, isCorrect),
    uas: computeFraction(outcomes, ({ hasCorrectHead }) => hasCorrectHead),
    las: computeFraction(arcs, isCorrect),
    pastConfusion: computeFraction(pasts, ({ actual, expected }) => isPast(actual) && actual !== expected),
    coordination: computeFraction(conjuncts, isCorrect),
    tagCalibrationError: computeCalibrationError(tags),
    arcCalibrationError: computeCalibrationError(arcs),
    confidentFraction: confidentArcs.length / arcs.length,
    confidentLas: computeFraction(confidentArcs, isCorrect),
  };
}
