/** A linear model over hashed features, either packed or in training. */
export interface Weights {
  /** Overwrites `scores` with each class's total. */
  score(features: Int32Array, scores: Float64Array): void;
}

/*
 * Packed features are stored in a hash table whose size is a power of two. A feature's top bits select a pair of slots.
 * The low byte of a slot is the feature's check value, or zero if empty; the other three bytes are payload.
 */
export const getSlotShift = (slots: number): number => Math.clz32(slots) + 1;
/** Always odd, so a slot's lowest bit indicates whether it is occupied. */
export const computeSlotCheck = (feature: number): number => ((feature >>> 3) & 255) | 1;

/** The feature's slot, or 0. It uses masks because a branch would be mispredicted half the time. */
function readSlot(slots: Int32Array, shift: number, feature: number): number {
  const check = computeSlotCheck(feature);
  const primarySlot = slots[feature >>> shift];
  const adjacentSlot = slots[(feature >>> shift) ^ 1];
  return (
    (primarySlot & ((((primarySlot & 255) ^ check) - 1) >> 31)) |
    (adjacentSlot & ((((adjacentSlot & 255) ^ check) - 1) >> 31))
  );
}

/** The check value of each slot, then the classes and weights of each occupied slot, in slot order. */
export type PackedClassWeights = {
  checks: Uint8Array;
  rowSizes: Uint8Array;
  classes: Uint8Array;
  values: Int8Array;
};

/*
 * In memory a feature has a weight for every class. Four weights share a double, 13 bits each, so that one addition
 * sums four classes. That is exact while totals stay within 4,096 steps of zero; real ones reach a few hundred.
 */
const LANE = 2 ** 13;
const LANE_STEPS = [1, LANE, LANE ** 2, LANE ** 3];
const LANE_BIAS = LANE_STEPS.reduce((bias, step) => bias + (step * LANE) / 2, 0);
const MAX_FEATURES = 256;
/** Doubles summed in one pass, each in a variable of its own. A row's last pass may overrun into the next row. */
const DOUBLES_PER_PASS = 7;

/** Weights for many classes. A slot holds the start of its feature's row. */
export class ClassWeights implements Weights {
  private readonly slots: Int32Array;
  private readonly rows: Float64Array;
  private readonly sums: Float64Array;
  private readonly starts = new Int32Array(MAX_FEATURES);

  constructor(
    { checks, rowSizes, classes, values }: PackedClassWeights,
    classCount: number,
    private readonly unit: number,
  ) {
    const width = Math.ceil(classCount / LANE_STEPS.length);
    this.sums = new Float64Array(Math.ceil(width / DOUBLES_PER_PASS) * DOUBLES_PER_PASS);
    this.slots = new Int32Array(checks.length);
    this.rows = new Float64Array(rowSizes.length * width + DOUBLES_PER_PASS);
    for (let slot = 0, row = 0, index = 0; slot < checks.length; slot++) {
      if (checks[slot] === 0) continue;
      this.slots[slot] = ((row * width) << 8) | checks[slot];
      for (const end = index + rowSizes[row]; index < end; index++) {
        this.rows[row * width + (classes[index] >> 2)] += values[index] * LANE_STEPS[classes[index] & 3];
      }
      row++;
    }
  }

  score(features: Int32Array, scores: Float64Array): void {
    const { slots, rows, starts, sums, unit } = this;
    const shift = getSlotShift(slots.length);
    let count = 0;
    for (let index = 0; index < features.length; index++) {
      const slot = readSlot(slots, shift, features[index]);
      starts[count] = slot >>> 8;
      count += slot & 1;
    }
    for (let column = 0; column < sums.length; column += DOUBLES_PER_PASS) {
      let first = LANE_BIAS;
      let second = LANE_BIAS;
      let third = LANE_BIAS;
      let fourth = LANE_BIAS;
      let fifth = LANE_BIAS;
      let sixth = LANE_BIAS;
      let seventh = LANE_BIAS;
      for (let index = 0; index < count; index++) {
        const start = (starts[index] + column) | 0;
        first += rows[start];
        second += rows[(start + 1) | 0];
        third += rows[(start + 2) | 0];
        fourth += rows[(start + 3) | 0];
        fifth += rows[(start + 4) | 0];
        sixth += rows[(start + 5) | 0];
        seventh += rows[(start + 6) | 0];
      }
      sums[column] = first;
      sums[column + 1] = second;
      sums[column + 2] = third;
      sums[column + 3] = fourth;
      sums[column + 4] = fifth;
      sums[column + 5] = sixth;
      sums[column + 6] = seventh;
    }
    for (let label = 0; label < scores.length; label += 2) {
      const sum = sums[label >> 2];
      const lanes = (label & 2 ? sum * 2 ** -26 : sum) & (2 ** 26 - 1);
      scores[label] = ((lanes & 8191) - 4096) * unit;
      if (label + 1 < scores.length) scores[label + 1] = ((lanes >> 13) - 4096) * unit;
    }
  }
}

/** Weights for the parser's three moves. A slot holds a signed byte for each, so one read gets a whole feature. */
export class MoveWeights implements Weights {
  constructor(
    private readonly slots: Int32Array,
    private readonly unit: number,
  ) {}

  score(features: Int32Array, scores: Float64Array): void {
    const { slots, unit } = this;
    const shift = getSlotShift(slots.length);
    let first = 0;
    let second = 0;
    let third = 0;
    for (let index = 0, count = features.length; index < count; index++) {
      const slot = readSlot(slots, shift, features[index]);
      first = (first + ((slot << 16) >> 24)) | 0;
      second = (second + ((slot << 8) >> 24)) | 0;
      third = (third + (slot >> 24)) | 0;
    }
    scores[0] = first * unit;
    scores[1] = second * unit;
    scores[2] = third * unit;
  }
}

/** Returns the highest-scoring class other than `excludedClass`. Class 0 means none and is never selected. */
export function findBestClass(scores: Float64Array, excludedClass = 0): number {
  let best = 0;
  let maxScore = -Infinity;
  for (let index = 1; index < scores.length; index++) {
    if (scores[index] > maxScore && index !== excludedClass) {
      best = index;
      maxScore = scores[index];
    }
  }
  return best;
}

/** Selects a class for one token. Training passes an implementation that also updates from the gold label. */
export type Classifier = (features: Int32Array, scores: Float64Array, token: number) => number;

export const createArgmaxClassifier =
  (weights: Weights, excludedClass = 0): Classifier =>
  (features, scores) => {
    weights.score(features, scores);
    return findBestClass(scores, excludedClass);
  };
