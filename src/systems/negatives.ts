import { NEGATIONS } from '../text/polarity-and-modality.ts';
import { createWordSet } from '../text/word-set.ts';

/** Inherently negative words. A paraphrase must contain "not" or another negative word. */
const NEGATIVE_WORDS =
  createWordSet(`unable inability incapable impossible impossibility unlikely improbable unwilling
  ineligible unavailable unnecessary insufficient unknown unaware`);

const PREFIX = /^(?:un|non-?|dis|mis|anti-?|in|im(?=[bmp])|il(?=l)|ir(?=r)|ab(?=normal)|a(?=typical|sym))/;
/** Words whose apparent prefix is not a negation. */
const FALSE_PREFIX =
  /^(?:unless|until|into|in(?:side|deed|come|form|take|put|flammable|valuable|habit|crease)|im(?:prov|port|press|plant|migr)|dis(?:cover|play|solv|ease|clos))/;

function isOppositeOf(word: string, other: string): boolean {
  if (word.endsWith('less') && other === word.replace(/less$/, 'ful')) return true;
  return other.length > 2 && word.replace(PREFIX, '') === other && word !== other && !FALSE_PREFIX.test(word);
}

/**
 * Whether the lower-case `word` is a negation, given its sentence `sentenceKeys` and the paraphrase `other`. A negative
 * prefix counts only if `other` has the unprefixed stem instead: "unsafe" and "safe".
 */
export function isNegative(word: string, sentenceKeys: readonly string[], other: readonly string[]): boolean {
  if (NEGATIONS.has(word) || NEGATIVE_WORDS.has(word)) return true;
  const getCountDifference = (key: string) =>
    sentenceKeys.filter((candidate) => candidate === key).length -
    other.filter((candidate) => candidate === key).length;
  return (
    getCountDifference(word) > 0 &&
    other.some((stem) => isOppositeOf(word, stem) && getCountDifference(stem) < 0)
  );
}
