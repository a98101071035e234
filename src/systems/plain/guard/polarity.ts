import { NEGATIONS } from '../../../text/polarity-and-modality.ts';

/** If the old words match the first pattern, the new words must match the second. */
const REQUIRED_PATTERNS: [RegExp, RegExp][] = [
  [/\b(?:if|whenever|(?:provided|providing|assuming|condition|event) that)\b/, /\b(?:if|when|as long as)\b/],
  [/\bunless\b/, /\bunless\b/],
  [/\bwhether\b/, /\b(?:whether|if)\b/],
  [/\b(?:except|excepting|exception of)\b/, /\b(?:except|apart from|but|other than)\b/],
  [/\b(?:until|till)\b/, /\b(?:until|till)\b/],
  [/\b(?:only|solely)\b/, /\b(?:only|just|alone)\b/],
  [/\b(?:at least|minimum of|not? (?:less|fewer) than)\b/, /\b(?:at least|or more)\b/],
  [/\b(?:at most|up to|maximum of|not? more than)\b/, /\b(?:at most|up to|no more than)\b/],
  [/\bmust\b/, /\b(?:must|have to|has to)\b/],
  [/\bshall\b/, /\b(?:must|will|can|may)\b/],
  [/\b(?:should|ought)\b/, /\b(?:should|if)\b/],
  [/\b(?:may|might|could)\b/, /\b(?:may|might|could|can)\b/],
];

/** Set phrases whose negation denies nothing: "no later than", "do not hesitate". */
const NON_NEGATING_PHRASE = /\bnot? (?:(?:later|less|fewer|more) than|hesitate)\b/;

/** Whether swapping these lower-case words keeps every negation, condition, limit and modal as strong as it was. */
export function preservesPolarityAndModality(before: readonly string[], after: readonly string[]): boolean {
  const [source, target] = [before.join(' '), after.join(' ')];
  const isNegative = (words: readonly string[]) => words.some((word) => NEGATIONS.has(word));
  if (isNegative(before) && !isNegative(after) && !NON_NEGATING_PHRASE.test(source)) return false;
  return REQUIRED_PATTERNS.every(
    ([sourcePattern, targetPattern]) => !sourcePattern.test(source) || targetPattern.test(target),
  );
}
