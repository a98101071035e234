import { bisectLeft, max, sum } from 'd3-array';
import type { InflectedReplacement } from '../lexicon/realization.ts';
import type { Bytes } from '../models/container.ts';
import { Vocabulary } from '../models/vocabulary.ts';
import type { Tree } from '../syntax/tree.ts';
import type { Span } from '../text/span.ts';
import { Encoder, type Encoding } from './encoder.ts';
import { createOptionInput, createSentenceInput, type SentenceInput } from './input.ts';
import { addRow, applyLinear, averageVectors, scoreRow } from './matrix.ts';
import {
  hashPlanFeature,
  hashRowKey,
  openContextModel,
  openRuntime,
  type ContextArrays,
  type ContextHeader,
} from './model-file.ts';

const MIN_SENSE_PROBABILITY = 1e-3;
/** How far a sense with no row stays below the best trained sense of its entry, before the tag is counted. */
const NEW_SENSE_PENALTY = 3;

/** A span of tokens with its row keys. The first key stands for "no sense fits". */
export interface SenseQuery extends Span {
  rowKeys: string[];
  /** For each key, whether the tagger agrees with its word class. */
  tagMatches: boolean[];
}

export interface OptionQuery extends Span {
  rowKey: string;
  inflected: InflectedReplacement;
}

/** A restructuring, as named features and the tokens whose vectors the plan head reads. */
export interface PlanQuery {
  features: string[];
  anchors: number[];
}

export interface FitScores {
  /** What the fit check adds to the option's row logit. */
  correction: number;
  /** The fit check's own logit, which needs no row. */
  logit: number;
}

/** One encoded sentence. Span vectors and their projections are computed on first use. */
class EncodedSentence {
  private readonly projections = new Map<string, Float32Array>();

  constructor(
    private readonly model: ContextModel,
    private readonly input: SentenceInput,
    private readonly encoding: Encoding,
  ) {}

  /** Returns the probability of each of `rowKeys`. A key that is newer than the model is scored by its tag alone. */
  scoreSenses({ rowKeys, tagMatches, ...span }: SenseQuery): number[] {
    const { tagMatchWeight } = this.model.weights;
    const query = this.projectSpan(span, 'senseQuery');
    const logits = rowKeys.map((key) => this.model.scoreKey(key, query));
    const newSenseLogit =
      logits[0] === undefined ? 0 : (max(logits, (logit) => logit) ?? 0) - NEW_SENSE_PENALTY;
    const weights = logits.map((logit, index) => {
      const priorLogit = index === 0 ? -tagMatchWeight : newSenseLogit;
      return Math.exp((logit ?? priorLogit) + (tagMatches[index] ? tagMatchWeight : 0));
    });
    const total = sum(weights);
    return weights.map((weight) => weight / total);
  }

  /** Returns the logit of an option from its row, if it has one. `senseProbability` is that of the senses that list it. */
  scoreOption(option: OptionQuery, senseProbability: number | undefined): number | undefined {
    const logit = this.model.scoreKey(option.rowKey, this.projectSpan(option, 'optionQuery'));
    if (logit === undefined || senseProbability === undefined) return logit;
    return logit + this.model.weights.senseWeight * Math.log(senseProbability + MIN_SENSE_PROBABILITY);
  }

  /** Reads the new words of each option against the cached sentence, in a second pass of the encoder. */
  async checkFit(options: readonly OptionQuery[]): Promise<FitScores[]> {
    if (options.length === 0) return [];
    const { encoder, vocabulary, weights } = this.model;
    const groups = options.map(({ inflected }) => createOptionInput(vocabulary, this.input, inflected));
    const { vectors } = await encoder.encode(groups, this.encoding.cache);
    let offset = 0;
    return options.map((option, index) => {
      const mean = averageVectors(vectors, encoder.size, offset, (offset += groups[index].length));
      const spanTerm = this.projectSpan(option, 'fitSpan');
      const activations = applyLinear(weights.matrices.fitOption, mean).map((value, unit) =>
        Math.max(value + spanTerm[unit], 0),
      );
      const [correction, logit] = applyLinear(weights.matrices.fitOutput, activations);
      return { correction, logit };
    });
  }

  /** Returns the logit that a restructuring is right. */
  scorePlan({ features, anchors }: PlanQuery): number {
    const { encoder, weights } = this.model;
    const { planFeatures, planAnchors, planOutput } = weights.matrices;
    const { offsets } = this.input;
    const input = new Float32Array(anchors.length * encoder.size);
    anchors.forEach((index, slot) =>
      input.set(
        averageVectors(this.encoding.vectors, encoder.size, offsets[index], offsets[index + 1]),
        slot * encoder.size,
      ),
    );
    const hidden = applyLinear(planAnchors, input);
    for (const name of features) addRow(hidden, planFeatures, hashPlanFeature(name));
    return scoreRow(
      planOutput,
      0,
      hidden.map((value) => Math.max(value, 0)),
    );
  }

  private projectSpan({ start, end }: Span, matrixName: keyof ContextArrays['matrices']): Float32Array {
    const key = `${start} ${end} ${matrixName}`;
    let projection = this.projections.get(key);
    if (!projection) {
      const { offsets } = this.input;
      const mean = averageVectors(
        this.encoding.vectors,
        this.model.encoder.size,
        offsets[start],
        offsets[end],
      );
      projection = applyLinear(this.model.weights.matrices[matrixName], mean);
      this.projections.set(key, projection);
    }
    return projection;
  }
}

/** A small transformer encoder, with a trained vector (a row) for each sense and replacement of the dictionary. */
export class ContextModel {
  readonly vocabulary: Vocabulary;

  private constructor(
    readonly weights: ContextHeader & ContextArrays,
    readonly encoder: Encoder,
  ) {
    this.vocabulary = new Vocabulary(weights.pieces);
  }

  static async open(container: Bytes, runtime: Bytes): Promise<ContextModel> {
    const weights = openContextModel(container);
    return new ContextModel(weights, await Encoder.create(weights, openRuntime(runtime)));
  }

  async encodeSentence(tree: Tree): Promise<EncodedSentence> {
    const input = createSentenceInput(this.vocabulary, tree);
    return new EncodedSentence(this, input, await this.encoder.encode([input.tokens]));
  }

  /** Returns the score of the row of `rowKey` for `query`, or undefined if there is no such row. */
  scoreKey(rowKey: string, query: Float32Array): number | undefined {
    const { rowHashes, rowIndexes, matrices } = this.weights;
    const hash = hashRowKey(rowKey);
    const index = bisectLeft(rowHashes, hash);
    return rowHashes[index] === hash ? scoreRow(matrices.rows, rowIndexes[index], query) : undefined;
  }
}
