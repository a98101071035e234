import { isPluralNoun } from '../../../../syntax/clause.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import type { Restructuring } from '../plans/restructuring.ts';
import {
  findOuterTokens,
  findPrecedingClauses,
  findSectionStart,
  isPastClause,
  joinKeys,
  startsClause,
} from './clauses.ts';
import { createSplitAt, hasSeparatorBefore } from './create-split.ts';

interface Connective {
  /** Matches `joinKeys`. The match is replaced; a lookahead holds the words that stay. */
  pattern: RegExp;
  /** The alternative openings of the new sentence. `is/was` selects by the tense of the main clause. */
  openings: string[];
  requires?: { separator?: true; clause?: true; past?: true; verb?: 'VB' | 'VBG' };
}

const LINKS: Connective[] = [
  { pattern: /^(?:because|since) /, openings: ['this is/was because'], requires: { clause: true } },
  { pattern: /^as /, openings: ['this is/was because', 'this comes/came as'], requires: { clause: true } },
  {
    pattern:
      /^(?=(?:because of|due to|owing to|despite|in spite of|as a result of|in response to|as part of) )/,
    openings: ['this is/was'],
  },
  { pattern: /^(?:even though|although|though|whereas) /, openings: ['but'], requires: { clause: true } },
  { pattern: /^whil(?:e|st) /, openings: ['', 'but', 'meanwhile ,'], requires: { clause: true } },
  {
    pattern: /^(?:so|such) that /,
    openings: ['this is/was so that', 'as a result ,'],
    requires: { clause: true },
  },
  { pattern: /^(?:in order|so as) to /, openings: ['this is/was to'] },
  { pattern: /^(?=to )/, openings: ['the aim is/was'], requires: { verb: 'VB' } },
  { pattern: /^with (?:a view to|the aim of) /, openings: ['this is/was aimed at'] },
  { pattern: /^(?=by )/, openings: ['this is/was done'], requires: { verb: 'VBG' } },
  { pattern: /^(?=(?:after|following|amid) )/, openings: ['this came'], requires: { past: true } },
  { pattern: /^when /, openings: ['this happened when'], requires: { past: true, clause: true } },
  { pattern: /^(?=according to )/, openings: ['this is'], requires: { separator: true } },
  {
    pattern: /^(?=compared (?:to|with) )compared /,
    openings: ['this compares/compared'],
    requires: { separator: true },
  },
  { pattern: /^followed by /, openings: ['this is/was followed by'], requires: { separator: true } },
  { pattern: /^where /, openings: ['there ,'], requires: { separator: true, clause: true } },
  { pattern: /^when /, openings: ['at that time ,'], requires: { separator: true, clause: true } },
  { pattern: /^in which (?:case|event) (?:, )?/, openings: ['in that case ,'] },
  { pattern: /^after which (?:time )?/, openings: ['after that ,'], requires: { clause: true } },
  { pattern: /^(?:at which (?:point|time)|whereupon) /, openings: ['at that point ,'] },
  { pattern: /^for which purpose /, openings: ['to do this ,'] },
  {
    pattern:
      /^(?=(?:for the (?:\w+ )?purposes? of|in accordance with|in line with|in addition to|in view of|on the basis of|without prejudice to) )/,
    openings: ['this is/was'],
  },
  {
    pattern: /^(?=(?:in particular|notably|at any time|with or without|to the extent|without regard) )/,
    openings: ['this applies'],
    requires: { separator: true },
  },
  { pattern: /^(?=as (?:\w+ed|set|shown|laid) )/, openings: ['this is'], requires: { separator: true } },
  { pattern: /^(?=(?:based on|using) )/, openings: ['this is/was done'] },
  { pattern: /^whereby /, openings: ['this means/meant that'] },
  { pattern: /^whose /, openings: ['its', 'their'] },
  { pattern: /^(?:i\.e\.|that is) (?:, )?/, openings: ['this means'], requires: { separator: true } },
  {
    pattern: /^(?=(?:especially|particularly) (?:in|for|when|if|where|among|with) )/,
    openings: ['this is/was true'],
  },
];

/** The condition's own word always stays. */
const PROVISOS: Connective[] = [
  {
    pattern:
      /^(?=(?:unless|except(?! that)|provided that|(?:as|so) long as|even (?:if|when|where)|regardless of|irrespective of|whether or not|no matter) )/,
    openings: ['this applies'],
  },
  { pattern: /^(?=whether )/, openings: ['this applies'], requires: { separator: true } },
  { pattern: /^(?=subject to )/, openings: ['this is'], requires: { separator: true } },
  { pattern: /^but (?=only )/, openings: ['but this applies'] },
  { pattern: /^provided (?:, )?however (?:, )?that (?:, )?/, openings: ['however ,'] },
];

const EXAMPLES: Connective[] = [
  {
    pattern: /^including (?:, )?but not limited to (?:, )?/,
    openings: ['this includes , but is not limited to ,', 'these include , but are not limited to ,'],
  },
  {
    pattern: /^including (?:, )?without limitation (?:, )?/,
    openings: ['this includes , without limitation ,'],
  },
  {
    pattern: /^including (?!(?:, )?(?:but not|without lim))/,
    openings: ['this includes/included', 'these include/included'],
  },
  { pattern: /^(?:such as|for example|for instance|e\.g\.|like) (?:, )?/, openings: ['examples include'] },
  { pattern: /^namely (?:, )?/, openings: ['these are/were', 'this is/was'] },
];

const CLAUSE_OPENERS: [RegExp, string][] = [
  [/^(?:even though|although|though|while|whilst) /, 'but'],
  [/^(?:because|since|as|given that) /, 'so'],
];

/** Matches the previous key and `joinKeys` where a connective is part of a longer expression. */
const FIXED_EXPRESSION =
  /^(?:(?:such|well|long|soon|far|known|same|much|many) as|\S+ as (?:well|long|soon|far|of|to|if)|even though|[^,\s]+ like|(?:right|ability|authority|opportunity|power|obligation|duty|need|failure|attempt|efforts?|decision|permission|licen[cs]e) to) /;

const createTableSplitter =
  (connectives: readonly Connective[], reason?: string) =>
  (analysis: Analysis): Restructuring[] => {
    const { tree } = analysis;
    return findOuterTokens(
      analysis,
      (index) => index > 2 && !(tree.getKey(0) === 'whereas' && tree.getKey(index) === 'whereas'),
    ).flatMap((start) => {
      const keys = joinKeys(tree, start, 8);
      if (FIXED_EXPRESSION.test(`${tree.getKey(start - 1)} ${keys}`) && !/^as long as /.test(keys)) return [];
      return connectives.flatMap(({ pattern, openings, requires = {} }) => {
        const matched = pattern.exec(keys)?.[0];
        if (matched === undefined) return [];
        const end = start + matched.split(' ').length - 1;
        const clause = findPrecedingClauses(analysis, start).at(0);
        const isPast = !!clause && isPastClause(tree, clause);
        // An infinitive straight after a verb or an adjective is its complement.
        const isAdjunct =
          tree.getTag(start + 1) === requires.verb &&
          /^(?:NN|,|-RRB-|CD)/.test(tree.getTag(start - 1)) &&
          tree.getKey(start - 1) !== 'order';
        if (
          ((!clause || requires.separator) && !hasSeparatorBefore(tree, start)) ||
          (requires.past && !isPast)
        )
          return [];
        if ((requires.verb && !isAdjunct) || (requires.clause && !startsClause(analysis, end))) return [];
        const isAfterPlural = isPluralNoun(tree, start - (hasSeparatorBefore(tree, start) ? 2 : 1));
        return openings.map((opening) => {
          const words = (opening.match(/\S+/g) ?? []).map(
            (word) => word.split('/').at(isPast ? -1 : 0) ?? word,
          );
          return createSplitAt(tree, { start, end }, words, {
            reason,
            variant: `${tree.getKey(start)} ${opening} ${isAfterPlural}`,
          });
        });
      });
    });
  };

export const splitAtLink = createTableSplitter(LINKS);
export const splitProviso = createTableSplitter(
  PROVISOS,
  'The exception or condition now has a sentence of its own.',
);
export const splitExamples = createTableSplitter(EXAMPLES, 'The examples now have a sentence of their own.');

/** "Although A, B" becomes "A. But B", and "Since A, B" becomes "A. So B", at each comma that may end A. */
export function splitAfterLeadingClause(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return findOuterTokens(analysis, (index) => tree.getKey(index - 1) === ',').flatMap((second) => {
    const start = findSectionStart(analysis, second);
    return CLAUSE_OPENERS.flatMap(([pattern, connective]) => {
      const end = start + (pattern.exec(joinKeys(tree, start))?.[0] ?? '').split(' ').length - 1;
      if (start > 0 || end === start || !startsClause(analysis, end) || !startsClause(analysis, second))
        return [];
      const split = createSplitAt(tree, { start: second, end: second }, [connective], {
        variant: tree.getKey(start),
      });
      return { ...split, edits: [{ start, end, words: [] }, ...split.edits], capitalisedTokens: [end] };
    });
  });
}
