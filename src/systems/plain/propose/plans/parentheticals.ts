import { findFiniteVerb, isFiniteTag, SUBJECTS } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import { opensWithParticiple } from './participles.ts';
import { isEnclosed, getRemainingSpan } from './restructuring.ts';
import { isConfident, isIndependentClause, findVerbAfter } from './scope.ts';
import { findSubjectParenthetical } from './split-subject-parenthetical.ts';

/** A span of optional tokens, including its commas. `name` is the label shown to the reader. */
interface Parenthetical extends Span {
  name: string;
}

const SIDE_FACT_LABEL = 'A side fact';
/** Participles that introduce a condition on the main clause. */
const QUALIFYING_PARTICIPLES =
  createWordSet(`compared based given using saying stating starting beginning according
  depending considering assuming taking taken allowing provided providing adjusted adjusting controlling measured
  defined regarding concerning pending following speaking viewed seen stratified ranging having acting`);
const EXAMPLE_WORDS = createWordSet('including such especially particularly notably like');
const ADDITIVE_CONNECTIVES =
  /^(?:additionally|furthermore|moreover|in addition|in fact|indeed|notably|interestingly|importantly|here|herein|(?:more )?specifically|in particular|of note|of course|in (?:conclusion|summary|short)|taken together|in (?:this|the present) (?:review|paper|article|work|report))$/i;

const LOCATIVE_PHRASE =
  /^(?:(?:near|along|close to|next to|adjacent to|opposite)\b|(?:in|on|at) the (?:\S+ ){0,2}(?:of|region|coast)\b|(?:(?:about|approximately|some|just) )?(?:[\d.]+ \w+ (?:\([^)]*\) )?)?(?:to the )?(?:north|south|east|west)[\w-]{0,20} of\b)/;
const DISCOURSE_MARKERS =
  /^(?:in turn|in fact|of course|moreover|furthermore|in addition|in particular|indeed)$/;

function findBracketed({ tree, enclosures, guards }: Analysis): Parenthetical[] {
  return enclosures.flatMap(({ start, end, kind, closed }) => {
    const isNested = enclosures.some((other) => other.start < start && other.end >= end);
    if (kind !== 'bracket' || !closed || isNested || start === 0 || tree.getGapBefore(start) === '')
      return [];
    // Later text may use an acronym; "(a)" numbers a list; a bracket between capitals is part of a title.
    const isLabel =
      end - start === 3 &&
      /^(?:[a-zA-Z]|[ivx]+|\d{1,2}|\P{Lu}*\p{Lu}\P{Lu}*\p{Lu}.*)$/u.test(tree.tokens[start + 1].text);
    const isInName = guards[start - 1] === 'name' && guards[end] === 'name';
    const isDose = /\d\s?(?:mg|mcg|ml|g|units?)\b/i.test(tree.getText({ start, end }));
    const followsBoundary = tree.isBoundary(start - 1) && !/^[)"”]$/.test(tree.getKey(start - 1));
    const isUsedAgain =
      end - start === 3 &&
      tree.tokens.some(({ text }, index) => index > end && text === tree.tokens[start + 1].text);
    if (
      isLabel ||
      isUsedAgain ||
      isInName ||
      isDose ||
      /^an?$/.test(tree.getKey(start - 1)) ||
      followsBoundary
    )
      return [];
    return { start, end, name: 'A part in brackets' };
  });
}

function isSupplementaryParticiple(tree: Tree, head: number, opener: number): boolean {
  const verb = /^RB/.test(tree.getTag(opener)) ? opener + 1 : opener;
  const isParticiple =
    verb === head && /^VB[GN]$/.test(tree.getTag(head)) && /^(?:advcl|acl)$/.test(tree.getRelation(head));
  const isKnownKind =
    opensWithParticiple(tree, { start: opener, end: opener + 3 }) && !isFiniteTag(tree.getTag(verb));
  // "By cutting costs, raising prices and…" is a list.
  const continuesList =
    tree.getTag(verb) === 'VBG' &&
    tree.findToken({ start: tree.root + 1, end: opener }, (index) => tree.getTag(index) === 'VBG') !== NONE;
  return (isParticiple || isKnownKind) && !continuesList && !QUALIFYING_PARTICIPLES.has(tree.getKey(verb));
}

/** Whether the sentence narrates a past event. Adjuncts can restrict a rule or a finding, but not such an event. */
const isPastNarrative = (tree: Tree) =>
  tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBD' &&
  !/\b(?:not|no|never|only|first|last|again|\w+er than|more|less|patients|subjects|group|groups)\b|%/.test(
    tree.source,
  );

/** Whether the phrase of `head` is an apposition ("…, a small town") rather than a list item. */
function isApposition(tree: Tree, head: number, opener: number): boolean {
  const followsName = /^(?:NNP|-RRB-)/.test(tree.getTag(opener - 2));
  const isOpening = followsName ? /^(?:an?|the|one|then|now|his|her|its|their)$/ : /^(?:an?|one)$/;
  const described = tree.getHead(head);
  const isListed =
    tree.findChild(head, 'cc') !== NONE ||
    tree.getChildren(described, 'conj').some((other) => other !== head) ||
    /^, (?:and|or|an?|the) |, (?:and|or) (?:an?|the) /.test(
      tree.getText({ start: opener + 1, end: tree.length }).replace(/^[^,]*/, ''),
    );
  return tree.isNoun(head) && isOpening.test(tree.tokens[opener].text) && !isListed;
}

/** Returns the label of the parenthetical headed by `head` that starts at `opener` after a comma, if it is one. */
function classifyParenthetical(tree: Tree, head: number, opener: number): string | undefined {
  const [relation, key] = [tree.getRelation(head), tree.getKey(opener)];
  if (/^(?:acl:relcl|advcl:relcl)$/.test(relation) && /^(?:which|who|whose|whom|where)$/.test(key))
    return SIDE_FACT_LABEL;
  if (/^(?:appos|conj)$/.test(relation))
    return isApposition(tree, head, opener) ? 'A description' : undefined;
  if (/^(?:nmod|obl)$/.test(relation) && EXAMPLE_WORDS.has(key)) return 'A list of examples';
  const isCircumstance =
    (key === 'with' && /\b(?:\w+ing|\w+ed|population|area)\b/.test(tree.getText(tree.getPhraseSpan(head)))) ||
    (isPastNarrative(tree) && /^(?:when|after|before|following|during)$/.test(key));
  return isCircumstance || isSupplementaryParticiple(tree, head, opener) ? SIDE_FACT_LABEL : undefined;
}

/** Finds parentheticals after a comma that extend to the sentence end, or to a comma before a coordinated clause. */
function findAfterCommas(analysis: Analysis): Parenthetical[] {
  const { tree } = analysis;
  const last = tree.length - 1;
  return tree.tokens.flatMap((_, head) => {
    if (head <= tree.root || !/^(?:acl|appos|conj|nmod|obl|advcl)/.test(tree.getRelation(head))) return [];
    const phrase = tree.getPhraseSpan(head);
    const { start } = phrase;
    const end = phrase.end + (/^[)"”]$/.test(tree.getKey(phrase.end)) ? 1 : 0);
    const name = tree.getKey(start - 1) === ',' ? classifyParenthetical(tree, head, start) : undefined;
    if (!name || isEnclosed(analysis, start - 1)) return [];
    const resumes = (index: number) =>
      /^[;:]$/.test(tree.getKey(index)) ||
      (/^(?:CC|,)$/.test(tree.getTag(index)) && isFiniteTag(tree.getTag(index + 1)));
    if (
      tree.findToken({ start, end }, resumes) !== NONE ||
      !isIndependentClause(analysis, { start: 0, end: start - 1 })
    )
      return [];
    if (end >= last) return { start: start - 1, end: last, name };
    const continuesClause =
      tree.getKey(end) === ',' &&
      tree.getTag(end + 1) === 'CC' &&
      tree.getHead(tree.getHead(end + 1)) === tree.root;
    const isOnlyComma = tree.findToken({ start, end }, (index) => tree.getKey(index) === ',') === NONE;
    const startsClause = findFiniteVerb(tree, tree.getHead(end + 1)) !== NONE;
    return continuesClause && isOnlyComma && startsClause && isConfident(tree, head)
      ? { start: start - 1, end, name }
      : [];
  });
}

function findAfterSubject(analysis: Analysis): Parenthetical[] {
  const { tree } = analysis;
  const match = findSubjectParenthetical(analysis);
  if (!match) return [];
  const { subject, parenthetical } = match;
  const head = tree.findToken(
    parenthetical,
    (index) => tree.getHead(index) < parenthetical.start && tree.getRelation(index) !== 'punct',
  );
  const isOtherName = /^(?:\w+ ){0,2}(?:known|called|named|nicknamed|referred|spelled|spelt)\b/.test(
    tree.getText(parenthetical),
  );
  const isRelative =
    /^(?:which|who)$/.test(tree.getKey(parenthetical.start)) &&
    isFiniteTag(tree.getTag(findVerbAfter(tree, parenthetical.start)));
  const name = isOtherName
    ? 'Another name'
    : isRelative
      ? SIDE_FACT_LABEL
      : isConfident(tree, head) && classifyParenthetical(tree, head, parenthetical.start);
  if (!name || tree.findChild(subject, 'conj') > parenthetical.start) return [];
  return [{ start: parenthetical.start - 1, end: parenthetical.end + 1, name }];
}

/** Finds non-restrictive phrases before the subject: "Founded in 1901,", "Besides poetry,", "Moreover,". */
function findBeforeSubject(analysis: Analysis): Parenthetical[] {
  const { tree } = analysis;
  const subject = tree.findChild(tree.root, ...SUBJECTS);
  const end = subject === NONE ? 0 : tree.getPhraseSpan(subject).start;
  if (tree.getKey(end - 1) !== ',' || isEnclosed(analysis, end - 1)) return [];
  const opening = { start: 0, end: end - 1 };
  const text = tree.getText(opening);
  const isParticiple =
    (opensWithParticiple(tree, opening) ||
      (tree.getTag(0) === 'VBG' && tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBD')) &&
    !QUALIFYING_PARTICIPLES.has(tree.getKey(0));
  const isRole = /^(?:an?|the)$/.test(tree.getKey(0)) && /^(?:he|she)$/.test(tree.getKey(subject));
  const isCircumstantial =
    /^(?:besides|in addition to|despite|like|unlike|along with|as well as)\b/i.test(text) ||
    (isPastNarrative(tree) && opening.end > 3 && /^(?:after|following|during|upon)$/.test(tree.getKey(0)));
  const isPurposeClause =
    /^(?:in order )?to$/i.test(tree.getText({ start: 0, end: tree.getKey(0) === 'in' ? 3 : 1 })) &&
    tree.getTag(findFiniteVerb(tree, tree.root)) === 'VBD' &&
    opening.end > 3;
  const hasClause = tree.findToken({ start: 1, end }, (index) => isFiniteTag(tree.getTag(index))) !== NONE;
  // An anaphor such as "his songs" or "the latter" may refer to a name in the opening.
  const isAntecedent =
    !isParticiple &&
    !isRole &&
    /\b(?:it|its|they|their|them|this|these|latter|former|also)\b/.test(
      tree.getText(getRemainingSpan(tree, end - 1)),
    );
  const isSupplementary = (isParticiple || isRole || isCircumstantial || isPurposeClause) && !isAntecedent;
  const name = ADDITIVE_CONNECTIVES.test(text) ? 'A linking word' : isSupplementary && SIDE_FACT_LABEL;
  return name && !hasClause && isIndependentClause(analysis, getRemainingSpan(tree, end - 1))
    ? [{ start: 0, end, name }]
    : [];
}

/** "…young players such as A, B and C." and "…, including A, B, and C." The parser often misparses the list. */
function findTrailingExamples(analysis: Analysis): Parenthetical[] {
  const { tree } = analysis;
  const last = tree.length - 1;
  const isOpening = (index: number) =>
    (tree.getKey(index) === 'such' && tree.getKey(index + 1) === 'as') ||
    (tree.getKey(index) === 'including' && tree.getKey(index - 1) === ',');
  const opener = tree.findToken({ start: tree.root + 2, end: last }, isOpening);
  if (opener === NONE || isEnclosed(analysis, opener) || tree.source.includes(' not ')) return [];
  const hasComma = tree.getKey(opener - 1) === ',';
  const continuesClause = (index: number) =>
    /^(?:VB|MD|TO|IN|W|:)/.test(tree.getTag(index)) && tree.getKey(index) !== 'of';
  // An unmodified noun such as "places" is uninformative without its examples.
  const isSpecificNoun =
    hasComma || (tree.getTag(opener - 1) === 'NNS' && /^(?:JJ|NN)/.test(tree.getTag(opener - 2)));
  const isList = tree.findToken({ start: opener + 2, end: last }, continuesClause) === NONE;
  return isList && isSpecificNoun
    ? [{ start: opener - (hasComma ? 1 : 0), end: last, name: 'A list of examples' }]
    : [];
}

/** Finds a trailing locative after a place name: "…is a town in Ohio, on the shore of Lake Erie." */
function findTrailingLocation(analysis: Analysis): Parenthetical[] {
  const { tree } = analysis;
  const last = tree.length - 1;
  const isOpening = (index: number) =>
    tree.getKey(index) === ',' &&
    /^NNP/.test(tree.getTag(index - 1)) &&
    LOCATIVE_PHRASE.test(tree.getText({ start: index + 1, end: last }));
  const start = tree.findToken({ start: tree.root + 1, end: last }, isOpening);
  const isPhrase =
    start !== NONE &&
    tree.findToken(
      { start, end: last },
      (index) =>
        /^(?:VB|MD|W|:)/.test(tree.getTag(index)) ||
        (tree.getTag(index) === 'CC' && tree.getKey(index - 1) === ','),
    ) === NONE;
  return isPhrase && !isEnclosed(analysis, start) && tree.getTag(last - 1) !== 'CD'
    ? [{ start, end: last, name: 'A note on the place' }]
    : [];
}

function findBetweenDashes(analysis: Analysis): Parenthetical[] {
  const { tree } = analysis;
  const dashes = tree.tokens.flatMap(({ key }, index) =>
    key === '—' || (key === '–' && tree.getGapBefore(index) !== '' && tree.getTag(index - 1) !== 'CD')
      ? index
      : [],
  );
  if (dashes.length !== 2 || dashes.some((index) => isEnclosed(analysis, index))) return [];
  const [start, close] = dashes;
  const joinsNames = close - start < 4 || !/^\p{Ll}/u.test(tree.tokens[start + 1].text);
  // Removing unspaced dashes would concatenate the adjacent words.
  return start > 0 && !joinsNames && tree.getGapBefore(start) !== ''
    ? [{ start, end: close + 1, name: 'A part between dashes' }]
    : [];
}

/** Finds discourse markers between commas. */
function findDiscourseMarkers({ tree }: Analysis): Parenthetical[] {
  return tree.tokens.flatMap(({ key }, start) => {
    const end =
      key === ','
        ? tree.findToken({ start: start + 1, end: start + 5 }, (index) => tree.getKey(index) === ',')
        : NONE;
    const isInClause =
      end !== NONE && [start - 1, end + 1].some((index) => /^(?:VB|MD)/.test(tree.getTag(index)));
    return isInClause && DISCOURSE_MARKERS.test(tree.getText({ start: start + 1, end }))
      ? { start, end: end + 1, name: 'A linking word' }
      : [];
  });
}

export const findParentheticals = (analysis: Analysis): Parenthetical[] =>
  [
    findAfterSubject,
    findAfterCommas,
    findBeforeSubject,
    findTrailingExamples,
    findTrailingLocation,
    findBetweenDashes,
    findDiscourseMarkers,
    findBracketed,
  ].flatMap((find) => find(analysis));
