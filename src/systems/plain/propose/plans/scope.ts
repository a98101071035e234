import { parseAroundBrackets } from '../../../../syntax/brackets.ts';
import { findFiniteVerb, isFiniteTag, SUBJECTS } from '../../../../syntax/clause.ts';
import { NONE, Tree } from '../../../../syntax/tree.ts';
import { CONDITION_WORDS, NEGATIONS } from '../../../../text/polarity-and-modality.ts';
import type { Span } from '../../../../text/span.ts';
import { capitalise } from '../../../../text/tokens.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { isEnclosed, getRemainingSpan } from './restructuring.ts';

const MIN_ARC_CONFIDENCE = 0.6;
const MIN_TAG_CONFIDENCE = 0.75;

const REPORTING_WORDS =
  createWordSet(`say claim state argue believe think suggest report allege tell add write note
  warn insist admit deny hope fear feel assume suppose hold maintain contend agree acknowledge represent warrant
  according reportedly allegedly supposedly perhaps maybe possibly probably presumably apparently`);
const SCOPING_CONJUNCTIONS = createWordSet(
  'when where once because since although though while whilst whereas as so',
);
const SUBORDINATORS = createWordSet('because if unless although whereas');
const CONDITIONAL_PHRASE =
  /\b(?:in (?:the )?(?:event|case)|as long as|subject to|on condition|to the extent|otherwise)\b/i;
const DISCOURSE_MARKERS =
  createWordSet(`however also moreover furthermore additionally addition therefore thus hence
  consequently nevertheless nonetheless meanwhile today now then later finally first overall instead similarly
  accordingly example instance fact result contrast conclusion eventually subsequently afterwards indeed but and`);

export const isConfident = (tree: Tree, index: number): boolean =>
  index !== NONE &&
  tree.parse.getArcConfidence(index) >= MIN_ARC_CONFIDENCE &&
  tree.parse.getTagConfidence(index) >= MIN_TAG_CONFIDENCE;

/** Whether `head` has a preceding subject and a finite verb, as a declarative clause does. */
export function isStatement(tree: Tree, head: number): boolean {
  const [subject, verb] = [tree.findChild(head, ...SUBJECTS), findFiniteVerb(tree, head)];
  return subject !== NONE && verb > subject && tree.findChild(head, 'mark') === NONE;
}

/** Whether a span, parsed in isolation, is an independent declarative clause. */
export function isIndependentClause({ tree, parser }: Analysis, { start, end }: Span): boolean {
  if (end - start < 2 || /^(?:W|CC)/.test(tree.getTag(start)) || tree.getKey(start) === 'that') return false;
  if (
    /^(?:\w+ ){1,3}wh(?:ich|om)\b(?<=(?:of|with|to|for|in|by|from|on) \w+)/.test(tree.getText({ start, end }))
  )
    return false;
  const tokens = [...tree.tokens.slice(start, end), tree.tokens[tree.length - 1]];
  tokens[0] = { ...tokens[0], text: capitalise(tokens[0].text) };
  const spanTree = new Tree(tree.source, tokens, parseAroundBrackets(parser, tokens));
  const verb = findFiniteVerb(spanTree, spanTree.root);
  // "The plans it intends to follow" is only a noun phrase, though its verb has a subject.
  const isBareRelative =
    spanTree.getTag(verb - 1) === 'PRP' &&
    spanTree.isNoun(verb - 2) &&
    !/^(?:IN|TO)$/.test(spanTree.getTag(0));
  const subject = spanTree.findChild(spanTree.root, ...SUBJECTS);
  const isInLowerClause = spanTree.containsKey({ start: subject, end: verb }, SUBORDINATORS);
  return (
    isStatement(spanTree, spanTree.root) &&
    !isInLowerClause &&
    isConfident(spanTree, verb) &&
    isFiniteTag(tree.getTag(start + verb)) &&
    !isBareRelative
  );
}

/** "Until the end of May" gives a date, where "until you pay" gives a condition. */
const isTemporalUntil = (tree: Tree, index: number) =>
  /^(?:until|till)$/.test(tree.getKey(index)) && tree.getRelation(index) === 'case' && index > tree.root;

export function hasCondition(tree: Tree, span: Span): boolean {
  const isCondition = (index: number) =>
    (CONDITION_WORDS.has(tree.getKey(index)) &&
      !/^(?:only|provided|providing)$/.test(tree.getKey(index)) &&
      !isTemporalUntil(tree, index)) ||
    (/^provid(?:ed|ing)$/.test(tree.getKey(index)) &&
      (tree.isBoundary(index - 1) || /^(?:that|,)$/.test(tree.getKey(index + 1)))) ||
    (index === span.start && /^(?:should|had|were)$/.test(tree.getKey(index)));
  return tree.findToken(span, isCondition) !== NONE || CONDITIONAL_PHRASE.test(tree.getText(span));
}

export const hasNegation = (tree: Tree, span: Span): boolean => tree.containsKey(span, NEGATIONS);

/**
 * Whether `span` contains reported speech or thought, or starts a clause whose scope could extend past its end. If
 * `isClosed` (as by a semicolon), trailing subordinate clauses are ignored.
 */
export function opensScope(analysis: Analysis, span: Span, isClosed = false): boolean {
  const { tree } = analysis;
  const opens = (index: number) => {
    if (isEnclosed(analysis, index)) return false;
    if (tree.isFormOf(index, REPORTING_WORDS) && !tree.isNoun(index)) {
      // "Held a meeting" and "hoped to open" report nothing.
      const isAction =
        tree.findChild(index, 'obj', 'xcomp') !== NONE ||
        tree.getRelation(index) === 'acl' ||
        tree.getRelation(index) === 'amod';
      if (!isAction) return true;
    }
    if (tree.getRelation(index) === 'ccomp' || tree.getKey(index) === ':') return true;
    if (tree.getKey(index) === 'that') return tree.getTag(index) === 'IN' && !isRelativeThat(tree, index);
    if (isClosed && index > tree.root) return false;
    const clause = tree.getHead(index);
    const isClause =
      /^(?:mark|advmod)$/.test(tree.getRelation(index)) && tree.findChild(clause, ...SUBJECTS) !== NONE;
    return SCOPING_CONJUNCTIONS.has(tree.getKey(index)) && (isClause || tree.getTag(index) === 'WRB');
  };
  return hasCondition(tree, span) || tree.findToken(span, opens) !== NONE;
}

const isRelativeThat = (tree: Tree, index: number) => tree.getRelation(tree.getHead(index)) === 'acl:relcl';

/** Whether a phrase before the subject, such as "In older patients", may also scope over `laterClause`. */
export function hasSharedOpening(tree: Tree, laterClause: number): boolean {
  const opening = { start: 0, end: tree.getPhraseSpan(tree.findChild(tree.root, ...SUBJECTS)).start };
  if (opening.end <= 0) return false;
  const hasOwnOpening = tree
    .getChildren(laterClause, 'obl')
    .some((index) => index < laterClause && tree.getKey(tree.getPhraseSpan(index).start) === tree.getKey(0));
  if (hasOwnOpening) return false;
  // In a past narrative, an initial date also applies to the next sentence.
  const isPastNarrative =
    tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBD' &&
    /^(?:in|on|after|by|during|over|following|from|at|as)$/.test(tree.getKey(0));
  const isNonRestrictive = (index: number) =>
    DISCOURSE_MARKERS.has(tree.getKey(index)) || !/^(?:NN|JJ|RB|VB|CD|PRP)/.test(tree.getTag(index));
  const isDiscourseMarker =
    tree.containsKey(opening, DISCOURSE_MARKERS) &&
    tree.findToken(opening, (index) => !isNonRestrictive(index)) === NONE;
  const isAboutOnePerson = /^(?:he|she)$/.test(tree.getKey(opening.end));
  return (
    !isDiscourseMarker && !(isPastNarrative && (isAboutOnePerson || /\b\d{4}\b/.test(tree.getText(opening))))
  );
}

/** Whether a correlative such as "not only … but" or "either … or" links the parts of the sentence. */
const isCorrelative = (tree: Tree, span: Span): boolean =>
  /\b(?:not (?:only|just|merely)|either|neither|no sooner|the (?:more|less))\b/i.test(tree.getText(span)) ||
  tree.findChild(tree.root, 'cc:preconj') !== NONE;

/** Whether the main clause is complete before token `end`, and nothing in it scopes over the remainder. */
export function canEndAt(analysis: Analysis, end: number): boolean {
  const { tree } = analysis;
  const first = { start: 0, end };
  if (!isStatement(tree, tree.root) || tree.root >= end || isEnclosed(analysis, end)) return false;
  if (/^[-–—,:]+$/.test(tree.getKey(end - 1))) return false;
  const semicolon = tree.tokens.findLastIndex(
    ({ key }, index) => key === ';' && index < end && !isEnclosed(analysis, index),
  );
  if (semicolon > 0 && !isIndependentClause(analysis, { start: semicolon + 1, end })) return false;
  // The scope of a trailing "since…" or "when…" ends at a comma followed by one of these conjunctions.
  const isClosed = tree.getKey(end) === ',' && /^(?:so|though|although|whereas)$/.test(tree.getKey(end + 1));
  return (
    !opensScope(analysis, first, isClosed) &&
    !isCorrelative(tree, first) &&
    isIndependentClause(analysis, first)
  );
}

/** Whether an outer clause may resume inside `span`, after a comma. */
export function mayResume(tree: Tree, span: Span): boolean {
  const resumes = (index: number) => {
    if (tree.getKey(index) !== ',') return /^[;:]$/.test(tree.getKey(index));
    const endsList =
      tree.getTag(index + 1) === 'CC' &&
      tree.findToken({ start: span.start, end: index }, (other) => tree.getKey(other) === ',') !== NONE;
    const next = tree.getTag(endsList ? index + 2 : index + 1);
    return (
      /^(?:CC|VB.?|MD|IN|TO|WRB|RB|PRP)$/.test(next) && !/^(?:such|including)$/.test(tree.getKey(index + 1))
    );
  };
  return tree.findToken(span, resumes) !== NONE;
}

/** Whether the sentence is complete before `comma`, and the remainder is a single phrase. */
export function isTrailing(analysis: Analysis, comma: number): boolean {
  const { tree } = analysis;
  if (tree.getKey(comma) !== ',' || mayResume(tree, getRemainingSpan(tree, comma))) return false;
  return !hasNegation(tree, { start: 0, end: comma }) && canEndAt(analysis, comma);
}

/** The verb that follows a relative pronoun, past any adverb. */
export const findVerbAfter = (tree: Tree, index: number): number =>
  tree.getTag(index + 1) === 'RB' ? index + 2 : index + 1;
