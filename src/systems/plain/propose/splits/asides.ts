import { isFiniteTag } from '../../../../syntax/clause.ts';
import type { Span } from '../../../../text/span.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { countWords, SIDE_FACT_REASON, type Restructuring } from '../plans/restructuring.ts';
import {
  findOuterTokens,
  findSectionStart,
  joinKeys,
  selectBeForm,
  skipAdverb,
  startsClause,
} from './clauses.ts';
import { capitaliseFirst, createSplitAt, hasSeparatorBefore } from './create-split.ts';
import { listSubjectReferences } from './mentions.ts';

const MIN_MOVED_WORDS = 6;
const MOVED_REASON = 'A long aside now comes after the main point, in a sentence of its own.';
/** The opening of an aside, and the words that replace it in a sentence of its own. */
const ASIDE_OPENINGS: [RegExp, string[]][] = [
  [/^including (?!,|but|without)/, ['this includes', 'these include']],
  [/^(?:such as|for example|for instance|e\.g\.|like) (?:, )?/, ['examples include']],
  [/^which (?=(?:is|was|has|may|can|will|includes|means) )/, ['this']],
  [/^which (?=(?:are|were|have|include) )/, ['these']],
];

/** "X, which is A, does B", "X, built in A, does B" and "X, an A, does B" become "X is A. It does B". */
export function splitSubjectAside(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const isMainVerb = (index: number) =>
    hasSeparatorBefore(tree, index) && isFiniteTag(tree.getTag(skipAdverb(tree, index)));
  return findOuterTokens(analysis, isMainVerb)
    .slice(0, 1)
    .flatMap((close) => {
      const start = findSectionStart(analysis, close);
      const verb = skipAdverb(tree, close);
      const opensAside = (index: number) =>
        index > start + 1 &&
        index < close - 2 &&
        hasSeparatorBefore(tree, index) &&
        (/^(?:which|who|an?|the|one) /.test(joinKeys(tree, index, 1)) ||
          /^VB[ND]$/.test(tree.getTag(skipAdverb(tree, index))));
      const open = findOuterTokens(analysis, opensAside).at(0);
      if (open === undefined) return [];
      const subjectStart =
        1 +
        (findOuterTokens(analysis, (index) => index < open - 1 && tree.getKey(index) === ',').at(-1) ??
          start - 1);
      const subjectEnd = analysis.enclosures.find(({ end }) => end === open - 1)?.start ?? open - 1;
      const nouns = findOuterTokens(
        analysis,
        (index) =>
          index >= subjectStart && index < subjectEnd && tree.isNoun(index) && !tree.isNoun(index + 1),
      );
      const subject = nouns.find((noun) => tree.getTag(noun + 1) !== 'POS');
      const isRelative = /^wh/.test(tree.getKey(open));
      if (subject === undefined || (isRelative && !isFiniteTag(tree.getTag(skipAdverb(tree, open + 1)))))
        return [];
      const clause = { subject, subjectSpan: { start: subjectStart, end: subjectEnd }, verb };
      return listSubjectReferences(analysis, clause)
        .filter(({ words }) => words[0] !== 'it' || tree.getKey(open) !== 'who')
        .flatMap(({ words, antecedent, isPlural, variant }) =>
          (isRelative ? [undefined] : [false, true]).map((isPast) => {
            const split = createSplitAt(tree, { start: close, end: close }, words, {
              reason: SIDE_FACT_REASON,
              variant: `${tree.getTag(open)} ${variant} ${isPast}`,
              antecedent,
            });
            const copula = isPast === undefined ? [] : [selectBeForm(isPast, isPlural)];
            return {
              ...split,
              edits: [{ start: open - 1, end: open + Number(isRelative), words: copula }, ...split.edits],
            };
          }),
        );
    });
}

/** Returns the bracketed and comma-delimited spans that may be asides, with their delimiters. */
function findDelimitedSpans(analysis: Analysis): Span[] {
  const { tree, enclosures } = analysis;
  const commas = findOuterTokens(analysis, (index) => tree.getKey(index) === ',');
  const resumes = (comma: number) => /^(?:MD|VB[DPZ]|TO|IN)$/.test(tree.getTag(skipAdverb(tree, comma + 1)));
  return [
    ...enclosures.filter(({ start }) => tree.getKey(start) === '('),
    ...commas.flatMap((start) => {
      const close = commas.find((comma) => comma > start && resumes(comma));
      return close === undefined ? [] : { start, end: close + 1 };
    }),
  ];
}

/** Gives a long bracket or aside a sentence of its own, after the one that it interrupts. */
export function moveAside(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const last = tree.length - 1;
  if (tree.getKey(last) !== '.' || tree.tokens.some(({ key }) => key === ';')) return [];
  return findDelimitedSpans(analysis).flatMap(({ start, end }) => {
    if (countWords(tree, { start, end }) < MIN_MOVED_WORDS) return [];
    const matches = ASIDE_OPENINGS.flatMap(([pattern, openings]) => {
      const matched = pattern.exec(joinKeys(tree, start + 1))?.[0];
      return matched
        ? openings.map((opening) => ({ opening, restStart: start + matched.split(' ').length }))
        : [];
    });
    const isClause =
      tree.getKey(start) === '(' &&
      startsClause({ ...analysis, enclosures: [] }, start + 1) &&
      /^(?:DT|PRP|NN)/.test(tree.getTag(start + 1));
    if (isClause && matches.length === 0) matches.push({ opening: '', restStart: start + 1 });
    return matches.map(({ opening, restStart }): Restructuring => {
      const words = opening.match(/\S+/g) ?? [];
      const details = { reason: MOVED_REASON, variant: `${tree.getKey(start)} ${opening} ${end === last}` };
      if (end === last) {
        const split = createSplitAt(tree, { start, end: restStart }, words, details);
        return { ...split, edits: [...split.edits, { start: end - 1, end, words: [] }] };
      }
      const rest = tree.getText({ start: restStart, end: end - 1 }).split(/\s+/);
      const edits = [
        { start, end, words: [] },
        { start: last, end: last, words: ['.', ...capitaliseFirst([...words, ...rest])] },
      ];
      return { kind: 'split', edits, capitalisedTokens: [], ...details };
    });
  });
}
