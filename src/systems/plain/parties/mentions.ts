import { NONE, type Tree } from '../../../syntax/tree.ts';
import { overlaps, type Span } from '../../../text/span.ts';
import { getTokenKeys, isCapitalised } from '../../../text/tokens.ts';
import type { Settings } from '../../simplifier.ts';
import type { Analysis } from '../analyse/analysis.ts';

export type PartyRole = 'writer' | 'reader';

export const PRONOUNS = {
  writer: { subject: 'we', object: 'us', possessive: 'our', independent: 'ours', reflexive: 'ourselves' },
  reader: { subject: 'you', object: 'you', possessive: 'your', independent: 'yours', reflexive: 'yourself' },
} as const;

/** One name of the writer or the reader, as lower-case tokens without its article. */
export interface PartyName {
  role: PartyRole;
  keys: string[];
  /** Whether the user wrote "the", so that the same words in lower case without it are a common noun. */
  hasArticle: boolean;
}

/** A use of a party's name, with its article. */
export interface PartyMention extends Span {
  role: PartyRole;
}

/** Text that defines or qualifies the name before it, so that a pronoun cannot stand there. */
const QUALIFIER =
  /^(?:\(|,? ?(?:who|whose|which)\b|, (?:an?|inc|ltd|llc)\b|(?:means|shall mean|refers|named)\b|(?:of|for) (?:the )?\p{Lu})/u;

/** Returns the names in `writer` and `reader`, which semicolons separate, longest first. */
export function parsePartyNames({ writer, reader }: Pick<Settings, PartyRole>): PartyName[] {
  return Object.entries({ writer, reader })
    .flatMap(([role, names]) =>
      names.split(';').map((name) => {
        const keys = getTokenKeys(name);
        const hasArticle = keys[0] === 'the';
        return { role: role as PartyRole, keys: keys.slice(hasArticle ? 1 : 0), hasArticle };
      }),
    )
    .filter(({ keys }) => keys.length > 0)
    .sort((a, b) => b.keys.length - a.keys.length);
}

/** Whether the token at `index` is a present-tense verb that the tagger took for a plural noun. */
export const isMistaggedVerb = ({ tree, parser }: Analysis, index: number): boolean =>
  tree.getTag(index) === 'NNS' &&
  !isCapitalised(tree.tokens[index].text) &&
  /^(?:DT|PRP\$?|TO)$/.test(tree.getTag(index + 1)) &&
  tree.findToken({ start: index, end: tree.length }, (other) =>
    /^(?:VB[ZPD]|MD)$/.test(tree.getTag(other)),
  ) === NONE &&
  parser.findVerbLemma(tree.getKey(index), 'VBZ') !== undefined;

/** Whether the name at `span` is only a part of a longer noun phrase, such as "Council Tax" or "any new tenant". */
function isPartOfPhrase(analysis: Analysis, { start, end }: Span): boolean {
  const { tree } = analysis;
  const isCapitalisedWord = (index: number) =>
    index > 0 && index < tree.length && isCapitalised(tree.tokens[index].text);
  const isJoined = (index: number) => /^[/-]$/.test(tree.getKey(index));
  const hasModifier =
    tree.getKey(start) !== 'the' &&
    (/^(?:DT|JJ|PRP\$|POS|CD|NNP)/.test(tree.getTag(start - 1)) ||
      /^(?:amod|compound)$/.test(tree.getRelation(start - 1)));
  const hasHead =
    (tree.isNoun(end) && !isMistaggedVerb(analysis, end)) ||
    tree.getTag(end) === 'CD' ||
    (isCapitalisedWord(end) && tree.getKey(end) !== 'i');
  const qualifier = tree.getText({ start: end, end: Math.min(end + 4, tree.length) });
  return hasModifier || hasHead || isJoined(start - 1) || isJoined(end) || QUALIFIER.test(qualifier);
}

const isNaming = (tree: Tree, start: number) =>
  /^(?:as|called|named|dear|hereinafter|\()$/.test(tree.getKey(start - 1)) &&
  !/^(?:VB|MD)/.test(tree.getTag(start + 2));

/** Returns the mentions of `names` that a pronoun could replace, in order. */
export function findPartyMentions(analysis: Analysis, names: readonly PartyName[]): PartyMention[] {
  const { tree, guards } = analysis;
  const matches: PartyMention[] = [];
  for (const { role, keys, hasArticle } of names) {
    for (let index = 0; index < tree.length; index++) {
      if (!keys.every((key, offset) => tree.getKey(index + offset) === key)) continue;
      const followsArticle = tree.getKey(index - 1) === 'the';
      const match = { role, start: followsArticle ? index - 1 : index, end: index + keys.length };
      const isCommonNoun = hasArticle && !followsArticle && !isCapitalised(tree.tokens[index].text);
      if (!isCommonNoun && !matches.some((other) => overlaps(other, match))) matches.push(match);
    }
  }
  const isProtected = (index: number) =>
    /^(?:quotation|verbatim|protected|citation)$/.test(guards[index] ?? '');
  return matches
    .filter(
      (match) =>
        tree.findToken(match, isProtected) === NONE &&
        !isPartOfPhrase(analysis, match) &&
        !isNaming(tree, match.start),
    )
    .sort((a, b) => a.start - b.start);
}
