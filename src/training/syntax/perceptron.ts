import { mixHash } from '../../syntax/hashing.ts';
import type { Weights } from '../../syntax/weights.ts';

export interface TrainedFeature {
  feature: number;
  weights: Float32Array;
  /** The number of training occurrences of the feature after its row was allocated. */
  uses: number;
}

/** The fraction of features masked in each example, for regularisation. */
const DROPOUT = 0.1;

/** An averaged perceptron. A feature's row of weights is allocated on its first update. */
export class Perceptron implements Weights {
  /** Open addressing: a feature, then its row number plus one. */
  private table = new Int32Array(2 ** 11);
  private features: number[] = [];
  private weights: Float32Array;
  /** The sum of each update multiplied by its time step, from which the average is computed. */
  private timeWeightedUpdates: Float32Array;
  private uses = new Int32Array(2 ** 9);
  private time = 1;
  /** A feature is masked if its hash, salted per example, is below this threshold. */
  private dropoutThreshold = Math.round((DROPOUT - 0.5) * 2 ** 32);
  private salt = 0;

  constructor(private readonly classes: number) {
    this.weights = new Float32Array(this.uses.length * classes);
    this.timeWeightedUpdates = new Float32Array(this.weights.length);
  }

  score(features: Int32Array, scores: Float64Array): void {
    const { classes, weights, table, uses } = this;
    scores.fill(0);
    for (let index = 0; index < features.length; index++) {
      if (this.isMasked(features[index])) continue;
      const row = table[this.findSlot(features[index]) + 1] - 1;
      if (row < 0) continue;
      uses[row]++;
      for (let label = 0, start = row * classes; label < classes; label++)
        scores[label] += weights[start + label];
    }
  }

  update(features: Int32Array, label: number, change: number): void {
    for (const feature of features) {
      if (this.isMasked(feature)) continue;
      const cell = this.getOrCreateRow(feature) * this.classes + label;
      this.weights[cell] += change;
      this.timeWeightedUpdates[cell] += change * this.time;
    }
  }

  /** Call once for each example. */
  tick(): void {
    this.salt = mixHash(++this.time);
  }

  /** Ends training: each weight becomes its mean over time. */
  average(): this {
    this.weights = this.weights.map((weight, cell) => weight - this.timeWeightedUpdates[cell] / this.time);
    this.dropoutThreshold = -(2 ** 31);
    return this;
  }

  getTrainedFeatures(): TrainedFeature[] {
    return this.features.map((feature, row) => ({
      feature,
      weights: this.weights.subarray(row * this.classes, (row + 1) * this.classes),
      uses: this.uses[row],
    }));
  }

  private isMasked(feature: number): boolean {
    return Math.imul(feature ^ this.salt, 0x9e3779b1) < this.dropoutThreshold;
  }

  private findSlot(feature: number): number {
    const { table } = this;
    let slot = (feature >>> (Math.clz32(table.length) + 1)) & ~1;
    while (table[slot + 1] !== 0 && table[slot] !== feature) slot = (slot + 2) & (table.length - 1);
    return slot;
  }

  private getOrCreateRow(feature: number): number {
    const row = this.table[this.findSlot(feature) + 1] - 1;
    if (row >= 0) return row;
    if (this.features.length === this.uses.length) this.grow();
    this.insertFeature(feature, this.features.length);
    return this.features.push(feature) - 1;
  }

  private insertFeature(feature: number, row: number): void {
    const slot = this.findSlot(feature);
    this.table[slot] = feature;
    this.table[slot + 1] = row + 1;
  }

  private grow(): void {
    const doubleCapacity = <List extends Float32Array | Int32Array>(
      old: List,
      Type: new (size: number) => List,
    ) => {
      const list = new Type(old.length * 2);
      list.set(old);
      return list;
    };
    this.weights = doubleCapacity(this.weights, Float32Array);
    this.timeWeightedUpdates = doubleCapacity(this.timeWeightedUpdates, Float32Array);
    this.uses = doubleCapacity(this.uses, Int32Array);
    this.table = new Int32Array(this.table.length * 2);
    this.features.forEach((feature, row) => this.insertFeature(feature, row));
  }
}
