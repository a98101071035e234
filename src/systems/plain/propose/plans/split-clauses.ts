import { AUXILIARIES, findFiniteVerb, isFiniteTag, SUBJECTS } from '../../../../syntax/clause.ts';
import { NONE, type Tree } from '../../../../syntax/tree.ts';
import { MODALS, NEGATIONS } from '../../../../text/polarity-and-modality.ts';
import type { Span } from '../../../../text/span.ts';
import { createWordSet } from '../../../../text/word-set.ts';
import type { Analysis } from '../../analyse/analysis.ts';
import {
  createSplit,
  isEnclosed,
  getRemainingSpan,
  includePrecedingComma,
  type Restructuring,
} from './restructuring.ts';
import {
  canEndAt,
  hasCondition,
  hasSharedOpening,
  isConfident,
  opensScope,
  isIndependentClause,
} from './scope.ts';
import { buildSubjectAnaphor } from './subject.ts';

/** The opening words of the new sentence, by conjunction. */
const OPENING_BY_CONJUNCTION = new Map<string, string[]>(
  Object.entries({ and: [], but: ['But'], yet: ['Yet'], so: ['So'] }),
);
const MIN_AMBIGUOUS_ARC_CONFIDENCE = 0.85;
const PURPOSE_MODALS = createWordSet('can could may might would will ca wo cannot');
const CLAUSE_INITIAL_CONNECTIVES = createWordSet('however nevertheless nonetheless therefore thus but');
const DEPENDENT_OPENING =
  /^(?:provided|for(?! example| instance)|as(?! a result)|unless|except|otherwise|then|whereas)\b/i;

const findSemicolons = (analysis: Analysis) =>
  analysis.tree.tokens.flatMap(({ key }, index) =>
    key === ';' && !isEnclosed(analysis, index) ? index : [],
  );

export function splitAtSemicolons(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const delimiters = findSemicolons(analysis);
  if (delimiters.length === 0 || tree.getKey(0) === 'whereas') return [];
  const before = { start: 0, end: delimiters[delimiters.length - 1] };
  // A connective such as "however" starts a new clause, unless it is inside a list.
  const startsNewClause =
    delimiters.length === 1 && CLAUSE_INITIAL_CONNECTIVES.has(tree.getKey(before.end + 1));
  if (
    startsNewClause
      ? hasCondition(tree, before) || tree.getText(before).includes(':')
      : opensScope(analysis, before, delimiters.length === 1)
  )
    return [];
  const parts = delimiters.map((delimiter, index) => ({
    mark: delimiter,
    start: OPENING_BY_CONJUNCTION.has(tree.getKey(delimiter + 1)) ? delimiter + 2 : delimiter + 1,
    end: delimiters.at(index + 1) ?? tree.length - 1,
  }));
  const isIndependent = (part: Span) =>
    isIndependentClause(analysis, part) && !DEPENDENT_OPENING.test(tree.getText(part));
  if (!isIndependentClause(analysis, { start: 0, end: delimiters[0] }) || !parts.every(isIndependent))
    return [];
  return parts.map(({ mark: delimiter, start }) =>
    createSplit(
      { start: delimiter, end: start },
      OPENING_BY_CONJUNCTION.get(tree.getKey(delimiter + 1)) ?? [],
    ),
  );
}

/** The preamble of a law or contract, "Whereas A; whereas B.", is a list of plain statements. */
export function splitRecital({ tree }: Analysis): Restructuring[] {
  if (tree.getKey(0) !== 'whereas') return [];
  const getPrefixSpan = (start: number, word: number) => ({
    start,
    end: word + (tree.getKey(word + 1) === ',' ? 2 : 1),
  });
  const delimiters = tree.tokens.flatMap(({ key }, index) => {
    if (key !== 'whereas' || index === 0) return [];
    const connective = tree.getKey(index - 1) === 'and' ? index - 1 : index;
    return getPrefixSpan(/^[;,:]$/.test(tree.getKey(connective - 1)) ? connective - 1 : connective, index);
  });
  const prefixes = [getPrefixSpan(0, 0), ...delimiters];
  return [
    {
      kind: 'split',
      reason: '“Whereas” only introduces a fact here, so each fact is now a plain sentence.',
      edits: prefixes.map((span, index) => ({ ...span, words: index === 0 ? [] : ['.'] })),
      capitalisedTokens: prefixes.map(({ end }) => end),
    },
  ];
}

/** Returns the result of `splitRecital` if each part has a finite verb and the sentence cannot be a contrast. */
export function splitUnambiguousRecital(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return splitRecital(analysis).filter(({ edits }) => {
    // Without a second "whereas", a comma may lead to a main clause that the first is contrasted with.
    const isRecital = edits.length > 1 || tree.getKey(1) === ',' || !tree.source.includes(',');
    const hasTense = ({ end }: Span, editIndex: number) =>
      tree.findToken({ start: end, end: edits.at(editIndex + 1)?.start ?? tree.length }, (index) =>
        isFiniteTag(tree.getTag(index)),
      ) !== NONE;
    return isRecital && edits.every(hasTense);
  });
}

function isInsideClause(tree: Tree, clause: number): boolean {
  for (let index = tree.getHead(clause); index !== NONE; index = tree.getHead(index)) {
    if (/^(?:acl:relcl|ccomp|csubj)/.test(tree.getRelation(index))) return true;
  }
  return false;
}

/** Adds splits between the earlier clauses of "A, B, and C", which would otherwise form a comma splice. */
function addPrecedingSplits(analysis: Analysis, split: Restructuring): Restructuring[] {
  const { tree } = analysis;
  for (let comma = split.edits[0].start - 1; comma > tree.root; comma--) {
    if (
      tree.getKey(comma) !== ',' ||
      isEnclosed(analysis, comma) ||
      /^(?:CC|IN|W)/.test(tree.getTag(comma + 1))
    )
      continue;
    const part = { start: comma + 1, end: split.edits[0].start };
    if (isIndependentClause(analysis, part)) {
      split.edits.unshift({ start: comma, end: comma + 1, words: ['.'] });
      split.capitalisedTokens.push(comma + 1);
    } else if (
      tree
        .getChildren(tree.root, 'conj', 'parataxis')
        .some((index) => index > comma && tree.getPhraseSpan(index).start === part.start)
    ) {
      return [];
    }
  }
  return [split];
}

/** In "A and B, C, and D were tested", the last "and" joins the members of a subject. */
const mayEndList = (tree: Tree, end: number) =>
  /\band (?:[^\s,]+ ){0,3}[^\s,]+, \p{Ll}[^\s,]*(?: \p{Ll}[^\s,]*){0,2}$/u.test(
    tree.getText({ start: tree.root, end }),
  );

function getSpanUntilSemicolon(tree: Tree, connective: number): Span {
  const rest = getRemainingSpan(tree, connective);
  const delimiter = tree.findToken(
    rest,
    (index) => tree.getKey(index) === ';' && !/\([^()]*$/.test(tree.getText({ ...rest, end: index })),
  );
  return delimiter === NONE ? rest : { ...rest, end: delimiter };
}

/** "A, but B" and "A, B, and C", where each part has its own subject. */
export function splitCoordinatedClauses(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  return tree.tokens.flatMap(({ key }, connective) => {
    const opening = OPENING_BY_CONJUNCTION.get(key);
    if (!opening || connective < tree.root || /^(?:;|and|but)$/.test(tree.getKey(connective - 1))) return [];
    const [clause, splitSpan, second] = [
      tree.getHead(connective),
      includePrecedingComma(tree, connective),
      getSpanUntilSemicolon(tree, connective),
    ];
    const hasComma = splitSpan.start < connective;
    const isClause =
      tree.findChild(clause, ...SUBJECTS) > connective && findFiniteVerb(tree, clause) !== NONE;
    if (!isClause && !(hasComma && key !== 'and')) return [];
    if (key === 'and' && (isInsideClause(tree, clause) || hasSharedOpening(tree, clause))) return [];
    if (
      !hasComma &&
      (key === 'so' ||
        tree.getHead(clause) !== tree.root ||
        !isConfident(tree, clause) ||
        hasCondition(tree, second))
    )
      return [];
    // Without a comma, "the cause and the effect is" may be one subject.
    const joinsNouns =
      !hasComma &&
      key === 'and' &&
      tree.isNoun(connective - 1) &&
      !/^(?:PRP|EX)$/.test(tree.getTag(connective + 1));
    if (joinsNouns && tree.parse.getArcConfidence(clause) < MIN_AMBIGUOUS_ARC_CONFIDENCE) return [];
    // A capital on "The" or "You" in mid-sentence shows a title.
    if (/^(?:The|An?|You|We|It|They|My)$/.test(tree.tokens[connective + 1].text)) return [];
    if (key === 'and' && mayEndList(tree, splitSpan.start)) return [];
    const mayBePurpose = (index: number) =>
      PURPOSE_MODALS.has(tree.getKey(index)) &&
      !(tree.getKey(index) === 'will' && tree.getKey(findFiniteVerb(tree, tree.root)) === 'will');
    if (key === 'so' && tree.findToken(second, mayBePurpose) !== NONE) return [];
    if (/^(?:,|so|neither|not|only|following)$/.test(tree.getKey(second.start))) return [];
    if (!canEndAt(analysis, splitSpan.start) || !isIndependentClause(analysis, second)) return [];
    return addPrecedingSplits(analysis, createSplit(splitSpan, opening));
  });
}

/** "The firm makes X and sells Y", where the second verb has its own tense. */
export function splitCoordinatedVerbs(analysis: Analysis): Restructuring[] {
  const { tree } = analysis;
  const { root } = tree;
  const conjuncts = tree.getChildren(root, 'conj');
  const [second] = conjuncts;
  if (conjuncts.length !== 1 || tree.findChild(second, ...SUBJECTS) !== NONE) return [];
  const [connective, verb] = [tree.findChild(second, 'cc'), findFiniteVerb(tree, second)];
  const key = tree.getKey(connective);
  const opensWithVerb =
    verb === connective + 1 || (verb === connective + 2 && tree.getTag(connective + 1) === 'RB');
  if ((key !== 'and' && key !== 'but') || verb === NONE || !opensWithVerb) return [];
  // A second "is" or "has" is always a coordinated verb, regardless of parser confidence.
  if (verb === second && !isConfident(tree, second)) return [];
  const mayShareAuxiliary = tree.findChild(root, ...AUXILIARIES) !== NONE && tree.getTag(verb) !== 'VBZ';
  const hasSameTense = tree.getTag(verb) === tree.getTag(findFiniteVerb(tree, root));
  if (verb === second && !tree.isFormOf(verb, 'be') && (mayShareAuxiliary || !hasSameTense)) return [];

  const splitSpan = includePrecedingComma(tree, connective);
  const first = { start: 0, end: splitSpan.start };
  // An intervening verb could be the first conjunct, and a first verb with no complement shares that of the second.
  const repeatsAuxiliary = verb !== second && tree.getKey(verb) === tree.getKey(findFiniteVerb(tree, root));
  const competingVerb = tree.findToken({ start: root + 1, end: connective }, (index) =>
    repeatsAuxiliary ? tree.getTag(index) === tree.getTag(verb) : isFiniteTag(tree.getTag(index)),
  );
  const isNegated =
    tree.findToken(
      first,
      (index) => NEGATIONS.has(tree.getKey(index)) && tree.getKey(index) !== 'without',
    ) !== NONE;
  const isCompletePhrase = /^(?:NN|CD|JJ|-RRB-|PRP$|RB|'')/.test(tree.getTag(splitSpan.start - 1));
  if (
    competingVerb !== NONE ||
    !isCompletePhrase ||
    isNegated ||
    hasCondition(tree, getRemainingSpan(tree, connective))
  )
    return [];
  if (tree.containsKey(first, MODALS) && !MODALS.has(tree.getKey(verb))) return [];
  const subject = tree.findChild(root, 'nsubj', 'nsubj:pass');
  if (subject === NONE || tree.findChild(root, 'expl') !== NONE || hasSharedOpening(tree, second)) return [];
  const mention = canEndAt(analysis, splitSpan.start) && buildSubjectAnaphor(analysis);
  if (!mention) return [];
  const [word, ...others] = mention.words;
  const keepsCapital =
    word === 'I' || (mention.repeated && tree.getTag(mention.repeated.start).startsWith('NNP'));
  const opening =
    key === 'but' ? ['But', keepsCapital ? word : word.toLowerCase(), ...others] : mention.words;
  return [{ ...createSplit(splitSpan, opening), repeated: mention.repeated }];
}
