import { NO_CONTEXT, type LanguageModel } from '../../../models/language-model.ts';
import { SENTENCE_END } from '../../../models/tables.ts';
import { computeWeightedSum, type Output } from '../trees/candidates.ts';
import { getWordIds, type Part } from '../trees/parts.ts';
import type { Phrase } from '../trees/phrases.ts';
import type { SentenceTree } from '../trees/sentence-tree.ts';
import { MAX_SPLITS, MIN_SENTENCE_TOKENS, type SplitSite } from '../trees/split-sites.ts';
import type { ArrangementTable } from './arrangements.ts';
import { Beam, flattenRope, scoreSequence, scoreWords, type Hypothesis } from './hypothesis.ts';
import * as operations from './model.ts';
import { FEATURE_NAMES, type FeatureName, type ZhuModel } from './model.ts';

const FEATURE = Object.fromEntries(FEATURE_NAMES.map((name, index) => [name, index])) as Record<
  FeatureName,
  number
>;
/** Less probable completions are alignment noise, which the language model may still score highly. */
const MIN_COMPLETION_PROBABILITY = 0.25;

const EMPTY_HYPOTHESIS: Hypothesis = {
  leadingWords: [],
  wordCount: 0,
  log10: 0,
  state: NO_CONTEXT,
  parts: [],
  splits: [],
  features: FEATURE_NAMES.map(() => 0),
  score: 0,
  languageScore: 0,
};

/** A bottom-up search for the best derivations, which keeps `beamWidth` hypotheses per phrase. */
export class Search {
  private readonly hypothesisCache = new Map<Phrase, Hypothesis[]>();
  /** The features of a join, before the beam has accepted it. */
  private readonly joinedFeatures = [...EMPTY_HYPOTHESIS.features];

  constructor(
    private readonly model: ZhuModel,
    private readonly arrangements: ArrangementTable,
    private readonly language: LanguageModel,
    private readonly tree: SentenceTree,
    private readonly beamWidth: number,
  ) {}

  /** Best first. */
  *run(): Generator<Output> {
    const { root, sentence } = this.tree;
    const finalPunctuation = sentence.ids.slice(root.end);
    const hypotheses = this.findSentenceHypotheses(root)
      .map((main) => this.rescoreAsSentence(main, [], finalPunctuation))
      .sort((a, b) => b.score - a.score);
    for (const { parts, splits, features, score } of hypotheses) {
      const splitParts = splits.map((split) => flattenRope(split));
      yield { parts: this.tree.assemble(flattenRope(parts), splitParts), features: [...features], score };
    }
  }

  /** Returns the hypotheses of `phrase` that meet the minimum sentence length, or all if none does. */
  private findSentenceHypotheses(phrase: Phrase): Hypothesis[] {
    const hypotheses = this.simplify(phrase);
    const minWordCount = Math.min(MIN_SENTENCE_TOKENS, phrase.end - phrase.start);
    const longHypotheses = hypotheses.filter(({ wordCount }) => wordCount >= minWordCount);
    return longHypotheses.length > 0 ? longHypotheses : hypotheses;
  }

  private simplify(phrase: Phrase): Hypothesis[] {
    let best = this.hypothesisCache.get(phrase);
    if (best) return best;
    const substitutions = this.tree.findSubstitutions(this.model.tables.substitute, phrase);
    const getLogProbability = (outcome: string) =>
      Math.log(operations.scoreSubstitution(this.model, substitutions[0].context, outcome).probability);
    const unchangedLogProbability = substitutions.length > 0 ? getLogProbability(operations.UNCHANGED) : 0;
    const beam = new Beam(this.beamWidth);
    const unsubstituted =
      phrase.children.length > 0
        ? this.restructure(phrase)
        : [this.createHypothesis([{ start: phrase.start, end: phrase.end }])];
    for (const hypothesis of unsubstituted)
      beam.add(
        substitutions.length > 0 ? this.addOperation(hypothesis, unchangedLogProbability) : hypothesis,
      );
    for (const { outcome, parts } of substitutions)
      beam.add(
        this.addOperation(this.createHypothesis(parts), getLogProbability(outcome), FEATURE.substitutions),
      );
    this.hypothesisCache.set(phrase, (best = beam.getHypotheses()));
    return best;
  }

  /** Drops and reorders a phrase's children, then joins the best of each. */
  private restructure(parent: Phrase): Hypothesis[] {
    const choices = parent.children.map((child) => this.keepOrSplit(parent, child));
    const hypotheses: Hypothesis[] = [];
    for (const { childIndices, dropCount, logProbability } of this.arrangements.listArrangements(
      this.tree,
      parent,
    )) {
      let joined = [this.addOperation(EMPTY_HYPOTHESIS, logProbability, FEATURE.drops, dropCount)];
      for (const childIndex of childIndices) joined = this.joinAll(joined, choices[childIndex]);
      hypotheses.push(...joined);
    }
    return hypotheses;
  }

  private keepOrSplit(parent: Phrase, child: Phrase): Hypothesis[] {
    const site = this.tree.sites.get(child);
    if (!site?.isFinite || !this.tree.mayDropTogether(parent, [child])) return this.simplify(child);
    const [keepLogProbability, splitLogProbability] = [false, true].map((isSplit) =>
      Math.log(operations.scoreSplit(this.model, site, this.tree.words.keys.length, isSplit).probability),
    );
    const beam = new Beam(this.beamWidth);
    for (const hypothesis of this.simplify(child))
      beam.add(this.addOperation(hypothesis, keepLogProbability));
    for (const hypothesis of this.splitOff(site))
      beam.add(this.addOperation(hypothesis, splitLogProbability, FEATURE.splits));
    return beam.getHypotheses();
  }

  private splitOff(site: SplitSite): Hypothesis[] {
    const { tree } = this;
    return operations.listCompletions(site).flatMap((completion) => {
      const { probability } = operations.scoreCompletion(this.model, site, completion);
      if (probability < MIN_COMPLETION_PROBABILITY) return [];
      const opening = [
        ...(completion.keepsBoundary ? [tree.sentence.ids[site.body.start - 1]] : []),
        ...((completion.copiesSubject && tree.copySubject(site)) || []),
      ];
      const { before, after } = tree.buildSplitFrame(site, opening);
      return this.findSentenceHypotheses(site.body).map((body) => {
        const { features } = this.rescoreAsSentence(body, opening, [tree.sentence.ids[tree.root.end]]);
        const splits = [...body.splits, { left: { left: before, right: body.parts }, right: after }];
        return this.addOperation({ ...EMPTY_HYPOTHESIS, splits, features }, Math.log(probability));
      });
    });
  }

  /** Both lists come best first, so only pairs near the top of one or the other are tried. */
  private joinAll(lefts: readonly Hypothesis[], rights: readonly Hypothesis[]): Hypothesis[] {
    const beam = new Beam(this.beamWidth);
    for (let rank = 0; rank < lefts.length; rank++) {
      let remainingCount = Math.ceil(this.beamWidth / (rank + 1));
      for (let index = 0; index < rights.length && remainingCount > 0; index++) {
        if (lefts[rank].splits.length + rights[index].splits.length > MAX_SPLITS) continue;
        this.join(lefts[rank], rights[index], beam);
        remainingCount--;
      }
    }
    return beam.getHypotheses();
  }

  /** Adds the concatenation of `left` and `right` to `beam`. */
  private join(left: Hypothesis, right: Hypothesis, beam: Beam): void {
    const { language, joinedFeatures: features } = this;
    const log10 = scoreSequence(language, right, left.state);
    for (let index = 0; index < features.length; index++)
      features[index] = left.features[index] + right.features[index];
    features[FEATURE.languageModel] += log10 * Math.LN10 - right.languageScore;
    const score = computeWeightedSum(features, this.model.facts.weights);
    if (!beam.accepts(score, left.splits.length + right.splits.length)) return;
    const missingCount = language.order - 1 - left.wordCount;
    beam.add({
      leadingWords:
        left.wordCount === 0
          ? right.leadingWords
          : missingCount > 0
            ? left.leadingWords.concat(right.leadingWords.slice(0, missingCount))
            : left.leadingWords,
      wordCount: left.wordCount + right.wordCount,
      log10: left.log10 + log10,
      state: language.state,
      parts: { left: left.parts, right: right.parts },
      splits: right.splits.length > 0 ? left.splits.concat(right.splits) : left.splits,
      features: features.slice(),
      score,
      languageScore: left.languageScore + log10 * Math.LN10,
    });
  }

  private createHypothesis(parts: readonly Part[]): Hypothesis {
    const { language } = this;
    const words = getWordIds(this.tree.sentence, parts);
    const log10 = scoreWords(language, words, NO_CONTEXT);
    const features = EMPTY_HYPOTHESIS.features.slice();
    features[FEATURE.languageModel] = log10 * Math.LN10;
    features[FEATURE.words] = words.length;
    return {
      leadingWords: words.slice(0, language.order - 1),
      wordCount: words.length,
      log10,
      state: language.state,
      parts,
      splits: EMPTY_HYPOTHESIS.splits,
      features,
      score: computeWeightedSum(features, this.model.facts.weights),
      languageScore: log10 * Math.LN10,
    };
  }

  /** Scores `hypothesis` as a whole sentence, between the words `opening` and `closing`. */
  private rescoreAsSentence(
    hypothesis: Hypothesis,
    opening: readonly number[],
    closing: readonly number[],
  ): Hypothesis {
    const { language } = this;
    let log10 = scoreWords(language, opening, language.startState);
    log10 += scoreSequence(language, hypothesis, language.state);
    log10 += scoreWords(language, [...closing, SENTENCE_END], language.state);
    const features = hypothesis.features.slice();
    features[FEATURE.languageModel] += log10 * Math.LN10 - hypothesis.languageScore;
    features[FEATURE.words] += opening.length + closing.length;
    return this.replaceFeatures(hypothesis, features);
  }

  /** Adds an operation's `logProbability` to `hypothesis`, and `count` to the feature at `countIndex`. */
  private addOperation(
    hypothesis: Hypothesis,
    logProbability: number,
    countIndex?: number,
    count = 1,
  ): Hypothesis {
    const features = hypothesis.features.slice();
    features[FEATURE.operations] += logProbability;
    if (countIndex !== undefined) features[countIndex] += count;
    return this.replaceFeatures(hypothesis, features);
  }

  /** Lists the fields, since an object spread is several times slower. */
  private replaceFeatures(hypothesis: Hypothesis, features: number[]): Hypothesis {
    const { leadingWords, wordCount, log10, state, parts, splits, languageScore } = hypothesis;
    const score = computeWeightedSum(features, this.model.facts.weights);
    return { leadingWords, wordCount, log10, state, parts, splits, features, score, languageScore };
  }
}
