import { maskMarkup } from '../documents/sentences/mask-markup.ts';
import { computeSentenceCounts, sumCounts, type ReadingCounts } from '../metrics/readability.ts';
import { findChangedFacts } from '../systems/changed-facts.ts';
import { findSentences } from '../text/sentences.ts';
import { isHard, type Annotation } from '../text/annotations.ts';
import { overlaps, type Span } from '../text/span.ts';
import { tokenize, type Token } from '../text/tokens.ts';
import { findHardOutputSpans, type AnnotatedSentence } from './explanations.ts';

export interface Counts extends ReadingCounts {
  hardWords: number;
}

/** Readability findings for one wording of a sentence. Spans index that wording unless noted. */
export interface Review {
  before: Counts;
  after: Counts;
  hardWords: Annotation[];
  longSentences: Span[];
  /** The line ends inside the source's words, each with its hyphen unless the word keeps it. */
  wordBreaks: Span[];
  /** A heading or a line of an address, which would make the sentences around it seem short. */
  isLabel: boolean;
  changedFacts: ReturnType<typeof findChangedFacts>;
}

export interface WordLookup {
  /** Whether `token` is missing from the list of easy words, whatever its sense. */
  isHard(token: Pick<Token, 'kind' | 'text'>): boolean;
  /** The usual mid-sentence casing of the lower-case `word`, or undefined if it is out of vocabulary. */
  getUsualForm(word: string): string | undefined;
}

/** The maximum sentence length, in words, that plain-language guides recommend. */
export const MAX_PLAIN_SENTENCE_WORDS = 25;

const MAX_LABEL_WORDS = 10;
const TERMINAL_PUNCTUATION = /[.!?;…]["'”’)*_]*(?:\[[^\]]*\])*$/u;
/** Suffixes that distinguish an out-of-vocabulary common word from a proper name. */
const COMMON_ENDING = /..(?:[st]ions?|it(?:y|ies)|ments?|ness|i[sz]e|(?:al|ous|ive|ful|ent)ly)$/;
const WORD_BREAK = /[-‐\u00ad]( ?\n[ \t]*)/;

/** Whether the lower-case `word` is a common word and not a name. */
export function isCommon(word: string, { getUsualForm }: WordLookup): boolean {
  const usual = getUsualForm(word);
  return usual === undefined ? COMMON_ENDING.test(word) : usual === word;
}

function findWordBreaks(source: string, { getUsualForm }: WordLookup): Span[] {
  return (source.includes('\n') ? tokenize(source) : []).flatMap((token) => {
    const match = WORD_BREAK.exec(source.slice(token.start, token.end));
    if (!match) return [];
    // "cir-cumstances" is one word, but "wrist-worn" keeps its hyphen.
    const keepsHyphen = !match[0].startsWith('\u00ad') && !getUsualForm(token.key);
    const start = token.start + match.index;
    return { start: keepsHyphen ? start + 1 : start, end: start + match[0].length };
  });
}

/** Returns the sentences of `text`, each with its counts. */
export const measureSentences = (text: string): (Span & ReadingCounts)[] =>
  findSentences(text).map(({ start, end }) => ({
    start,
    end,
    ...computeSentenceCounts(text.slice(start, end)),
  }));

export const isLongSentence = ({ words }: ReadingCounts): boolean => words > MAX_PLAIN_SENTENCE_WORDS;

/** Reviews `output` as a wording of `source`. It finds no hard words: `applyAnnotations` adds them. */
export function reviewWording(
  source: string,
  output: string,
  wordLookup: WordLookup,
  checksFacts: boolean,
): Review {
  const maskedSource = maskMarkup(source);
  const sourceSentences = measureSentences(maskedSource);
  const outputSentences = source === output ? sourceSentences : measureSentences(maskMarkup(output));
  const before = { ...sumCounts(sourceSentences), hardWords: 0 };
  return {
    before,
    after: { ...sumCounts(outputSentences), hardWords: 0 },
    hardWords: [],
    longSentences: outputSentences.filter(isLongSentence).map(({ start, end }) => ({ start, end })),
    wordBreaks: findWordBreaks(maskedSource, wordLookup),
    isLabel: before.words <= MAX_LABEL_WORDS && !TERMINAL_PUNCTUATION.test(source),
    changedFacts: checksFacts ? findChangedFacts(source, output, (word) => isCommon(word, wordLookup)) : [],
  };
}

/** Returns `review` with the hard spans of its source and of its output. A phrase counts once. */
export const setHardWords = (
  review: Review,
  sourceAnnotations: readonly Annotation[] = [],
  hardWords: Annotation[] = [],
): Review => ({
  ...review,
  hardWords,
  before: { ...review.before, hardWords: sourceAnnotations.filter(isHard).length },
  after: { ...review.after, hardWords: hardWords.length },
});

/**
 * Returns `review` with the hard spans that `sentence` leaves in place. Of the review's own hard words it keeps those
 * in `typedSpans`, the parts of the output that the user wrote.
 */
export function applyAnnotations(
  review: Review,
  sentence: Omit<AnnotatedSentence, 'start'>,
  typedSpans: readonly Span[] = [],
): Review {
  const kept = findHardOutputSpans(sentence);
  const typed = review.hardWords.filter(
    (word) => typedSpans.some((span) => overlaps(span, word)) && !kept.some((other) => overlaps(other, word)),
  );
  return setHardWords(
    review,
    sentence.annotations,
    [...kept, ...typed].sort((a, b) => a.start - b.start),
  );
}
