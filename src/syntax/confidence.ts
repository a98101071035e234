import type { Attachment } from './beam.ts';
import type { Structure } from './parse.ts';
import { quantiseCount, getFirstRow } from './feature-matrix.ts';

/** A logistic model with one weight per feature and one bias per tag or relation, since their error rates differ. */
export interface Calibration {
  weights: number[];
  biases: Partial<Record<string, number>>;
}

export function computeCalibratedProbability(
  label: string,
  features: readonly number[],
  { weights, biases }: Calibration,
): number {
  let sum = biases[label] ?? 0;
  for (let index = 0; index < weights.length; index++) sum += features[index] * weights[index];
  return 1 / (1 + Math.exp(-sum));
}

/** Maps a score `margin` to (0, 1]: 1 for a tie, decaying exponentially with `scale`. */
const computeUncertainty = (margin: number, scale: number) => Math.exp(-Math.max(margin, 0) / scale);

/** Computes the features that predict whether each token's tag and arc are correct. */
export class ConfidenceFeatures {
  private meanUncertainty: number | undefined;

  constructor(
    private readonly structure: Structure,
    private readonly attachment: Attachment,
    private readonly tagMargins: readonly number[],
    private readonly labelMargins: readonly number[],
  ) {}

  getTagFeatures(token: number): number[] {
    const tagUncertainty = this.getTagUncertainty(token);
    return [
      1,
      tagUncertainty,
      tagUncertainty * tagUncertainty,
      this.getReadingUncertainty(token),
      this.getHeadUncertainty(token),
      this.getSentenceUncertainty(),
    ];
  }

  getArcFeatures(token: number): number[] {
    const head = this.structure.heads[token];
    const [headUncertainty, tagUncertainty, sentenceUncertainty] = [
      this.getHeadUncertainty(token),
      this.getTagUncertainty(token),
      this.getSentenceUncertainty(),
    ];
    const labelUncertainty = computeUncertainty(this.labelMargins[token], 15);
    return [
      1,
      headUncertainty,
      // One error often raises several uncertainties, so this term corrects for their correlation.
      (headUncertainty + labelUncertainty + (tagUncertainty + sentenceUncertainty) / 2) ** 2 / 2,
      computeUncertainty(this.attachment.headMargins[token], 250),
      computeUncertainty(this.labelMargins[token], 50),
      labelUncertainty,
      tagUncertainty,
      this.getReadingUncertainty(token),
      sentenceUncertainty,
      Number(this.isAnomalousClauseHead(token)),
      head < 0 ? 0 : Number(this.isAnomalousClauseHead(head)),
      head < 0 ? 0 : this.getTagUncertainty(head),
      head < 0 ? 0 : this.getHeadUncertainty(head),
      quantiseCount(head < 0 ? token : Math.abs(head - token)) / 7,
    ];
  }

  private getTagUncertainty(token: number): number {
    return this.attachment.rows[token] === getFirstRow(token)
      ? computeUncertainty(this.tagMargins[token], 20)
      : 1;
  }

  private getReadingUncertainty(token: number): number {
    return computeUncertainty(this.attachment.readingMargins[token], 60);
  }

  private getHeadUncertainty(token: number): number {
    return computeUncertainty(this.attachment.headMargins[token], 80);
  }

  private getSentenceUncertainty(): number {
    const { heads } = this.structure;
    return (this.meanUncertainty ??=
      heads.reduce((sum, _, token) => sum + this.getHeadUncertainty(token), 0) / (heads.length + 1));
  }

  /**
   * Detects structures that are rare in edited English whatever their score: a clause with two subjects, a main clause
   * with a subordinator such as "although", or a participle as a main verb without an auxiliary.
   */
  private isAnomalousClauseHead(token: number): boolean {
    const { tags, heads, relations } = this.structure;
    const childRelations = relations.filter((_, child) => heads[child] === token);
    const subjectCount = childRelations.filter((relation) => /^.subj(?::pass)?$/.test(relation)).length;
    const isBare =
      /^VB[NG]$/.test(tags[token]) && !childRelations.some((relation) => /^(?:aux|cop)/.test(relation));
    return subjectCount > (isBare ? 0 : 1) || (heads[token] < 0 && childRelations.includes('mark'));
  }
}
