import { group, sort } from 'd3-array';
import { readFileSync } from 'node:fs';
import type { InflectedReplacement } from '../../src/lexicon/realization.ts';
import { tokenize } from '../../src/text/tokens.ts';
import { formatContext } from './context-sheets.ts';
import { isHeldOut, type CorpusSentence } from './corpus.ts';
import type { SheetSection } from './sheets.ts';

/** Held-out sentences have no upper limit, so that the calibrator sees the surest choices too. */
const PROBABILITY_RANGE = { min: 0.7, max: 0.985 };
const MAX_ITEMS_PER_ROW = 40;
/** Frequent choices matter most to the calibrator, so held-out sentences have a higher limit. */
const HELD_OUT_LIMIT_FACTOR = 10;

/** The best option of a span that has no label, as python/train.py writes it. */
interface Prediction {
  /** `hash start end replacementId`. */
  key: string;
  rowKey: string;
  probability: number;
  inflected: InflectedReplacement;
}

function createItem(text: string, { key, inflected }: Prediction): SheetSection['items'][number] {
  const tokens = tokenize(text);
  const { start, end, words, tail } = inflected;
  const span = { start, end: tail?.tokenIndex ?? end };
  const getText = (first: number) =>
    first < span.end ? text.slice(tokens[first].start, tokens[span.end - 1].end) : '';
  const output = [...words, getText(end), ...(tail?.words ?? [])].filter(Boolean).join(' ');
  return {
    text: formatContext(text, tokens, span, `${getText(start)} → ${output || '∅'}`),
    labelTemplate: key.replace(/^\S+ \d+ \d+/, '$& %'),
  };
}

/** Draws the choices in the trainer's `predictionsPath` that are near the threshold, as they would appear in the output. */
export function drawChoiceSections(
  predictionsPath: string,
  sentences: readonly CorpusSentence[],
): SheetSection[] {
  const textByHash = new Map(sentences.map(({ hash, text }) => [hash, text]));
  const getHash = ({ key }: Prediction) => key.split(' ')[0];
  const predictions = (JSON.parse(readFileSync(predictionsPath, 'utf8')) as Prediction[]).filter(
    (prediction) =>
      prediction.probability >= PROBABILITY_RANGE.min &&
      (prediction.probability <= PROBABILITY_RANGE.max || isHeldOut(getHash(prediction))),
  );
  return sort(
    group(predictions, ({ rowKey }) => rowKey),
    ([, { length }]) => -length,
  ).map(([title, rowPredictions]) => ({
    title,
    preamble: [],
    items: rowPredictions
      .filter(
        (prediction, index) =>
          index < MAX_ITEMS_PER_ROW * (isHeldOut(getHash(prediction)) ? HELD_OUT_LIMIT_FACTOR : 1),
      )
      .map((prediction) => createItem(textByHash.get(getHash(prediction)) ?? '', prediction)),
    answerPattern: '^[gcw]$',
  }));
}
