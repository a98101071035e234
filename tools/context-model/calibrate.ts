import { greatest, group, mean } from 'd3-array';
import type { AnalysisModels } from '../../src/systems/plain/analyse/analysis.ts';
import {
  computeLogit,
  computeOptionFeatures,
  computeSigmoid,
} from '../../src/systems/plain/score/context-features.ts';
import type { ContextScorer } from '../../src/systems/plain/score/context-scorer.ts';
import { proposeAndGuard } from './analyse.ts';
import { isHeldOut, type CorpusSentence } from './corpus.ts';
import { fitLogisticRegression, type WeightedExample } from './logistic-regression.ts';
import { getReferenceKey, readContextLabels } from './labels.ts';
import { readOptionTargets } from './targets.ts';

const REPORTED_THRESHOLDS = [0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97];

interface OptionExample extends WeightedExample {
  spanKey: string;
  isChecked: boolean;
}

const formatPercent = (share = 0): string => `${(100 * share).toFixed(1)}%`;

/** Reports, for each threshold, the share of labelled spans that get a substitution and the share of those that are good. */
function reportPrecision(examples: readonly OptionExample[], weights: Record<string, number>): string[] {
  const picks = Array.from(group(examples, ({ spanKey }) => spanKey).values(), (options) =>
    greatest(
      options.flatMap(({ isChecked, features, target }) =>
        isChecked ? { target, probability: computeSigmoid(computeLogit(weights, features)) } : [],
      ),
      ({ probability }) => probability,
    ),
  );
  return REPORTED_THRESHOLDS.map((threshold) => {
    const applied = picks.filter((pick) => pick && pick.probability >= threshold);
    const precision = formatPercent(mean(applied, (pick) => pick?.target));
    return `threshold ${threshold}: ${formatPercent(applied.length / picks.length)} of ${picks.length} spans, precision ${precision}`;
  });
}

/** Fits the weights of calibration.json on the held-out labels, which the network was not trained on. */
export async function calibrateScorer(
  models: AnalysisModels,
  scorer: ContextScorer,
  sentences: readonly CorpusSentence[],
): Promise<{ weights: Record<'checked' | 'unchecked', Record<string, number>>; report: string[] }> {
  const targets = readOptionTargets();
  const labelsByHash = group(readContextLabels(), ({ hash }) => hash);
  const examples: OptionExample[] = [];
  const senseHits: boolean[] = [];
  for (const { hash, text, isFormal, isModelWritten } of sentences) {
    const labels = labelsByHash.get(hash);
    if (!(labels ?? (isFormal || isModelWritten)) || !isHeldOut(hash)) continue;
    const { analysis, proposals } = proposeAndGuard(models, text);
    const { options, senseProbabilities } = await scorer.runNetwork(analysis, proposals);
    analysis.entries.forEach(({ start, end, senses }, entryIndex) => {
      const senseId = labels?.find((label) => label.start === start && label.end === end)?.senseId;
      const best = greatest(senses, (sense) => senseProbabilities[entryIndex][senses.indexOf(sense)]);
      if (senseId && senses.length > 1) senseHits.push(best?.id === senseId);
    });
    for (const option of options) {
      const spanKey = getReferenceKey({ hash, start: option.start, end: option.end });
      const [target, weight] = targets.get(`${spanKey} ${option.replacementId}`) ?? [];
      if (target === undefined || weight === undefined) continue;
      const features = computeOptionFeatures(models.language, analysis, senseProbabilities, option);
      examples.push({
        features,
        target,
        weight,
        spanKey,
        isChecked: !!option.fit,
      });
    }
  }
  const checked = fitLogisticRegression(examples.filter(({ isChecked }) => isChecked));
  const unchecked = fitLogisticRegression(examples.filter(({ isChecked }) => !isChecked));
  const senseLine = `sense accuracy ${formatPercent(mean(senseHits, Number))} on ${senseHits.length} spans with several senses`;
  return { weights: { checked, unchecked }, report: [senseLine, ...reportPrecision(examples, checked)] };
}
