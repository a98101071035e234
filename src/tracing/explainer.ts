import { buildDerivation } from '../decoder/derivation.ts';
import { FEATURE } from '../decoder/features.ts';
import { PhraseTable } from '../models/phrase-table.ts';
import { SENTENCE_END, UNKNOWN_WORD } from '../models/tables.ts';
import { loadTrained } from '../systems/pbmt-r/system.ts';
import { findSegmentBoundaries } from '../systems/plain/analyse/segments.ts';
import { loadPlainModels } from '../systems/plain/system.ts';
import type { ModelSource } from '../systems/registry.ts';
import { tokenize } from '../text/tokens.ts';
import {
  MAX_TRACED_TOKENS,
  type Experiment,
  type Explanation,
  type ScoredChain,
  type TracedSearch,
} from './explanation.ts';
import { PhraseSearch } from './phrase-search.ts';
import { tracePbmtR, tracePlain, type Models, type Trace } from './trace-systems.ts';

/** Returns the first sentence of `text`, without a leading label such as "Results:". */
function getFirstSentence(text: string): string {
  const starts = [0, ...findSegmentBoundaries(text, tokenize(text))];
  if (starts.length === 1) return text;
  const first = text.slice(0, starts[1]).trim();
  return getFirstSentence(first.endsWith(':') ? text.slice(starts[1]) : first);
}

/** Runs the production systems on one sentence, and returns a trace of every stage. */
export class Explainer {
  readonly phrases: PhraseSearch;
  /** Caches the latest trace, since `scoreChain` is called repeatedly with the same experiment. */
  private latest: { key: string; trace: Trace } | undefined;

  constructor(private readonly models: Models) {
    this.phrases = new PhraseSearch(models.language, models.phrases);
  }

  async explain(experiment: Experiment): Promise<Explanation> {
    const { language } = this.models;
    const { runs, outputs, candidates, chosen, defaultWeights, syntax, decisions } =
      await this.trace(experiment);
    const sentence = getFirstSentence(experiment.sentence.trim());
    const tokens = tokenize(sentence);
    const keys = tokens.map(({ key }) => key);
    const bestScores = runs.map(({ derivations }) => derivations.at(0)?.score ?? -Infinity);
    return {
      system: experiment.system,
      sentence,
      tokens,
      known: keys.map((key) => language.vocabulary.getId(key) !== UNKNOWN_WORD),
      syntax,
      decisions,
      featureNames: runs[0].options.featureNames,
      weights: runs[0].weights,
      defaultWeights,
      searches: runs.map((run) => this.describeSearch(run, keys)),
      bestSearch: bestScores.indexOf(Math.max(...bestScores)),
      candidates: candidates.map((candidate, index) => ({
        ...candidate,
        keys: outputs[index].keys,
        wordScores: language.scoreWords(outputs[index].scored),
      })),
      chosen,
      rerankMargin: experiment.system === 'plain' ? Infinity : this.models.phrases.rerankMargin,
    };
  }

  /** Scores options of one of an experiment's searches, in the order given. They must not overlap. */
  async scoreChain(experiment: Experiment, search: number, chain: readonly number[]): Promise<ScoredChain> {
    const { language } = this.models;
    const { options, weights } = (await this.trace(experiment)).runs[search];
    const scorePrefix = (count: number) => {
      const { score, features, words, steps } = buildDerivation(
        chain.slice(0, count),
        options,
        weights,
        language,
      );
      const isComplete = steps.reduce((sum, { start, end }) => sum + end - start, 0) === options.length;
      const state = words.reduce(
        (state, word) => (language.score(state, word), language.state),
        language.startState,
      );
      const prematureEndScore = isComplete ? 0 : language.score(state, SENTENCE_END) * Math.LN10;
      features[FEATURE.languageModel] -= prematureEndScore;
      return { score: score - prematureEndScore * weights[FEATURE.languageModel], features, isComplete };
    };
    const { features, isComplete } = scorePrefix(chain.length);
    return { scores: chain.map((_, index) => scorePrefix(index + 1).score), features, isComplete };
  }

  private async trace(experiment: Experiment): Promise<Trace> {
    const key = JSON.stringify(experiment);
    if (this.latest?.key === key) return this.latest.trace;
    const sentence = getFirstSentence(experiment.sentence.trim());
    const { length } = tokenize(sentence);
    if (length === 0) throw new RangeError('Type a sentence to follow.');
    if (length > MAX_TRACED_TOKENS) {
      throw new RangeError(
        `This sentence has ${length} words and marks, and this page can show ${MAX_TRACED_TOKENS}. Try a shorter one.`,
      );
    }
    const { plain } = this.models;
    const trace =
      experiment.system === 'plain' && plain
        ? await tracePlain(plain, { ...experiment, sentence })
        : await tracePbmtR(this.models, { ...experiment, sentence });
    this.latest = { key, trace };
    return trace;
  }

  private describeSearch(run: Trace['runs'][number], keys: readonly string[]): TracedSearch {
    const { plan, stacks, beam, optionScores } = run;
    const options = run.optionWords.map((words, index) => {
      const [start, end] = [run.options.starts[index], run.options.ends[index]];
      const entry = this.phrases
        .getEntries(keys.slice(start, end))
        .find(({ target }) => target === words.join(' '));
      return { start, end, words, score: optionScores[index], count: entry?.count ?? 0 };
    });
    return { plan, options, stacks, beam };
  }
}

export async function loadExplainer(source: ModelSource): Promise<Explainer> {
  const [plain, phraseFile] = await Promise.all([loadPlainModels(source), source('pbmt-r')]);
  const { language } = plain;
  return new Explainer({ language, phrases: new PhraseTable(phraseFile, language), plain });
}

export const loadTrainedExplainer = async (source: ModelSource): Promise<Explainer> =>
  new Explainer(await loadTrained(source));
