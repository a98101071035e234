import { MIN_REPEAT_PROBABILITY } from '../systems/plain/decode/consistent-terms.ts';
import { sort } from 'd3-array';
import type { LanguageModel } from '../models/language-model.ts';
import { getOptionThreshold } from '../systems/plain/decode/threshold.ts';
import { getEdits } from '../systems/plain/decode/translation-options.ts';
import { computeContextScoreLoss } from '../systems/plain/score/ngram-scorer.ts';
import type { ScoredOption, ScoredProposal } from '../systems/plain/score/scorer.ts';
import { findHardSpan } from '../systems/plain/select/hard-spans.ts';
import type { PipelineTrace } from '../systems/plain/tracer.ts';
import type { Tuning } from '../systems/plain/tuning.ts';
import type { Settings, Simplification } from '../systems/simplifier.ts';
import { formatGloss, isSpanKept } from '../text/annotations.ts';
import { overlaps, type Span } from '../text/span.ts';
import type { OptionDecision, SpanDecision } from './explanation.ts';

/** One run of `plain` on one sentence. */
export interface PlainRun {
  sentence: string;
  trace: PipelineTrace;
  result: Simplification;
  settings: Settings;
  tuning: Tuning;
}

/** Converts a span of tokens to a span of characters. */
function getCharacterSpan({ analysis }: PipelineTrace, { start, end }: Span): Span {
  const { tokens } = analysis.tree;
  return { start: tokens[start].start, end: tokens[end - 1].end };
}

function describeOption(
  language: LanguageModel,
  { trace, result, settings, tuning }: PlainRun,
  proposal: ScoredProposal,
  option: ScoredOption,
): OptionDecision {
  const { probability, isSuggestionOnly, ruleVerdict, inflected } = option;
  const text = [...inflected.words, ...(inflected.tail ? ['…', ...inflected.tail.words] : [])].join(' ');
  const ownThreshold = getOptionThreshold(proposal, option, trace.hardSpans, settings, tuning);
  const isAccepted = trace.accepted.some(({ options }) => options.includes(option));
  // Only the repeat of a replaced noun is accepted below its own threshold.
  const threshold =
    isAccepted && probability < (ownThreshold ?? Infinity) ? MIN_REPEAT_PROBABILITY : ownThreshold;
  const appliedEdits = trace.derivations[result.chosen].options.flatMap(getEdits);
  const isApplied =
    isAccepted &&
    option.edits.every(({ start, end, words }) =>
      appliedEdits.some(
        (edit) => edit.start === start && edit.end === end && edit.words.join() === words.join(),
      ),
    );
  const characterSpan = getCharacterSpan(trace, proposal.match);
  const isSuggested = (result.annotations ?? []).some(
    (annotation) =>
      overlaps(annotation, characterSpan) &&
      annotation.suggestions.some(
        (suggestion) =>
          text !== '' && ` ${suggestion.text} `.toLowerCase().includes(` ${text} `.toLowerCase()),
      ),
  );
  const getCause = (): OptionDecision['cause'] => {
    if (isAccepted) return isApplied ? 'passed' : 'outranked';
    if (threshold === undefined) return 'known';
    if (probability < threshold) return 'below-threshold';
    return isSuggestionOnly ? 'unchecked' : 'conflict';
  };
  return {
    text,
    probability,
    threshold,
    hasRule: ruleVerdict === 'accepted' || ruleVerdict === 'bold',
    ngramGain: -computeContextScoreLoss(language, trace.analysis.tree, option) * Math.LN10,
    outcome: isApplied ? 'applied' : isSuggested ? 'suggested' : 'dropped',
    cause: getCause(),
  };
}

/** Two senses may share a replacement. Keeps the applied one, or else the first. */
const removeRepeatedTexts = (options: readonly OptionDecision[]): OptionDecision[] =>
  options.filter((option) => {
    const sameText = options.filter(({ text }) => text === option.text);
    return option === (sameText.find(({ outcome }) => outcome === 'applied') ?? sameText[0]);
  });

/** Returns what became of each hard span and of each other span with a scored option, in source order. */
export function describeSpans(language: LanguageModel, run: PlainRun): SpanDecision[] {
  const { trace, result } = run;
  const proposals = trace.proposals.filter(({ options }) => options.length > 0);
  const spansWithOptions = proposals.map((proposal) => ({
    start: proposal.match.start,
    end: proposal.match.end,
    options: removeRepeatedTexts(
      proposal.options.map((option) => describeOption(language, run, proposal, option)),
    ),
  }));
  const spansWithoutOptions = trace.hardSpans
    .filter((span) => !spansWithOptions.some((other) => overlaps(span, other)))
    .map(({ start, end }) => ({ start, end, options: [] }));
  const { pieces } = result.candidates[result.chosen];
  return sort([...spansWithOptions, ...spansWithoutOptions], ({ start }) => start).map((span) => {
    const annotation = result.annotations?.find((other) => overlaps(other, getCharacterSpan(trace, span)));
    const isExplained = annotation?.senses.length && isSpanKept(run.sentence, pieces, annotation);
    return {
      ...span,
      isHard: findHardSpan(trace.hardSpans, span) !== undefined,
      gloss: isExplained ? formatGloss(annotation) : undefined,
    };
  });
}
