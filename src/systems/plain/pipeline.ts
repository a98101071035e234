import { rerank } from '../../decoder/rerank.ts';
import { overlaps } from '../../text/span.ts';
import type { Candidate, Settings, Simplification } from '../simplifier.ts';
import { analyseSegment, type Analysis, type AnalysisModels, type Segment } from './analyse/analysis.ts';
import { buildPlans } from './decode/plans.ts';
import { PlanSearch, type PlanDerivation } from './decode/search.ts';
import { applyThreshold, dependsOnHardSpans } from './decode/threshold.ts';
import { buildTranslationOptions } from './decode/translation-options.ts';
import { guardProposal } from './guard/option-guards.ts';
import { proposeRestructurings } from './propose/restructurings.ts';
import type { Plan, RestructuringGenerator } from './propose/plans/restructuring.ts';
import type { OptionProvider } from './propose/substitution.ts';
import { createUserProvider } from './propose/user-replacements.ts';
import type { OptionScorer } from './score/scorer.ts';
import { createAnnotations } from './select/annotations.ts';
import { renderCandidate } from './select/candidate.ts';
import { findHardSpans } from './select/hard-spans.ts';
import { addUserExplanations } from './select/user-explanations.ts';
import type { Tracer } from './tracer.ts';
import type { Tuning } from './tuning.ts';

/** Where substitutions come from, and what decides whether they are right. */
export interface ScoringMode {
  providers: readonly OptionProvider[];
  /** By pattern name, the sources of restructurings other than the rules. */
  generators: Readonly<Record<string, RestructuringGenerator>>;
  scorer: OptionScorer;
}

/** What the place of a segment in its sentence and document permits. */
export interface PlanScope {
  /** If false, the segment gets substitutions only. */
  allowsPlans: boolean;
  allowsLists: boolean;
}

function selectCandidates({ tree }: Analysis, derivations: readonly PlanDerivation[]): Simplification {
  const { distances, chosen } = rerank(
    tree.tokens.map(({ key }) => key),
    derivations.map(({ keys }) => keys),
  );
  const candidates = derivations.map(({ plan, options, score, features }, index) => ({
    ...renderCandidate(tree, plan, options),
    score,
    features,
    distance: distances[index],
  }));
  return { candidates, chosen };
}

/** Runs the stages on one segment: analyse → propose → guard → score → decode → select. */
export class Pipeline {
  private readonly search: PlanSearch;
  /** Decodes suggested plans, which the tracer does not follow. */
  private readonly suggestionSearch: PlanSearch;

  constructor(
    private readonly models: AnalysisModels,
    private readonly tuning: Tuning,
    private readonly tracer?: Tracer,
  ) {
    this.search = new PlanSearch(models.language, tuning, tracer);
    this.suggestionSearch = new PlanSearch(models.language, tuning);
  }

  async run(
    segment: Segment,
    settings: Settings,
    { providers, generators, scorer }: ScoringMode,
    { allowsPlans, allowsLists }: PlanScope,
  ): Promise<Simplification> {
    const { tuning } = this;
    const { annotate = true, rulesOnly } = settings;
    const needsDictionary = annotate || !rulesOnly || dependsOnHardSpans(settings);
    const models = needsDictionary ? this.models : { ...this.models, dictionary: undefined };
    const analysis = analyseSegment(models, segment, settings.protectedTerms);

    const restructurings = (allowsPlans ? proposeRestructurings(analysis, settings, generators) : []).filter(
      ({ kind }) => allowsLists || kind !== 'list',
    );
    const [userProposals, ...proposals] = [createUserProvider(this.models.language), ...providers].map(
      (propose) => propose(analysis, settings).map((proposal) => guardProposal(analysis, proposal)),
    );

    const scores = await scorer.score(analysis, proposals.flat(), restructurings);
    const hardSpans = findHardSpans(analysis, scores.senseProbabilities, settings.target);

    const accepted = applyThreshold(scores.proposals, hardSpans, settings, tuning);
    const options = buildTranslationOptions(userProposals, accepted, tuning.alternativeMargin);
    const { plans, suggestedPlans } = buildPlans(
      analysis,
      scores.restructurings,
      hardSpans,
      settings.level,
      tuning,
    );
    const derivations = this.search.run(analysis.tree, plans, options, settings.listSize);

    this.tracer?.onResult({
      analysis,
      guarded: proposals.flat(),
      hardSpans,
      proposals: scores.proposals,
      accepted,
      restructurings: scores.restructurings,
      plans,
      suggestedPlans,
      derivations,
    });
    const annotations = !annotate
      ? []
      : addUserExplanations(analysis, createAnnotations(analysis, hardSpans, scores.proposals), settings);
    const decodePlan = (plan: Plan): Candidate => {
      const { candidates, chosen } = selectCandidates(
        analysis,
        this.suggestionSearch.run(analysis.tree, [plan], options, 1),
      );
      return candidates[chosen];
    };
    const suggestedCandidates = annotate ? suggestedPlans.map(decodePlan) : [];
    const displacesOption =
      annotate &&
      plans
        .flat()
        .some(({ edits }) => edits.some((edit) => options.some((option) => overlaps(edit, option))));
    return {
      ...selectCandidates(analysis, derivations),
      annotations,
      ...(displacesOption && { substitutedCandidate: decodePlan([]) }),
      ...(suggestedCandidates.length > 0 && { suggestedCandidates }),
    };
  }
}
