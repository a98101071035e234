import { count, mean, range } from 'd3-array';
import type { PlanQuery } from '../../../context/context-model.ts';
import { parseAroundBrackets } from '../../../syntax/brackets.ts';
import { findFiniteVerb, isFiniteTag, SUBJECTS } from '../../../syntax/clause.ts';
import { NONE, Tree } from '../../../syntax/tree.ts';
import { MODALS } from '../../../text/polarity-and-modality.ts';
import type { Span } from '../../../text/span.ts';
import { capitalise, tokenize } from '../../../text/tokens.ts';
import type { Analysis } from '../analyse/analysis.ts';
import { getEditedKeys, type Edit } from '../edits.ts';
import { isEnclosed, type RestructuringProposal } from '../propose/plans/restructuring.ts';
import { hasCondition, hasNegation, mayResume, opensScope } from '../propose/plans/scope.ts';
import { computeContextScoreLoss } from './ngram-scorer.ts';

type Features = Record<string, string | number | boolean | undefined>;

const MAX_COUNT = 3;
const MAX_CROSSING_ARCS = 3;

const toLogBucket = (value: number): number => Math.round(1.5 * Math.log2(1 + Math.abs(value)));
const toConfidenceBucket = (confidence: number): number =>
  Math.min(Math.round(-Math.log2(1.001 - confidence)), 6);

/** Returns the key of a function word, or the tag of a content word. */
const getWordClass = (tree: Tree, index: number): string =>
  /^(?:NN|JJ|CD|VB)/.test(tree.getTag(index)) && !tree.isFormOf(index, 'be')
    ? tree.getTag(index)
    : tree.getKey(index);

function countOuterTokens(
  analysis: Analysis,
  { start, end }: Span,
  predicate: (index: number) => boolean,
): number {
  return Math.min(
    count(range(start, end), (index) => (predicate(index) && !isEnclosed(analysis, index) ? 1 : undefined)),
    MAX_COUNT,
  );
}

/** Describes what on one side of the cut may scope over, or belong with, the other side. */
function describeSide(analysis: Analysis, span: Span): Features {
  const { tree } = analysis;
  const countTags = (pattern: RegExp) =>
    countOuterTokens(analysis, span, (index) => pattern.test(tree.getTag(index)));
  return {
    length: toLogBucket(span.end - span.start),
    condition: hasCondition(tree, span),
    negation: hasNegation(tree, span),
    modal: tree.containsKey(span, MODALS),
    scope: opensScope(analysis, span),
    resumes: mayResume(tree, span),
    finite: countOuterTokens(analysis, span, (index) => isFiniteTag(tree.getTag(index))),
    commas: countTags(/^,$/),
    conjunctions: countTags(/^CC$/),
    relatives: countTags(/^W/),
    gerunds: countTags(/^VBG$/),
    hasRoot: span.start <= tree.root && tree.root < span.end,
    correlative: /\b(?:between|both|either|not only)\b/.exec(tree.getText(span))?.[0],
    isObligation: /\b(?:shall|must|agrees?|you)\b/i.test(tree.getText(span)),
  };
}

/** Describes the dependency arcs that the cut severs. A safe cut severs one, from the main verb or the antecedent. */
function describeCrossingArcs(
  tree: Tree,
  cut: Span,
  { antecedent = NONE, copied }: RestructuringProposal,
): Features[] {
  const isBefore = (index: number) => index < cut.start;
  const dependents = range(tree.length).filter(
    (index) =>
      index !== tree.root &&
      isBefore(index) !== isBefore(tree.getHead(index)) &&
      tree.getRelation(index) !== 'punct',
  );
  const arcs = dependents.slice(0, MAX_CROSSING_ARCS).map((index): Features => {
    const head = tree.getHead(index);
    const relation = `${tree.getRelation(index)} ${isBefore(index)}`;
    return {
      relation,
      head: `${relation} ${tree.getRelation(head)}`,
      confidence: `${relation} ${toConfidenceBucket(tree.parse.getArcConfidence(index))}`,
      isOfAntecedent: head === antecedent || head === tree.getHead(antecedent),
      startsAtCut: tree.getPhraseSpan(index).start <= cut.end,
      reachesEnd: tree.getPhraseSpan(index).end >= tree.length - 2,
      conjunctOffset: copied && Math.max(Math.min(head - copied.end, 4), -2),
    };
  });
  return [{ count: Math.min(dependents.length, MAX_CROSSING_ARCS + 1) }, ...arcs];
}

function describeAntecedent(analysis: Analysis, cut: Span, antecedent: number): Features {
  const { tree, lexicon } = analysis;
  return {
    tag: tree.getTag(antecedent),
    relation: `${tree.getRelation(antecedent)} ${tree.getHead(antecedent) === tree.root}`,
    class: lexicon.getNounClass(tree, antecedent),
    opener: getWordClass(tree, tree.getPhraseSpan(antecedent).start),
    isCoordinated: tree.findChild(antecedent, 'conj') !== NONE,
    distance: toLogBucket(cut.start - antecedent),
    competitors: countOuterTokens(
      analysis,
      { start: antecedent + 1, end: cut.start },
      (index) => tree.isNoun(index) && tree.getTag(index) === tree.getTag(antecedent),
    ),
  };
}

/** Describes how the parser reads `text` as a sentence of its own. */
function describeSentence({ parser }: Analysis, text: string): Features {
  const tokens = tokenize(text);
  const tree = new Tree(text, tokens, parseAroundBrackets(parser, tokens));
  const [subject, verb] = [tree.findChild(tree.root, ...SUBJECTS), findFiniteVerb(tree, tree.root)];
  return {
    clause: `${subject !== NONE} ${verb !== NONE} ${tree.findChild(tree.root, 'mark') !== NONE}`,
    rootConfidence: `${verb !== NONE} ${toConfidenceBucket(tree.parse.getArcConfidence(tree.root))}`,
    meanConfidence: toConfidenceBucket(mean(tokens, (_, index) => tree.parse.getArcConfidence(index)) ?? 0),
    rootPosition: toLogBucket(tree.root),
    agreement: `${tree.getTag(subject)} ${tree.getTag(verb)}`,
    hasSplice: tree.findChild(tree.root, 'parataxis') !== NONE,
    conjunct: tree
      .getChildren(tree.root, 'conj')
      .map((index) => tree.getTag(index))
      .at(0),
  };
}

/** Describes where a sentence's edits start and what follows each, which shows whether list items are parallel. */
function describeEdits({ tree, language }: Analysis, edits: Edit[]): Features {
  const nextTags = edits.map(({ end }) => tree.getTag(end).slice(0, 2));
  const [first, last] = [edits[0], edits[edits.length - 1]];
  const conjunctCount = count(edits, ({ end }) =>
    tree.findToken({ start: end, end: end + 4 }, (index) => tree.getRelation(index) === 'conj') === NONE
      ? undefined
      : 1,
  );
  const scoreLoss = computeContextScoreLoss(language, tree, { ...first, edits: [first] });
  return {
    count: Math.min(edits.length, 6),
    distinctTags: new Set(nextTags).size,
    outerTags: `${nextTags[0]} ${nextTags.at(-1)}`,
    nonConjuncts: Math.min(edits.length - conjunctCount, MAX_COUNT),
    beforeFirst: getWordClass(tree, first.start - 1),
    afterFirst: getWordClass(tree, first.end),
    firstLength: toLogBucket((edits.at(1)?.start ?? tree.length) - first.end),
    lastLength: toLogBucket(tree.length - last.end),
    scoreLoss: Math.round(Math.max(Math.min(scoreLoss, 6), -6)),
  };
}

/** Returns the input of the plan scorer for each of `proposals`. Each feature appears alone and with the pattern. */
export function createPlanQueries(
  analysis: Analysis,
  proposals: readonly RestructuringProposal[],
): PlanQuery[] {
  const { tree } = analysis;
  const sentenceFeatures = new Map<string, Features>();
  const describeOnce = (words: string[]) => {
    const text = capitalise(words.join(' '));
    if (!sentenceFeatures.has(text)) sentenceFeatures.set(text, describeSentence(analysis, text));
    return sentenceFeatures.get(text) ?? {};
  };
  const restoreCase = new Map(tree.tokens.slice(1).map(({ key, text }) => [key, text]));
  return proposals.map((proposal) => {
    const { kind, pattern, variant, isRuleAccepted, antecedent, copied, edits } = proposal;
    const cut = edits.find(({ words }) => words[0] === '.') ?? edits[0];
    const words = getEditedKeys(tree, { start: 0, end: tree.length }, edits).map(
      (key) => restoreCase.get(key) ?? key,
    );
    const period = kind === 'split' ? words.indexOf('.') + 1 : 0;
    const groups: [string, Features][] = [
      [
        'plan',
        {
          kind,
          variant,
          isRuleAccepted,
          opening: getWordClass(tree, 0),
          newWord: cut.words.at(1)?.toLowerCase(),
        },
      ],
      [
        'cut',
        {
          removed: getEditedKeys(tree, { ...cut, end: Math.min(cut.end, cut.start + 2) }, []).join(' '),
          previous: getWordClass(tree, cut.start - 1),
          previousRelation: tree.getRelation(cut.start - 1),
          next: getWordClass(tree, cut.end),
          nextRelation: tree.getRelation(cut.end),
          nextTags: `${tree.getTag(cut.end)} ${tree.getTag(cut.end + 1)}`,
          commaDistance: toLogBucket(
            cut.start - tree.tokens.findLastIndex(({ key }, index) => key === ',' && index < cut.start),
          ),
          conjunctTags:
            copied && `${tree.getTag(copied.end - 1)} ${tree.getTag(copied.end)} ${tree.getTag(cut.end)}`,
        },
      ],
      ['edits', describeEdits(analysis, edits)],
      ['before', describeSide(analysis, { start: 0, end: cut.start })],
      ['after', describeSide(analysis, { start: edits[edits.length - 1].end, end: tree.length })],
      ...describeCrossingArcs(tree, cut, proposal).map((features): [string, Features] => ['arc', features]),
      ['antecedent', antecedent === undefined ? {} : describeAntecedent(analysis, cut, antecedent)],
      ['first', period > 0 ? describeOnce(words.slice(0, period)) : {}],
      ['second', kind === 'list' ? {} : describeOnce(words.slice(period))],
    ];
    const names = groups.flatMap(([group, features]) =>
      Object.entries(features).flatMap(([name, value]) =>
        value === undefined ? [] : `${group} ${name} ${value}`,
      ),
    );
    const anchors = [
      cut.start - 1,
      cut.start,
      cut.end,
      edits[edits.length - 1].end + 1,
      antecedent ?? tree.root,
      copied?.end ?? edits[0].start,
    ];
    return {
      features: [pattern, ...names, ...names.map((name) => `${pattern} ${name}`)],
      anchors: anchors.map((index) => Math.max(Math.min(index, tree.length - 1), 0)),
    };
  });
}
