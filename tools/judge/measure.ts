import { group, mean } from 'd3-array';
import type { Engine, SentenceResult, SimplifyOptions } from '../../src/index.ts';
import { isSpanKept } from '../../src/text/annotations.ts';
import { findSentences } from '../../src/text/sentences.ts';
import { overlaps, type Span } from '../../src/text/span.ts';
import type { MarkedSentence } from './obstacles.ts';

const MAX_SENTENCE_WORDS = 25;

export interface MarkedResult {
  marked: MarkedSentence;
  result: SentenceResult;
}

export async function simplifyMarked(
  engine: Engine,
  markedSentences: readonly MarkedSentence[],
  options: SimplifyOptions,
): Promise<MarkedResult[]> {
  const results: MarkedResult[] = [];
  for (const marked of markedSentences) {
    // `lines` keeps a source with several sentences in one result, but it also rules out lists.
    const lines = findSentences(marked.text).length > 1;
    const { sentences, warning } = await engine.simplify(marked.text, { ...options, lines });
    const [result] = sentences;
    if (warning) throw new Error(warning);
    results.push({
      marked: {
        ...marked,
        hardSpans: marked.hardSpans.map((span) => ({
          ...span,
          start: span.start - result.start,
          end: span.end - result.start,
        })),
      },
      result,
    });
  }
  return results;
}

/** Returns the percentage of `items` that pass `test`, to one decimal. */
export const computePercentage = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  Math.round(1000 * (mean(items, (item) => Number(test(item))) ?? 0)) / 10;

const isLong = (text: string) => text.split(/\s+/).length > MAX_SENTENCE_WORDS;
const splitOutput = ({ output }: SentenceResult) =>
  output
    .split('\n')
    .flatMap((line) =>
      findSentences(line).map(({ start, end }) => line.slice(start, end).replace(/^- /, '')),
    );

export const countRestructurings = ({ candidates, chosen }: SentenceResult): number =>
  candidates[chosen].changes.filter(({ kind }) => kind !== 'word' && kind !== 'drop').length;

/** Whether the output has more sentences or list items than the source. */
export const isDivided = (result: SentenceResult): boolean =>
  splitOutput(result).length > findSentences(result.source).length;

export const isReplaced = ({ source, candidates, chosen }: SentenceResult, span: Span): boolean =>
  !isSpanKept(source, candidates[chosen].pieces, span);

function countObstacles(results: readonly MarkedResult[]): Record<string, number> {
  const spans = results.flatMap(({ marked, result }) =>
    marked.hardSpans.map((span) => ({
      ...span,
      isReplaced: isReplaced(result, span),
      isExplained: result.glosses.some((gloss) => overlaps(gloss, span)),
    })),
  );
  const glosses = results.flatMap(({ marked, result }) =>
    result.glosses.map((gloss) => ({
      ...gloss,
      isNeeded: marked.hardSpans.some((span) => overlaps(gloss, span)),
    })),
  );
  const longSentences = results.filter(({ marked }) => isLong(marked.text));
  return {
    sentences: results.length,
    spans: spans.length,
    replaced: computePercentage(spans, (span) => span.isReplaced),
    'ordinary replaced': computePercentage(
      spans.filter((span) => !span.isTechnical),
      (span) => span.isReplaced,
    ),
    cleared: computePercentage(spans, (span) => span.isReplaced || span.isExplained),
    'long left': computePercentage(longSentences, ({ result }) => splitOutput(result).some(isLong)),
    divided: computePercentage(
      results.filter(({ marked }) => marked.needsSplit),
      ({ result }) => isDivided(result),
    ),
    'single sense': computePercentage(glosses, ({ text }) => !text.includes('; or ')),
    'unneeded glosses': computePercentage(glosses, ({ isNeeded }) => !isNeeded),
  };
}

/** Returns the counts of JUDGING's obstacles as percentages, by file and over all files. */
export const measureObstacles = (results: readonly MarkedResult[]): Record<string, Record<string, number>> =>
  Object.fromEntries(
    [...group(results, ({ marked }) => marked.fileName), ['all', results] as const].map(
      ([name, fileResults]) => [name, countObstacles(fileResults)],
    ),
  );
