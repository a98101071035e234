import { isFiniteTag } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import type { Edit } from '../../edits.ts';
import { copyWords, matchInitialCase } from '../moves.ts';
import { findKeys, findNounPhraseEnd, findTopLevelTokens, skipAdverbs } from '../phrases.ts';
import type { Restructuring } from '../plans/restructuring.ts';
import { getAgreement } from './passives.ts';
import { conjugate, toNominative } from './verb-group.ts';

const MAX_OPENING_TOKENS = 12;
const NOTED =
  '(?:noted|emphasi[sz]ed|stressed|mentioned|remembered|pointed out|borne in mind|kept in mind|highlighted)';
const NOTE =
  '(?:note|emphasi[sz]e|stress|mention|remember|point out|bear in mind|keep in mind|highlight|reali[sz]e)';
const TELL = '(?:(?:inform|advise|notify|tell) you|let you know|point out|confirm)';

/** Patterns over space-separated token keys, each with the words that replace it. */
const OPENINGS = (
  [
    [`it (?:should|must|is to) (?:also )?be (?:also )?${NOTED} that`, ''],
    [`it is (?:important|interesting|useful|worthwhile) to ${NOTE} that`, ''],
    [`it is also (?:important|interesting|useful) to ${NOTE} that`, 'also ,'],
    ['it is worth (?:noting|mentioning|remembering|pointing out|emphasi[sz]ing) that', ''],
    ['it is (?:noteworthy|notable|the case|a fact) that', ''],
    ['(?:please|you should) (?:note|be (?:advised|aware|informed|reminded)) that', ''],
    ['you are (?:hereby )?(?:notified|informed|reminded) that', ''],
    [`(?:we|i) (?:would like|wish|write|(?:are|am) writing) to ${TELL} that`, ''],
    [`this (?:letter )?is to ${TELL} that`, ''],
    ['the fact (?:of the matter )?is that', ''],
    ['it (?:goes without saying|is (?:clear|evident|obvious|apparent)) that', 'clearly ,'],
    ['it follows that', 'so'],
    ['it is (?:probable|likely) that', 'probably ,'],
    ['it is our (?:intention|intent) to', 'we intend to'],
    ['it is our (?:aim|goal) to', 'we aim to'],
    ['it is our (?:belief|opinion|view) that', 'we believe that'],
    ['it is our understanding that', 'we understand that'],
    ['it is our hope that', 'we hope that'],
    ['it is our expectation that', 'we expect that'],
    ['we are of the (?:opinion|view) that', 'we think that'],
    ['it is your (?:responsibility|duty|obligation) to', 'you must'],
    ['it is our (?:responsibility|duty|obligation) to', 'we must'],
  ] as const
).map(([pattern, replacement]) => ({
  pattern: new RegExp(`^${pattern}(?= )`),
  words: replacement.split(' ').filter(Boolean),
}));

/** For "it is ADJECTIVE for X to", the words after X. A first word other than a modal agrees with X. */
const PREDICATES = new Map(
  Object.entries({
    'necessary for': 'need to',
    'not necessary for': 'do not need to',
    'unnecessary for': 'do not need to',
    'essential for': 'must',
    'mandatory for': 'must',
    'compulsory for': 'must',
    'possible for': 'can',
    'not possible for': 'cannot',
    'impossible for': 'cannot',
    'advisable for': 'should',
    'the responsibility of': 'must',
    'the duty of': 'must',
    'the intention of': 'intend to',
  }),
);

const joinKeys = (tree: Tree, start: number, end = start + MAX_OPENING_TOKENS) =>
  tree.tokens
    .slice(start, end)
    .map(({ key }) => key)
    .join(' ');

/** Returns the tokens that may start a main clause. */
const findClauseStarts = (analysis: Analysis): number[] =>
  findTopLevelTokens(analysis, { start: 0, end: analysis.tree.length }, (index) =>
    /^(?:|[,;]|but|and)$/.test(analysis.tree.getKey(index - 1)),
  );

function createOpeningRewrite(edits: Edit[]): Restructuring {
  const [{ start, end, words }] = edits;
  return {
    kind: 'rewrite',
    reason: 'The opening words added little, so the sentence now starts with its point.',
    edits: edits.with(0, { start, end, words: matchInitialCase(start, words) }),
    capitalisedTokens: start === 0 && words.length === 0 ? [end] : [],
  };
}

/** Drops or shortens a formula such as "It should be noted that". */
export function rewriteEmptyOpenings(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return findClauseStarts(analysis).flatMap((start) => {
    const keys = joinKeys(tree, start);
    return OPENINGS.flatMap(({ pattern, words }) => {
      const tokenCount = pattern.exec(keys)?.[0].split(' ').length;
      if (!tokenCount || (start > 0 && words.at(-1) === ',')) return [];
      const end = start + tokenCount;
      const remainder = { start: end, end: tree.length };
      // A second "that" clause or infinitive depends on the formula.
      const isResumed = findKeys(analysis, remainder, /^(?:and|but|or)$/).some(
        (index) => tree.getKey(index + 1) === tree.getKey(end - 1) && words.at(-1) !== tree.getKey(end - 1),
      );
      if (isResumed || tree.getKey(end) === ':') return [];
      return [createOpeningRewrite([{ start, end: tree.getKey(end) === ',' ? end + 1 : end, words }])];
    });
  });
}

/** "It is necessary for you to" becomes "You need to". */
export function rewriteExtrapositions(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const starts = findTopLevelTokens(
    analysis,
    { start: 0, end: tree.length },
    (index) => tree.getKey(index) === 'it' && tree.getKey(index + 1) === 'is',
  );
  return starts.flatMap((start) =>
    [...PREDICATES].flatMap(([phrase, predicate]) => {
      const subjectStart = start + 2 + phrase.split(' ').length;
      if (joinKeys(tree, start + 2, subjectStart) !== phrase) return [];
      const subject = { start: subjectStart, end: findNounPhraseEnd(analysis, subjectStart) };
      if (
        subject.end === NONE ||
        tree.getKey(subject.end) !== 'to' ||
        !tree.isVerb(skipAdverbs(tree, subject.end + 1))
      )
        return [];
      const [verb, ...rest] = predicate.split(' ');
      const words = [rest.length > 0 ? conjugate(verb, getAgreement(tree, subject)) : verb, ...rest];
      const pronoun =
        tree.getTag(subjectStart) === 'PRP' &&
        subject.end === subjectStart + 1 &&
        copyWords(analysis, subject);
      return [
        createOpeningRewrite(
          pronoun
            ? [{ start, end: subject.end + 1, words: [...toNominative(pronoun), ...words] }]
            : [
                { start, end: subjectStart, words: [] },
                { start: subject.end, end: subject.end + 1, words },
              ],
        ),
      ];
    }),
  );
}

/** "There are many people who need help" becomes "Many people need help". */
export function rewriteExistentials(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return findClauseStarts(analysis).flatMap((start) => {
    if (!/^there (?:are|were|is|was)$/.test(joinKeys(tree, start, start + 2))) return [];
    const subjectStart = start + 2;
    const pronoun = findNounPhraseEnd(analysis, subjectStart);
    const isSubjectRelative =
      /^(?:who|that|which)$/.test(tree.getKey(pronoun)) &&
      isFiniteTag(tree.getTag(skipAdverbs(tree, pronoun + 1)));
    const isQuantified =
      /^(?:many|some|several|no|few|a|an|certain|various|numerous|other)$/.test(tree.getKey(subjectStart)) ||
      tree.getTag(subjectStart) === 'CD';
    const isBarePlural = /^(?:NN|JJ)/.test(tree.getTag(subjectStart)) && tree.getTag(pronoun - 1) === 'NNS';
    if (!isSubjectRelative || !(isQuantified || isBarePlural)) return [];
    return [
      createOpeningRewrite([
        { start, end: subjectStart, words: isQuantified ? [] : ['some'] },
        { start: pronoun, end: pronoun + 1, words: [] },
      ]),
    ];
  });
}
