import { isNumberWord } from '../text/number-words.ts';
import { isCapitalised, tokenize, type Token } from '../text/tokens.ts';
import { isNegative } from './negatives.ts';

interface ChangedFact {
  kind: 'name' | 'number' | 'negation';
  text: string;
}

/** Whether a lower-case `word` is a common word, whose sentence-initial capital does not indicate a name. */
type IsCommon = (word: string) => boolean;

const PRECEDES_NAME =
  /^(?:an?|the|th(?:is|at|ese|ose|en)|his|her|its|our|their|my|your|in|on|at|by|to|of|for|from|with|as|and|but|so|if|when|while|after|before|since|during|under|(?:al)?though|because|however|later|now|today|yesterday|dear|many|most|some|all|both|\w{5,}ly)$/;
const INITIAL = /^\p{Lu}\.$/u;
/** "Mrs" and "Mrs." are one word. */
const getSpelling = ({ key }: Token) => key.replace(/(?<=\p{L})\.$/u, '');

function isName(tokens: Token[], index: number, isCommon?: IsCommon): boolean {
  const { text } = tokens[index];
  if (!isCapitalised(text) || text === 'I') return false;
  const opensSentence = index === 0 || /^[.!?:"]$/.test(tokens[index - 1].text);
  if (!opensSentence || INITIAL.test(text)) return true;
  const word = getSpelling(tokens[index]);
  if (isCommon) return !isCommon(word);
  // Without `isCommon`, only the first word of a multi-word name is detectable: "John Smith".
  return /^\p{Lu}\p{Ll}/u.test(tokens.at(index + 1)?.text ?? '') && !PRECEDES_NAME.test(word);
}

function extractFacts(tokens: Token[], other: Token[], isCommon?: IsCommon): ChangedFact[] {
  const [keys, otherKeys] = [tokens, other].map((side) => side.map(({ key }) => key));
  const spellings = new Set(other.map(getSpelling));
  return tokens.flatMap((token, index): ChangedFact[] => {
    const { text, key, kind } = token;
    if (isNegative(key, keys, otherKeys)) return [{ kind: 'negation', text }];
    if (kind === 'number' || isNumberWord(key)) return [{ kind: 'number', text }];
    // Repeating a name preserves meaning, so one occurrence in `other` is a match.
    return isName(tokens, index, isCommon) && !spellings.has(getSpelling(token))
      ? [{ kind: 'name', text }]
      : [];
  });
}

/** Returns the `facts` left after one-to-one matching with `others`, since a second "not" inverts the polarity. */
function findUnmatchedFacts(facts: ChangedFact[], others: ChangedFact[]): ChangedFact[] {
  const unmatched = [...others];
  const consumeMatch = (matches: (other: ChangedFact) => boolean) => {
    const index = unmatched.findIndex(matches);
    if (index >= 0) unmatched.splice(index, 1);
    return index >= 0;
  };
  // Any negation matches any other, but identical words are matched first so that the changed one is reported.
  return facts
    .filter(({ text }) => !consumeMatch((other) => other.text.toLowerCase() === text.toLowerCase()))
    .filter(({ kind }) => kind !== 'negation' || !consumeMatch((other) => other.kind === kind));
}

/** The names, numbers and negations that an output has lost or gained, for flagging the research systems. */
export function findChangedFacts(source: string, output: string, isCommon?: IsCommon): ChangedFact[] {
  const [sourceTokens, outputTokens] = [tokenize(source), tokenize(output)];
  const [sourceFacts, outputFacts] = [
    extractFacts(sourceTokens, outputTokens, isCommon),
    extractFacts(outputTokens, sourceTokens, isCommon),
  ];
  return [...findUnmatchedFacts(sourceFacts, outputFacts), ...findUnmatchedFacts(outputFacts, sourceFacts)];
}
