import { AUXILIARIES, findFiniteVerb, SUBJECTS } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import { startsInfinitive } from '../../../../syntax/usage.ts';
import { MODALS } from '../../../../text/polarity-and-modality.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { createSplit, getRemainingSpan, includePrecedingComma, type Restructuring } from './restructuring.ts';
import { canEndAt, hasCondition, hasNegation, hasSharedOpening, isIndependentClause } from './scope.ts';

const TRAILING_CONJUNCTIONS = createWordSet('whereas although though while whilst because');
const LEADING_CONJUNCTIONS = createWordSet('although though while whilst because');
const ANAPHORIC_PRONOUNS = createWordSet('he she it they his her its their');
const GROUNDS_OPENER = /^(?:considering|given|in (?:view|light) of|taking)\b/;
const HAS_CONTRAST = /\b(?:but|however|nevertheless|nonetheless|yet)\b/i;

/** Whether "while" may be temporal, as is likely with a pronoun subject or an ongoing state. */
function mayBeTemporal(tree: Tree, connective: number): boolean {
  const clause = tree.getHead(connective);
  if (!/^whil(?:e|st)$/.test(tree.getKey(connective))) return false;
  const isProgressive =
    tree.getTag(clause) === 'VBG' ||
    /\b(?:still|being|remains?|continues?|in (?:force|effect|progress|place|use))\b/.test(
      tree.getText(tree.getPhraseSpan(clause)),
    );
  return (
    isProgressive ||
    tree.getTag(tree.findChild(clause, ...SUBJECTS)) === 'PRP' ||
    tree.containsKey(tree.getPhraseSpan(tree.root), createWordSet('you must shall'))
  );
}

function selectOpening(tree: Tree, connective: number): string[] | undefined {
  const first = { start: 0, end: connective };
  if (tree.getKey(connective) !== 'because') {
    if (
      tree.getKey(connective - 1) !== ',' ||
      HAS_CONTRAST.test(tree.source) ||
      mayBeTemporal(tree, connective)
    )
      return undefined;
    if (!tree.getKey(connective).startsWith('whil')) return ['But'];
    return hasSharedOpening(tree, tree.getHead(connective)) ? undefined : [];
  }
  // "This" must refer to the entire first clause, and the reason must scope over all of it.
  const isSimple =
    !hasNegation(tree, first) &&
    connective - tree.root > 2 &&
    tree.findToken(
      first,
      (index) =>
        (MODALS.has(tree.getKey(index)) && tree.getKey(index) !== 'will') || startsInfinitive(tree, index),
    ) === NONE &&
    !/\b(?:only|which|who|that|and)\b/.test(tree.getText(first));
  if (
    !isSimple ||
    tree.getHead(tree.getHead(connective)) !== tree.root ||
    /\bbecause\b/.test(tree.getText(getRemainingSpan(tree, connective)))
  )
    return undefined;
  return ['This', tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBD' ? 'was' : 'is', 'because'];
}

/** "A, whereas B", "A, although B", "A, while B" and "A because B". */
export function splitTrailingClause(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return tree.tokens.flatMap(({ key }, connective) => {
    if (
      !TRAILING_CONJUNCTIONS.has(key) ||
      connective <= tree.root ||
      /^(?:of|,)$/.test(tree.getKey(connective + 1))
    )
      return [];
    const [splitSpan, second] = [includePrecedingComma(tree, connective), getRemainingSpan(tree, connective)];
    const isCompletePhrase = /^(?:NN|CD|JJ|VB[ND]|-RRB-|''|PRP$)/.test(tree.getTag(splitSpan.start - 1));
    if (!isCompletePhrase || tree.getPhraseSpan(tree.getHead(connective)).end < second.end - 1) return [];
    const opening = selectOpening(tree, connective);
    return opening && canEndAt(analysis, splitSpan.start) && isIndependentClause(analysis, second)
      ? createSplit(splitSpan, opening)
      : [];
  });
}

/** "Although A, B" becomes "A. But B", and "Because A, B" becomes "A. So B". */
export function splitLeadingClause(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const [key, clause] = [tree.getKey(0), tree.getHead(0)];
  if (!LEADING_CONJUNCTIONS.has(key) || tree.getHead(clause) !== tree.root || mayBeTemporal(tree, 0))
    return [];
  const isState =
    tree.findChild(clause, ...AUXILIARIES) !== NONE && tree.getTag(findFiniteVerb(tree, clause)) !== 'VBD';
  if (key.startsWith('whil') && !isState) return [];
  const comma =
    tree.getPhraseSpan(clause).end + (tree.getKey(tree.getPhraseSpan(clause).end) === ')' ? 1 : 0);
  const [first, second] = [{ start: 1, end: comma }, getRemainingSpan(tree, comma)];
  const subject = tree.findChild(tree.root, ...SUBJECTS);
  if (tree.getKey(comma) !== ',' || subject === NONE || tree.getPhraseSpan(subject).start !== second.start)
    return [];
  const isCataphoric = tree.containsKey(first, ANAPHORIC_PRONOUNS) && tree.getTag(subject) !== 'PRP';
  if (
    isCataphoric ||
    hasCondition(tree, first) ||
    HAS_CONTRAST.test(tree.source) ||
    /\bso\b/.test(tree.source)
  )
    return [];
  // In "Although A, considering X, B", the middle phrase belongs with B. Any other such phrase is ambiguous.
  const middle = tree.findToken(
    first,
    (index) =>
      tree.getKey(index) === ',' &&
      /^(?:VB[GN]|IN)$/.test(tree.getTag(index + 1)) &&
      !/^(?:including|such|like)$/.test(tree.getKey(index + 1)),
  );
  if (middle !== NONE && !GROUNDS_OPENER.test(tree.getText({ start: middle + 1, end: comma }))) return [];
  const splitSpan = middle === NONE ? comma : middle;
  if (!isIndependentClause(analysis, { start: 1, end: splitSpan }) || !isIndependentClause(analysis, second))
    return [];
  const split = createSplit({ start: splitSpan, end: splitSpan + 1 }, [key === 'because' ? 'So' : 'But']);
  return [{ ...split, edits: [{ start: 0, end: 1, words: [] }, ...split.edits], capitalisedTokens: [1] }];
}
