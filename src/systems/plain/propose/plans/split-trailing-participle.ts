import { findFiniteVerb, isFiniteTag } from '../../../../syntax/clause.ts';
import { inflect } from '../../../../syntax/inflect.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import { MODALS } from '../../../../text/polarity-and-modality.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { createSplit, getRemainingSpan, SIDE_FACT_REASON, type Restructuring } from './restructuring.ts';
import { isTrailing } from './scope.ts';
import { buildSubjectAnaphor } from './subject.ts';

/** Verbs whose subject, after a comma, is the preceding clause, each with a pattern for its next token. */
export const RESULT_VERBS = new Map(
  Object.entries({
    mean: /^that$/,
    make: /^(?:it|them|him|her)$/,
    result: /^in$/,
    lead: /^to$/,
    contribute: /^to$/,
    leave:
      /^(?:\d|thousands|hundreds|millions|dozens|many|more|most|some|several|only|no|little|them|him|her|us)/,
    ...Object.fromEntries(
      [
        ...createWordSet(`cause allow enable prompt force suggest indicate imply block save kill injure destroy damage reduce
        increase create give bring raise prevent trap spark trigger delay disrupt flood lower end cut boost ensure`),
      ].map((verb) => [verb, /^(?!in$|to$|by$|from$|up$|with$|at$|over$)[^,]/]),
    ),
  }),
);

/** Participles that denote a further action of the subject. */
const NARRATIVE_VERBS =
  createWordSet(`become win reach earn sell receive score defeat beat serve play peak gross finish
  appear gain lose work write record release retire graduate rise return join spend star compete succeed replace say add argue fill collect`);
/** Participles that describe the subject, in either tense. */
const MEASURING_VERBS = createWordSet('measure cover span stretch weigh');
/** Verbs that take the present tense even after a past finding. */
const EVIDENTIAL_VERBS = createWordSet('suggest indicate imply');

/** The tense of everything before `end`, if it has only one and no modal. */
function getSimpleTense(tree: Tree, end: number): 'VBD' | 'VBZ' | undefined {
  const tags = tree.parse.tags.slice(0, end).filter(isFiniteTag);
  const isPerfect = tree.getChildren(tree.root, 'aux').some((auxiliary) => tree.isFormOf(auxiliary, 'have'));
  if (isPerfect || tree.containsKey({ start: 0, end }, MODALS)) return undefined;
  if (tags.every((tag) => tag === 'VBD')) return 'VBD';
  return tags.includes('VBD') ? undefined : 'VBZ';
}

/** Returns the auxiliary that a result shares with its cause: "has cancelled…, forcing" gives "This has forced". */
function findSharedAuxiliary(tree: Tree, end: number): 'has' | 'will' | undefined {
  const auxiliary = findFiniteVerb(tree, tree.root);
  if (tree.parse.tags.slice(0, end).filter(isFiniteTag).length > 1 || auxiliary === tree.root)
    return undefined;
  return tree.getKey(auxiliary) === 'will'
    ? 'will'
    : /^(?:has|have)$/.test(tree.getKey(auxiliary))
      ? 'has'
      : undefined;
}

/** "…, making it X." and "…, winning X." at the end of a sentence. */
export function splitTrailingParticiple(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return tree.tokens.flatMap((_, participle) => {
    if (tree.getTag(participle) !== 'VBG') return [];
    const splitSpan = {
      start: participle - (/^(?:thus|thereby)$/.test(tree.getKey(participle - 1)) ? 2 : 1),
      end: participle + 1,
    };
    const result = tree
      .getLemmas(participle)
      .find((lemma) => RESULT_VERBS.get(lemma)?.test(tree.getKey(splitSpan.end)));
    const verb =
      result ??
      tree.getLemmas(participle).find((lemma) => NARRATIVE_VERBS.has(lemma) || MEASURING_VERBS.has(lemma));
    const auxiliary =
      result && !EVIDENTIAL_VERBS.has(result) ? findSharedAuxiliary(tree, splitSpan.start) : undefined;
    const formAfterAuxiliary = auxiliary === 'has' ? 'VBN' : auxiliary && 'VB';
    const tense =
      verb &&
      isTrailing(analysis, splitSpan.start) &&
      (formAfterAuxiliary ?? getSimpleTense(tree, splitSpan.start));
    const isListed = (index: number) =>
      tree.getTag(index) === 'VBG' &&
      /^(?:CC|,)$/.test(tree.getTag(index - (tree.getTag(index - 1) === 'RB' ? 2 : 1)));
    if (!tense || tree.findToken(getRemainingSpan(tree, participle), isListed) !== NONE) return [];
    // After a relative clause, the result may be that clause's alone.
    const hasRelative =
      tree.findToken(
        { start: tree.root, end: splitSpan.start },
        (index) => tree.getRelation(index) === 'acl:relcl',
      ) !== NONE;
    if (hasRelative) return [];
    if (result)
      return createSplit(
        splitSpan,
        [
          'This',
          ...(auxiliary ? [auxiliary] : []),
          inflect(verb, EVIDENTIAL_VERBS.has(verb) ? 'VBZ' : tense),
        ],
        'What follows from it now has a sentence of its own.',
      );
    const isOneClause = tree.parse.tags.slice(0, splitSpan.start).filter(isFiniteTag).length === 1;
    const isOfSubject = MEASURING_VERBS.has(verb)
      ? tree.findChild(tree.root, 'cop') !== NONE
      : tense === 'VBD';
    const mention =
      isOfSubject && isOneClause && tree.getHead(participle) === tree.root && buildSubjectAnaphor(analysis);
    if (!mention) return [];
    const form =
      tense === 'VBZ' && tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBP' ? verb : inflect(verb, tense);
    return {
      ...createSplit(splitSpan, [...mention.words, form], SIDE_FACT_REASON),
      repeated: mention.repeated,
    };
  });
}
