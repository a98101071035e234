import { computeSlotCheck, getSlotShift, type PackedClassWeights } from '../../syntax/weights.ts';
import type { TrainedFeature } from './perceptron.ts';

const quantise = (weight: number, unit: number) => Math.max(-127, Math.min(127, Math.round(weight / unit)));

/** A weight's importance grows with its magnitude and its use count. */
const computeImportance = (size: number, uses: number) => size * Math.log2(2 + uses);

const sortByImportance = (trainedFeatures: TrainedFeature[]) =>
  trainedFeatures
    .map((row) => ({ ...row, importance: computeImportance(Math.hypot(...row.weights), row.uses) }))
    .sort((first, second) => second.importance - first.importance);

/** Assigns `rows` to hash slots in order. A row whose two-slot bucket is full is dropped. */
function assignSlots<Row extends { feature: number }>(rows: Row[], slotsPerRow: number): (Row | undefined)[] {
  const size = 2 ** Math.ceil(Math.log2((rows.length + 1) * slotsPerRow));
  const slots = new Array<Row | undefined>(size).fill(undefined);
  for (const row of rows) {
    const pair = (row.feature >>> getSlotShift(size)) & ~1;
    const first = slots[pair];
    if (!first) slots[pair] = row;
    else if (computeSlotCheck(first.feature) !== computeSlotCheck(row.feature)) slots[pair + 1] ??= row;
  }
  return slots;
}

/** Packs the `limit` most important weights. */
export function packClassWeights(
  trainedFeatures: TrainedFeature[],
  unit: number,
  limit: number,
): PackedClassWeights {
  const importances: number[] = [];
  for (const { weights, uses } of trainedFeatures) {
    for (const weight of weights)
      if (quantise(weight, unit)) importances.push(computeImportance(Math.abs(weight), uses));
  }
  const minImportance = Float64Array.from(importances).sort().at(-limit) ?? 0;
  const kept = sortByImportance(trainedFeatures)
    .map(({ feature, weights, uses }) => {
      const classes: number[] = [];
      weights.forEach((weight, label) => {
        if (quantise(weight, unit) && computeImportance(Math.abs(weight), uses) >= minImportance)
          classes.push(label);
      });
      return { feature, classes, values: classes.map((label) => quantise(weights[label], unit)) };
    })
    .filter(({ classes }) => classes.length > 0);
  const slots = assignSlots(kept, 4);
  const rows = slots.filter((row) => row !== undefined);
  return {
    checks: Uint8Array.from(slots, (row) => (row ? computeSlotCheck(row.feature) : 0)),
    rowSizes: Uint8Array.from(rows, ({ classes }) => classes.length),
    classes: Uint8Array.from(rows.flatMap(({ classes }) => classes)),
    values: Int8Array.from(rows.flatMap(({ values }) => values)),
  };
}

/** Packs at most `limit` features. */
export const packMoveWeights = (trainedFeatures: TrainedFeature[], unit: number, limit: number): Int32Array =>
  Int32Array.from(assignSlots(sortByImportance(trainedFeatures).slice(0, limit), 2), (row) =>
    row
      ? row.weights.reduce(
          (bytes, weight, move) => bytes | ((quantise(weight, unit) & 255) << (8 * move + 8)),
          computeSlotCheck(row.feature),
        )
      : 0,
  );
