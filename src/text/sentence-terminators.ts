import { isCapitalised, type Token } from './tokens.ts';
import { createWordSet } from './word-set.ts';

const TERMINATORS = createWordSet('. ! ? .. ... .... 。 ！ ？');

/** Sentence-initial words that are not surnames. They disambiguate "in the U.S. The" from "U.S. Army". */
export const SENTENCE_OPENERS =
  createWordSet(`a an the this that these those it its he she they we you i his her their our your my
  there here in on at by for from with to as if when while after before since although because but and or so
  yet however then thus therefore please do does did is are was were what who why how where which all any some
  many most each every no not both such other also now today later during despite under once unless one`);

/** A capital letter after one of these is a label and not an initial: "vitamin D", "Plan B". */
const LETTER_LABEL_NOUNS =
  createWordSet(`vitamin vitamins hepatitis influenza type group class grade category band plan option
  part section schedule appendix annex exhibit table figure form phase stage level zone block building wing
  room ward gate unit model factor protein war`);
const UNIT_LETTERS = createWordSet('L. C. F. K. V. W.');
/** Abbreviated references that are also words or rare, and so count only before a number: "tab. 4". */
const NUMBERED_REFERENCES = createWordSet(
  'tab tabs tbl app appx sched subs subsec par ex ill ln col cols rec ver',
);
const YEAR = /^(?:1[5-9]|20)\d\d$/;
const AFTER_A_TIME = /^(?:\p{Lu}{2,4}|\p{L}+day|Eastern|Pacific|Central)$/u;
const SPEECH_VERBS = createWordSet(
  'said says asked asks replied shouted cried called whispered exclaimed added',
);

export const mayEndSentence = (token: Token): boolean =>
  token.abbreviation ? token.abbreviation !== 'leading' : TERMINATORS.has(token.text);

function isLabelOrUnit(previous: Token | undefined, letter: Token): boolean {
  if (!previous || letter.text.length !== 2) return false;
  const isAmount =
    previous.text === '°' ||
    previous.text === '/' ||
    (previous.kind === 'number' && !YEAR.test(previous.text));
  return LETTER_LABEL_NOUNS.has(previous.key) || (isAmount && UNIT_LETTERS.has(letter.text));
}

/** Whether the token at `terminatorIndex`, with its closing punctuation up to `lastIndex`, ends the sentence. */
export function endsSentence(tokens: readonly Token[], terminatorIndex: number, lastIndex: number): boolean {
  const terminator = tokens[terminatorIndex];
  const previous: Token | undefined = tokens[terminatorIndex - 1];
  const lookahead = tokens.slice(lastIndex + 1, lastIndex + 4);
  const next = lookahead[0];
  const word = lookahead.find((token) => token.kind !== 'symbol');
  if (!word || ',;:–—&'.includes(next.text) || TERMINATORS.has(next.text)) return false;

  if (terminator.abbreviation) {
    const isLabel = isLabelOrUnit(previous, terminator) && !/^\p{Ll}/u.test(word.text);
    if (next.text === '(' || !(isCapitalised(word.text) || isLabel)) return false;
    if (terminator.abbreviation === 'trailing') return !AFTER_A_TIME.test(word.text);
    return isLabel || SENTENCE_OPENERS.has(word.key);
  }
  const isReference = terminator.text === '.' && NUMBERED_REFERENCES.has(previous?.key ?? '');
  if (isReference && lastIndex === terminatorIndex && next.kind === 'number') return false;
  if (word.kind === 'word' && /^\p{Ll}+\.?$/u.test(word.text)) {
    // A lower-case opener such as "we" starts a sentence, except after ". . ." or a possible abbreviation.
    const mayContinue = previous?.text === '.' || (previous?.kind === 'word' && previous.text.length <= 3);
    return (
      terminator.text === '.' &&
      lastIndex === terminatorIndex &&
      !mayContinue &&
      SENTENCE_OPENERS.has(word.key)
    );
  }
  // "Is it safe?" Tom asked.
  const endsSpeech = lastIndex > terminatorIndex && '?!'.includes(terminator.text) && next === word;
  return !(
    endsSpeech &&
    !SENTENCE_OPENERS.has(word.key) &&
    lookahead.some((token) => SPEECH_VERBS.has(token.key))
  );
}
