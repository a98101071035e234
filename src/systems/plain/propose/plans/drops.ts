import { findFiniteVerb } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import { MODALS } from '../../../../text/polarity-and-modality.ts';
import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { findParentheticals } from './parentheticals.ts';
import { countWords, type Restructuring } from './restructuring.ts';
import { hasCondition, hasNegation, isStatement } from './scope.ts';

const LIMIT_WORDS =
  createWordSet(`only least maximum minimum max max. min. limit limited excluding exclude excludes apart
  but however although though whichever whether applicable optional required subject depending regardless instead
  until till rather warning caution danger risk allegedly reportedly possibly`);
const NORMATIVE_QUALIFIERS =
  createWordSet(`most within other than when where before after up under over per each daily every
  once twice or either even`);
const CONTRACT_WORDS = createWordSet('you your agreement section sections article shall must fee fees');
const RULE_WORDS = new Set([...MODALS, ...CONTRACT_WORDS, ...createWordSet('we our us dose doses patients')]);
const GIVES_EXAMPLE = /^.(?:e\.g\.|for (?:example|instance)|such as|like|also (?:called|known))/;
/** Matches reported statistics: "(p < 0.05)", "(n = 23)", "(95% CI 1.1 to 1.4)". */
const STATISTICS =
  /\b[PpNnr] ?(?:[<>=≤]|less than|values?\b)|\b(?:CI|SD|IQR|OR|HR|RR)\b.*\d|confidence interval/;
const DEFINES_TERM = /^.(?:(?:the|an?|each|collectively|together|hereinafter|hereafter),? )*["“]/;
const LIMIT_PHRASE =
  /^.(?:for (?!example|instance)|or \d|in (?:essence|effect|part|theory))|\b(?:up to|at most|(?:more|less|fewer|other) than|or (?:more|less|over|under|older))\b/;
const LIMIT_MARKS = createWordSet('< > ≤ ≥ ± =');
const MIN_REMAINING_WORDS = 5;

/** Whether `span` may restrict the sentence: a condition, limit, obligation, defined term or protected term. */
function isRestrictive({ tree, guards }: Analysis, span: Span): boolean {
  // In narrative or descriptive text, "after" and "over" are not restrictive, and a quotation defines no term.
  const sentenceSpan = { start: 0, end: tree.length };
  const isNarrative = !tree.containsKey(sentenceSpan, RULE_WORDS);
  const isBinding = (index: number) =>
    guards[index] === 'protected' ||
    (!isNarrative && (guards[index] === 'quotation' || NORMATIVE_QUALIFIERS.has(tree.getKey(index)))) ||
    guards[index] === 'verbatim' ||
    LIMIT_WORDS.has(tree.getKey(index)) ||
    LIMIT_MARKS.has(tree.getKey(index)) ||
    (MODALS.has(tree.getKey(index)) && tree.getTag(index) === 'MD') ||
    /^(?:you|your)$/.test(tree.getKey(index)) ||
    /\S/.test(tree.getGapBefore(index));
  const isBracket = /^[([]/.test(tree.getText(span));
  if (
    isBracket &&
    STATISTICS.test(tree.getText(span)) &&
    !/\bfollow(?:ing|s):/.test(tree.source) &&
    !guards.slice(span.start, span.end).includes('protected')
  )
    return false;
  // In a contract, a bracket that gives no example may narrow what it follows, or define a term.
  if (
    isBracket &&
    (DEFINES_TERM.test(tree.getText(span)) ||
      (tree.containsKey(sentenceSpan, CONTRACT_WORDS) && !GIVES_EXAMPLE.test(tree.getText(span))))
  )
    return true;
  return (
    hasCondition(tree, span) ||
    hasNegation(tree, span) ||
    LIMIT_PHRASE.test(tree.getText(span)) ||
    tree.findToken(span, isBinding) !== NONE
  );
}

/** Forms of these mark a sentence that grants, defines, obliges or excludes something. */
const NORMATIVE_WORDS =
  createWordSet(`you your must shall hereby agree grant license licence licensor licensee right
  entitle entitled permit permitted allow allowed authorise authorize prohibit forbid ban require oblige responsible liable
  liability obligation duty waive warrant warranty indemnify consent eligible qualify definition define refer constitute
  deem apply cover exclude exclusion exempt exception disclaim reserve tenant landlord user customer`);
const DEFINING_VERB = /^(?:means?|includes?|comprises?|consists?)$/;

/** Whether a sentence is a grant, definition, rule or list of exclusions. Even an example may set the scope of one. */
function isNormative(tree: Tree): boolean {
  const { root } = tree;
  const isInstructionOrPermission =
    tree.getTag(root) === 'VB' &&
    (!isStatement(tree, root) || /\b(?:we (?:may|can|will)|may not|cannot)\b/i.test(tree.source));
  // A past event, such as "the king granted a charter", is not normative.
  if (
    tree.getTag(findFiniteVerb(tree, root)) === 'VBD' &&
    !tree.containsKey({ start: 0, end: tree.length }, CONTRACT_WORDS)
  )
    return false;
  const isNormativeToken = (index: number) =>
    tree.isFormOf(index, NORMATIVE_WORDS) ||
    (DEFINING_VERB.test(tree.getKey(index)) && (tree.isVerb(index) || tree.getKey(index) === 'means'));
  return (
    isInstructionOrPermission || tree.findToken({ start: 0, end: tree.length }, isNormativeToken) !== NONE
  );
}

/** Returns the drops of parentheticals that the `strong` level allows. */
export function findDrops(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  if (isNormative(tree) || tree.getKey(tree.length - 1) !== '.') return [];
  const totalWordCount = countWords(tree, { start: 0, end: tree.length });
  return (
    findParentheticals(analysis)
      .filter(
        (parenthetical) =>
          !isRestrictive(analysis, parenthetical) &&
          totalWordCount - countWords(tree, parenthetical) >= MIN_REMAINING_WORDS,
      )
      // "…Chelsea F.C., a team." already has its full stop.
      .map((parenthetical) =>
        parenthetical.end === tree.length - 1 && tree.getKey(parenthetical.start - 1).endsWith('.')
          ? { ...parenthetical, end: tree.length }
          : parenthetical,
      )
      .map(({ start, end, name }) => ({
        kind: 'drop',
        reason: `${name} was left out to keep to the main point.`,
        edits: [{ start, end, words: [] }],
        capitalisedTokens: start === 0 ? [end] : [],
      }))
  );
}
