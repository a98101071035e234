import { getReferenceKey, readChoiceLabels, readContextLabels, type ChoiceLabel } from './labels.ts';

/** A changed meaning costs this many times as much in training as clumsy wording. */
const WRONG_WEIGHT = 3;

export type Target = [isGood: 0 | 1, weight: number];

export const getVerdictTarget = (verdict: ChoiceLabel['verdict']): Target => [
  verdict === 'good' ? 1 : 0,
  verdict === 'wrong' ? WRONG_WEIGHT : 1,
];

/** Returns targets by `hash start end replacementId`. A verdict on the system's own choice overrides a context label. */
export function readOptionTargets(): Map<string, Target> {
  const targets = new Map<string, Target>();
  for (const label of readContextLabels())
    for (const id of label.group.replacementIds)
      targets.set(`${getReferenceKey(label)} ${id}`, [label.goodReplacementIds.includes(id) ? 1 : 0, 1]);
  for (const label of readChoiceLabels())
    targets.set(`${getReferenceKey(label)} ${label.replacementId}`, getVerdictTarget(label.verdict));
  return targets;
}

/** Returns, by `hash start end`, the id of the span's sense ("" for none) and those of the senses that were offered. */
export const readSenseTargets = (): Map<string, [senseId: string, offeredIds: string[]]> =>
  new Map(
    readContextLabels().map((label) => [getReferenceKey(label), [label.senseId ?? '', label.group.senseIds]]),
  );
