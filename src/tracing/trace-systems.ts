import { DEFAULT_SEARCH } from '../decoder/decoder.ts';
import type { LanguageModel } from '../models/language-model.ts';
import type { PhraseTable } from '../models/phrase-table.ts';
import { SPECIAL_WORDS, UNKNOWN_WORD } from '../models/tables.ts';
import { SourceSentence } from '../systems/pbmt-r/source.ts';
import { PbmtR } from '../systems/pbmt-r/system.ts';
import type { Plan } from '../systems/plain/propose/plans/restructuring.ts';
import { Plain, type PlainModels } from '../systems/plain/system.ts';
import type { PipelineTrace, Tracer } from '../systems/plain/tracer.ts';
import { FEATURE_NAMES, TUNING } from '../systems/plain/tuning.ts';
import { DEFAULT_SETTINGS, type Settings, type Simplification } from '../systems/simplifier.ts';
import { tokenize } from '../text/tokens.ts';
import { describeSpans } from './decisions.ts';
import type { Experiment, Explanation } from './explanation.ts';
import { findRemovals } from './removals.ts';
import { describeRestructurings } from './restructuring-decisions.ts';
import { TracingDecoder, type DecoderRun } from './tracing-decoder.ts';

export interface Models {
  language: LanguageModel;
  phrases: PhraseTable;
  /** A user's own model lacks these. */
  plain?: PlainModels;
}

/** The trace of one system on one sentence. */
export interface Trace extends Simplification, Pick<Explanation, 'defaultWeights' | 'syntax' | 'decisions'> {
  runs: (DecoderRun & { plan: string[]; optionWords: string[][] })[];
  /** For each candidate, its tokens (`keys`) and the tokens that the language model scored (`scored`). */
  outputs: { keys: string[]; scored: string[] }[];
}

const createSettings = ({ level, target, rulesOnly, beam }: Experiment): Settings => ({
  ...DEFAULT_SETTINGS,
  rulesOnly,
  target,
  level,
  listSize: Math.min(DEFAULT_SETTINGS.listSize, beam),
});

export async function tracePbmtR({ language, phrases }: Models, experiment: Experiment): Promise<Trace> {
  const { sentence } = experiment;
  const decoder = new TracingDecoder(language, experiment);
  const result = await new PbmtR(language, phrases, DEFAULT_SEARCH, decoder).simplify(
    sentence,
    createSettings(experiment),
  );
  const run = decoder.runs[decoder.runs.length - 1];
  const source = new SourceSentence(language.vocabulary, sentence, tokenize(sentence), phrases.commonWords);
  const getKeys = (ids: ArrayLike<number>) => Array.from(ids, (id) => source.getKey(id));
  const { size, words, wordStarts } = run.options;
  const optionWords = Array.from({ length: size }, (_, index) =>
    getKeys(words.subarray(wordStarts[index], wordStarts[index + 1])),
  );
  // A candidate shares its array of features with the derivation that it was written from.
  const outputs = run.derivations
    .filter((derivation) => result.candidates.some(({ features }) => features === derivation.features))
    .map(({ words }) => ({
      keys: getKeys(words),
      scored: words.map((id) =>
        id < language.vocabulary.size ? source.getKey(id) : SPECIAL_WORDS[UNKNOWN_WORD],
      ),
    }));
  return {
    ...result,
    defaultWeights: [...phrases.weights],
    runs: [{ ...run, plan: [], optionWords }],
    outputs,
  };
}

const PLAN_VERBS: Partial<Record<string, string>> = {
  drop: 'Drop words',
  split: 'Split',
  list: 'Make a list',
};

export async function tracePlain(models: PlainModels, experiment: Experiment): Promise<Trace> {
  const tokens = tokenize(experiment.sentence);
  const describePlan = (plan: Plan) =>
    plan.map(({ kind, edits }) => {
      const { start } = edits.find(({ words }) => words[0] === '.') ?? edits[0];
      const verb = PLAN_VERBS[kind] ?? 'Rewrite';
      return start === 0 ? `${verb} at the start` : `${verb} after “${tokens[start - 1].text}”`;
    });
  const tuning = { ...TUNING, weights: { ...TUNING.weights, ...experiment.weights } };
  const decoder = new TracingDecoder(models.language, experiment);
  const plans: { plan: string[]; optionWords: string[][] }[] = [];
  const traces: PipelineTrace[] = [];
  const tracer: Tracer = {
    decoder,
    onPlanOptions: (plan, options) =>
      plans.push({ plan: describePlan(plan), optionWords: options.map(({ keys }) => keys) }),
    onResult: (trace) => traces.push(trace),
  };
  const settings = createSettings(experiment);
  const result = await new Plain(models, tuning, tracer).simplify(experiment.sentence, settings);
  const trace = traces.at(-1);
  if (!trace) {
    throw new RangeError(
      'Plain works only on English sentences, so it leaves this alone. Try another, or choose PBMT-R.',
    );
  }
  const { analysis, derivations } = trace;
  const { tags, heads, relations } = analysis.tree.parse;
  const plainRun = { sentence: experiment.sentence, trace, result, settings, tuning };
  return {
    ...result,
    syntax: {
      parse: { tags, heads, relations },
      guards: analysis.guards,
      removals: findRemovals(trace, settings),
    },
    decisions: {
      spans: describeSpans(models.language, plainRun),
      restructurings: describeRestructurings(plainRun),
    },
    outputs: derivations.map(({ keys }) => ({ keys, scored: keys })),
    defaultWeights: FEATURE_NAMES.map((name) => TUNING.weights[name]),
    runs: decoder.runs.map((run, index) => ({ ...run, ...plans[index] })),
  };
}
