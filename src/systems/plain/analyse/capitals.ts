const MIN_SENTENCE_WORDS = 8;

/** Returns an upper-case sentence in sentence case, or undefined for any other text, such as a heading. */
export function toSentenceCase(sentence: string): string | undefined {
  if (/\p{Ll}/u.test(sentence) || !/\p{Lu}\.\s*$|\d\.\s*$/u.test(sentence)) return undefined;
  const sentenceCase = sentence.toLowerCase().replace(/\p{Ll}/u, (letter) => letter.toUpperCase());
  const isSentence = (sentence.match(/\p{Lu}{2,}/gu)?.length ?? 0) >= MIN_SENTENCE_WORDS;
  return isSentence && sentenceCase.length === sentence.length ? sentenceCase : undefined;
}
