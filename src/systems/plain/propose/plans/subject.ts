import { isPluralNoun, takesPluralVerb } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import { capitalise, isCapitalised } from '../../../../text/tokens.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';

/** A referring expression that starts a new sentence. */
export interface Mention {
  words: string[];
  repeated?: Span;
}

const PRONOUNS = createWordSet('i you he she it we they this');
const DEFINITE = createWordSet('the this these those that his her its their our your my');
const QUANTIFIERS =
  createWordSet(`some many most few several each every any no all both either neither only other
  another such certain half none one nobody nothing everyone anyone someone majority minority number`);
const MAX_REPEATED_TOKENS = 4;

const isNameToken = (tree: Tree, index: number) =>
  index < tree.length &&
  isCapitalised(tree.tokens[index].text) &&
  (index > 0 || tree.getTag(index).startsWith('NNP'));

/** Repeats `span` with sentence-initial casing. Undefined if it exceeds `MAX_REPEATED_TOKENS` or is not repeatable. */
export function buildRepeatedMention(tree: Tree, span: Span): Mention | undefined {
  const isContiguous =
    tree.findToken(
      span,
      (index) => tree.isBoundary(index) || (index > span.start && /\S/.test(tree.getGapBefore(index))),
    ) === NONE;
  const isPartOfName =
    isNameToken(tree, span.start) &&
    !tree.isBoundary(span.start - 1) &&
    isCapitalised(tree.tokens[span.start - 1].text);
  if (span.end - span.start > MAX_REPEATED_TOKENS || !isContiguous || isPartOfName) return undefined;
  const words = tree.tokens
    .slice(span.start, span.end)
    .map((token) => tree.source.slice(token.start, token.end));
  if (words.some((word) => /['’]|\s/.test(word))) return undefined;
  return { words: /^\p{Ll}+$/u.test(words[0]) ? words.with(0, capitalise(words[0])) : words, repeated: span };
}

/** Repeats the complete name that ends before token `end`, including any "the". */
export function repeatName(tree: Tree, end: number): Mention | undefined {
  let start = end;
  while (start > 0 && isNameToken(tree, start - 1)) start--;
  const nameContinues =
    /^(?:of|and|&|for|de|van|von|'s|,)$/.test(tree.getKey(start - 1)) && isNameToken(tree, start - 2);
  if (start === end || nameContinues) return undefined;
  return buildRepeatedMention(tree, { start: tree.getKey(start - 1) === 'the' ? start - 1 : start, end });
}

/** Whether a noun phrase has the same referent when repeated, unlike "some people" or "no one". */
function isDefinite(tree: Tree, noun: number, span: Span): boolean {
  const isQuantified = (index: number) => QUANTIFIERS.has(tree.getKey(index)) || tree.getTag(index) === 'CD';
  if (tree.findToken({ start: span.start, end: noun + 1 }, isQuantified) !== NONE) return false;
  const determiner = tree.findChild(noun, 'det');
  const isAlternative = tree
    .getChildren(noun, 'conj')
    .some((other) => tree.getKey(tree.findChild(other, 'cc')) !== 'and');
  return (
    tree.isNoun(noun) && !isAlternative && (determiner === NONE || DEFINITE.has(tree.getKey(determiner)))
  );
}

/**
 * Builds a referring expression for the subject with head `noun` and tokens `span`. A single person's name is repeated,
 * since a pronoun would require inferring gender.
 */
export function buildAnaphor(
  { tree, lexicon }: Analysis,
  noun: number,
  span: Span,
  knownClass?: 'person' | 'thing',
): Mention | undefined {
  if (span.end - span.start === 1 && PRONOUNS.has(tree.getKey(noun)))
    return { words: [capitalise(tree.getKey(noun))] };
  if (!isDefinite(tree, noun, span)) return undefined;
  if (knownClass === 'thing' && !takesPluralVerb(tree, noun)) return { words: ['It'] };
  const nounClass = lexicon.getNounClass(tree, noun);
  const mayBePerson =
    knownClass === 'person' || isNameToken(tree, noun) || nounClass === 'person' || nounClass === 'group';
  if (takesPluralVerb(tree, noun) && !(isNameToken(tree, noun) && isPluralNoun(tree, noun)))
    return { words: ['They'] };
  const hasUncertainClass =
    tree.getTag(noun) !== 'NN' ||
    noun === 0 ||
    (/(?:er|or|ist|ian|ant|ent|ee|man|ess)$/.test(tree.getKey(noun)) && !nounClass);
  if (!mayBePerson && !hasUncertainClass) return { words: ['It'] };
  // A repeated mention omits the adjective: "the troubled company" becomes "the company".
  const isDescribed =
    tree.getKey(span.start) === 'the' &&
    noun === span.end - 1 &&
    /^(?:JJ|VBN)$/.test(tree.getTag(noun - 1)) &&
    noun === span.start + 2 &&
    !isNameToken(tree, noun);
  const isOnlyOne = tree.tokens.filter(({ key }) => key === tree.getKey(noun)).length === 1;
  return isDescribed && isOnlyOne
    ? { words: ['The', tree.getKey(noun)], repeated: { start: noun, end: span.end } }
    : buildRepeatedMention(tree, span);
}

/** A subject's tokens up to any bracket or comma after it: "Ann Lee", not "Ann Lee (born 1950)". */
function getSpanBeforeParenthetical(tree: Tree, subject: number): Span {
  const { start, end } = tree.getPhraseSpan(subject);
  const parenthetical = tree.findToken({ start: subject, end }, (index) => /^[(,]$/.test(tree.getKey(index)));
  return { start, end: parenthetical === NONE ? end : parenthetical };
}

/** Builds a referring expression for the main clause's subject. */
export function buildSubjectAnaphor(
  analysis: Analysis,
  knownClass?: 'person' | 'thing',
): Mention | undefined {
  const { tree, lexicon } = analysis;
  const subject = tree.findChild(tree.root, 'nsubj', 'nsubj:pass');
  if (subject === NONE) return undefined;
  // "Leeds is a city" shows that a name is not a person's.
  const isClassed =
    tree.findChild(tree.root, 'cop') !== NONE && /^an?$/.test(tree.getKey(tree.findChild(tree.root, 'det')));
  const isThing =
    isClassed && /^(?:place|thing|substance|message)$/.test(lexicon.getNounClass(tree, tree.root) ?? '');
  return buildAnaphor(
    analysis,
    subject,
    getSpanBeforeParenthetical(tree, subject),
    knownClass ?? (isThing ? 'thing' : undefined),
  );
}
