import { sum } from 'd3-array';
import { Decoder, DEFAULT_SEARCH, type SearchSettings } from '../../../decoder/decoder.ts';
import { buildDerivation } from '../../../decoder/derivation.ts';
import { OptionTable } from '../../../decoder/options.ts';
import type { LanguageModel } from '../../../models/language-model.ts';
import { SentenceIds } from '../../../models/sentence-ids.ts';
import type { Tree } from '../../../syntax/tree.ts';
import { overlaps, type Span } from '../../../text/span.ts';
import { isCopyable, substituteInCopy } from './copied-words.ts';
import { getEdits, type TranslationOption } from './translation-options.ts';
import { getEditedKeys, type Edit } from '../edits.ts';
import type { Plan } from '../propose/plans/restructuring.ts';
import type { Tracer } from '../tracer.ts';
import { FEATURE_NAMES, OPTION_FEATURES, type Tuning } from '../tuning.ts';

export interface PlanDerivation {
  plan: Plan;
  options: TranslationOption[];
  /** The output's lower-case tokens. */
  keys: string[];
  score: number;
  features: number[];
}

type Features = Partial<Record<(typeof OPTION_FEATURES)[number], number>>;

const toFeatureVector = (features: Features) => OPTION_FEATURES.map((name) => features[name] ?? 0);
const NO_FEATURES = toFeatureVector({});

/** The target keys and word ids of one span, as `OptionTable` receives them. */
interface DecoderOption extends Span {
  keys: string[];
  words: number[];
  features: number[];
  translationOption: TranslationOption | undefined;
}

const hasSameKeys = (a: PlanDerivation, b: PlanDerivation) =>
  a.keys.length === b.keys.length && a.keys.every((key, index) => key === b.keys[index]);

function isCompatible(plan: Plan, translationOption: TranslationOption): boolean {
  const edits = getEdits(translationOption);
  const isDeletion = edits[0].words.length === 0;
  return plan.every(
    (step) =>
      !step.edits.some((edit) => overlaps(edit, translationOption)) &&
      !(step.repeated && overlaps(step.repeated, translationOption)) &&
      !(
        step.copied &&
        overlaps(step.copied, translationOption) &&
        !isCopyable(step.copied, translationOption)
      ) &&
      // "And therefore helps" may become "and so helps", but not "It so helps".
      !step.edits.some(
        ({ end, words }) => end === translationOption.start && words.length > 1 && edits[0].words[0] === 'so',
      ) &&
      !(isDeletion && step.capitalisedTokens.includes(translationOption.start)),
  );
}

/** The decoder takes no empty spans, so an insertion joins each option that starts there or, at the end, ends there. */
function attachInsertions(tokenCount: number, options: DecoderOption[]): DecoderOption[] {
  const insertions = options.filter(({ start, end }) => start === end);
  if (insertions.length === 0) return options;
  return options
    .filter(({ start, end }) => start < end)
    .map((option) => {
      const parts = [
        ...insertions.filter(({ start }) => start === option.start),
        option,
        ...insertions.filter(({ start }) => start === tokenCount && option.end === tokenCount),
      ];
      return {
        ...option,
        keys: parts.flatMap(({ keys }) => keys),
        words: parts.flatMap(({ words }) => words),
        features: option.features.map((_, index) => sum(parts, ({ features }) => features[index])),
      };
    });
}

/** Decodes each plan of a sentence with its compatible translation options. */
export class PlanSearch {
  private readonly decoder: Decoder;
  private readonly options = new OptionTable(OPTION_FEATURES);
  private readonly weights: number[];
  private readonly search: SearchSettings;

  constructor(
    private readonly language: LanguageModel,
    private readonly tuning: Tuning,
    private readonly tracer?: Tracer,
  ) {
    this.decoder = tracer?.decoder ?? new Decoder(language);
    this.weights = FEATURE_NAMES.map((name) => tuning.weights[name]);
    this.search = { ...DEFAULT_SEARCH, distortionLimit: 0, margin: tuning.margin };
  }

  /** Returns up to `count` distinct derivations over all plans, best first, within `tuning.margin` of the best. */
  run(
    tree: Tree,
    plans: readonly Plan[],
    translationOptions: readonly TranslationOption[],
    count: number,
  ): PlanDerivation[] {
    const ids = new SentenceIds(this.language.vocabulary);
    const createOption = (
      { start, end }: Span,
      edits: Edit[],
      features: number[],
      translationOption?: TranslationOption,
    ): DecoderOption => {
      const keys = getEditedKeys(tree, { start, end }, edits);
      return { start, end, keys, words: keys.map((key) => ids.getId(key)), features, translationOption };
    };
    const copies = tree.tokens.map(({ key }, start): DecoderOption => {
      return {
        start,
        end: start + 1,
        keys: [key],
        words: [ids.getId(key)],
        features: NO_FEATURES,
        translationOption: undefined,
      };
    });
    const substitutions = translationOptions.map((translationOption) =>
      createOption(
        translationOption,
        getEdits(translationOption),
        toFeatureVector(translationOption.features),
        translationOption,
      ),
    );

    const derivations: PlanDerivation[] = [];
    for (const plan of plans.map((steps) =>
      steps.map((step) => substituteInCopy(tree, step, translationOptions)),
    )) {
      const planOptions = plan.flatMap(({ kind, edits }) =>
        edits.map((edit, index) =>
          createOption(
            edit,
            [edit],
            index === 0 ? toFeatureVector({ [kind === 'drop' ? 'drops' : 'splits']: 1 }) : NO_FEATURES,
          ),
        ),
      );
      const decoderOptions = attachInsertions(tree.length, [
        ...planOptions,
        ...copies.filter((copy) => !planOptions.some((planOption) => overlaps(planOption, copy))),
        ...substitutions.filter((_, index) => isCompatible(plan, translationOptions[index])),
      ]);
      derivations.push(...this.decode(tree, plan, decoderOptions, count));
    }
    derivations.sort((a, b) => b.score - a.score);
    const withinMargin = derivations.filter(
      ({ score }) => score >= derivations[0].score - this.tuning.margin,
    );
    return withinMargin
      .filter(
        (derivation, index) => withinMargin.findIndex((other) => hasSameKeys(derivation, other)) === index,
      )
      .slice(0, count);
  }

  private decode(
    tree: Tree,
    plan: Plan,
    decoderOptions: readonly DecoderOption[],
    count: number,
  ): PlanDerivation[] {
    const { options, weights, tracer } = this;
    options.reset(tree.length);
    decoderOptions.forEach(({ start, end, words, features }, tag) =>
      options.add(start, end, words, features, tag),
    );
    tracer?.onPlanOptions?.(plan, decoderOptions);
    // With only copy options the search is skipped, unless it is being traced.
    const isUnchanged = plan.length === 0 && decoderOptions.length === tree.length && !tracer?.decoder;
    const derivations = isUnchanged
      ? [buildDerivation([...decoderOptions.keys()], options, weights, this.language)]
      : this.decoder.decode(options, weights, count, this.search);
    return derivations.map(({ steps, score, features }) => {
      const derivation: PlanDerivation = { plan, options: [], keys: [], score, features };
      for (const { tag } of steps) {
        const { translationOption, keys } = decoderOptions[tag];
        if (translationOption) derivation.options.push(translationOption);
        for (const key of keys) derivation.keys.push(key);
      }
      return derivation;
    });
  }
}
