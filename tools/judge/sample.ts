import { group } from 'd3-array';
import type { Level } from '../../src/systems/simplifier.ts';
import { overlaps } from '../../src/text/span.ts';
import { LETTERS } from '../context-model/labels.ts';
import { countRestructurings, isDivided, isReplaced, type MarkedResult } from './measure.ts';
import type { MarkedSentence } from './obstacles.ts';

const SHOWN_SUGGESTION_COUNT = 3;

/** One output of one level. Equal outputs share an `id`, so that each is read once. */
export interface JudgedItem {
  id: number;
  fileName: string;
  level: Level;
  source: string;
  output: string;
  /** Lettered lines that the judge rejects one by one. */
  checks: { kind: 'gloss' | 'suggestions' | 'restructuring' | 'restructurings'; text: string }[];
  needsSplit: boolean;
  isDivided: boolean;
  ordinarySpanCount: number;
  replacedSpanCount: number;
}

/** Returns `count` sentences of each file, after the `skip` that earlier rounds have spent. The order is by hash. */
export const drawSentences = (
  sentences: readonly MarkedSentence[],
  count: number,
  skip: number,
): MarkedSentence[] =>
  [...group(sentences, ({ fileName }) => fileName)].flatMap(([fileName, fileSentences]) => {
    if (fileSentences.length < skip + count)
      throw new Error(`${fileName} has ${fileSentences.length} sentences: skip=${skip}, count=${count}`);
    return fileSentences.slice(skip, skip + count);
  });

export function createItem({ marked, result }: MarkedResult, level: Level): Omit<JudgedItem, 'id'> {
  const ordinarySpans = marked.hardSpans.filter(({ isTechnical }) => !isTechnical);
  const unreplacedSpans = ordinarySpans.filter((span) => !isReplaced(result, span));
  const suggestions = unreplacedSpans.flatMap(
    (span) =>
      result.suggestions.find(
        (suggestion) => suggestion.term !== result.source && overlaps(suggestion, span),
      ) ?? [],
  );
  const needsSuggestion = marked.needsSplit && !isDivided(result);
  const suggestedTexts = (needsSuggestion ? (result.suggestedCandidates ?? []) : []).map(({ text }) =>
    text.replaceAll('\n-', ' •'),
  );
  return {
    fileName: marked.fileName,
    level,
    source: result.source,
    output: result.output,
    checks: [
      ...result.glosses.map(({ term, text }) => ({ kind: 'gloss' as const, text: `${term} = ${text}` })),
      ...suggestions.map(({ term, replacements }) => ({
        kind: 'suggestions' as const,
        text: `${term} → ${replacements.slice(0, SHOWN_SUGGESTION_COUNT).join(' | ')}`,
      })),
      ...(countRestructurings(result) > 0
        ? [{ kind: 'restructuring' as const, text: 'STRUCTURE of the output' }]
        : []),
      ...(suggestedTexts.length > 0
        ? [{ kind: 'restructurings' as const, text: `WHOLE → ${suggestedTexts.join(' | ')}` }]
        : []),
    ],
    needsSplit: marked.needsSplit,
    isDivided: isDivided(result),
    ordinarySpanCount: ordinarySpans.length,
    replacedSpanCount: ordinarySpans.length - unreplacedSpans.length,
  };
}

/** Returns what the judge sees of an item, which shows neither its file nor its level. */
export const formatItem = ({ source, output, checks }: Omit<JudgedItem, 'id'>): string =>
  [
    `source: ${source}`,
    `output: ${output === source ? '(unchanged)' : output.replaceAll('\n-', ' •')}`,
    ...checks.map(({ text }, index) => ` ${LETTERS[index]} ${text}`),
  ].join('\n');
