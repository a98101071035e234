import { isPluralNoun } from '../../../../syntax/clause.ts';
import { inflect } from '../../../../syntax/inflect.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { SIDE_FACT_REASON, type Restructuring } from '../plans/restructuring.ts';
import { findOuterTokens, findPrecedingClauses, isPastClause, selectBeForm, type Clause } from './clauses.ts';
import { createSplitAt, hasSeparatorBefore } from './create-split.ts';
import { listSubjectReferences } from './mentions.ts';

const PREPOSITIONAL_PARTICIPLE =
  /^(?:including|excluding|according|depending|regarding|concerning|following|pending|during|having|being)$/;
const MAX_ABSOLUTE_SUBJECT_TOKENS = 8;

const isKnownVerb = ({ tree, parser }: Analysis, index: number): boolean =>
  parser.findVerbLemma(tree.getKey(index), tree.getTag(index)) !== undefined;

/** Returns the finite form of `participle` in the tense of `clause`, with any auxiliary that it shares. */
function conjugateLike(
  { tree, parser }: Analysis,
  participle: number,
  clause: Clause,
  isPlural: boolean,
): string[] {
  const base = parser.findVerbLemma(tree.getKey(participle), 'VBG') ?? '';
  if (tree.getTag(clause.verb) === 'MD')
    return [
      tree
        .getKey(clause.verb)
        .replace(/^ca(?:nnot)?$/, 'can')
        .replace(/^wo$/, 'will'),
      base,
    ];
  if (isPastClause(tree, clause)) return [inflect(base, 'VBD')];
  if (isPerfect(tree, clause)) return [isPlural ? 'have' : 'has', inflect(base, 'VBN')];
  return [isPlural ? base : inflect(base, 'VBZ')];
}

const isPerfect = (tree: Tree, { verb }: Clause): boolean =>
  tree.isFormOf(verb, 'have') && tree.getRelation(verb) === 'aux';

/** "…, causing A" becomes "This caused A", and "…, saying A" becomes "She said A". */
export function splitPresentParticiple(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const isParticiple = (index: number) =>
    tree.getTag(index) === 'VBG' &&
    isKnownVerb(analysis, index) &&
    !PREPOSITIONAL_PARTICIPLE.test(tree.getKey(index));
  return findOuterTokens(analysis, isParticiple).flatMap((participle) => {
    const marker = /^(?:thus|thereby|while|before|then)$/.exec(tree.getKey(participle - 1))?.[0];
    const start = participle - (marker ? 1 : 0);
    const clause = findPrecedingClauses(analysis, start).at(-1);
    if (!clause || (!marker && !hasSeparatorBefore(tree, start))) return [];
    const connective =
      marker === 'while'
        ? ['at', 'the', 'same', 'time', ',']
        : /^(?:before|then)$/.test(marker ?? '')
          ? ['then']
          : [];
    const subjects = [
      ...(connective.length === 0
        ? [{ words: ['this'], isPlural: false, variant: 'clause', antecedent: undefined }]
        : []),
      ...listSubjectReferences(analysis, clause),
    ];
    const conjuncts = findOuterTokens(
      analysis,
      (index) => index > participle && tree.getKey(index - 1) === 'and' && isParticiple(index),
    );
    return subjects.map(({ words, isPlural, variant, antecedent }) => {
      const conjugate = (verb: number) => conjugateLike(analysis, verb, clause, isPlural);
      const details = { reason: SIDE_FACT_REASON, variant: `${marker ?? ''} ${variant}`, antecedent };
      const split = createSplitAt(
        tree,
        { start, end: participle + 1 },
        [...connective, ...words, ...conjugate(participle)],
        details,
      );
      const conjunctEdits = conjuncts.map((verb) => ({
        start: verb,
        end: verb + 1,
        words: conjugate(verb).slice(-1),
      }));
      return { ...split, edits: [...split.edits, ...conjunctEdits] };
    });
  });
}

/** "…, with prices rising" becomes "Prices rose", and "…, with two people injured" becomes "Two people were injured". */
export function splitAbsolutePhrase(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return findOuterTokens(
    analysis,
    (index) => tree.getKey(index) === 'with' && hasSeparatorBefore(tree, index),
  ).flatMap((start) => {
    const clause = findPrecedingClauses(analysis, start).at(0);
    const participle = tree.findToken(
      { start: start + 2, end: start + 2 + MAX_ABSOLUTE_SUBJECT_TOKENS },
      (index) =>
        /^VB[GND]$/.test(tree.getTag(index)) &&
        isKnownVerb(analysis, index) &&
        /^(?:NN|CD|JJ|-RRB-)/.test(tree.getTag(index - 1)),
    );
    if (
      !clause ||
      participle === NONE ||
      PREPOSITIONAL_PARTICIPLE.test(tree.getKey(participle).replace(/^(?:having|being)$/, ''))
    )
      return [];
    const noun = tree.findToken(
      { start, end: participle },
      (index) => tree.isNoun(index) && !tree.isNoun(index + 1),
    );
    const isPlural =
      noun === NONE || isPluralNoun(tree, noun) || /^(?:some|many|most)$/.test(tree.getKey(start + 1));
    const beForm = selectBeForm(isPastClause(tree, clause), isPlural);
    const edit =
      tree.getTag(participle) === 'VBG'
        ? {
            start: participle,
            end: participle + 1,
            words:
              tree.getKey(participle) === 'being'
                ? [beForm]
                : conjugateLike(analysis, participle, clause, isPlural),
          }
        : { start: participle, end: participle, words: [beForm] };
    const split = createSplitAt(tree, { start, end: start + 1 }, [], {
      reason: SIDE_FACT_REASON,
      variant: tree.getTag(participle),
    });
    return { ...split, edits: [...split.edits, edit] };
  });
}
