import { prepareBleu } from '../../metrics/bleu.ts';
import { tokenizeExample, type Example } from '../../metrics/examples.ts';
import { addStatistics, computeCorpusScore } from '../../metrics/metric.ts';
import { prepareSari } from '../../metrics/sari.ts';
import { tokenize13a } from '../../metrics/tokens-13a.ts';

export interface Quality {
  /** The value that tuning maximises: mean SARI, minus a penalty for BLEU below the lower bound. */
  value: number;
  /** One for each tuning set. */
  sets: { sari: number; bleu: number }[];
}

/** Multiplies the squared BLEU shortfall. A non-smooth penalty would stall the search. */
const PENALTY = 0.5;

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Scores outputs against several tuning sets. A source that is in more than one is decoded once. */
export class Objective {
  readonly sources: string[];
  private readonly sets;
  private readonly minBleu: number;

  /** `bleuFloor` is the minimum BLEU, as a fraction of the BLEU of unchanged input. */
  constructor(sets: readonly (readonly Example[])[], bleuFloor: number) {
    this.sources = [...new Set(sets.flat().map(({ source }) => source))];
    const sourceIndices = new Map(this.sources.map((source, index) => [source, index]));
    this.sets = sets.map((examples) => {
      const tokenized = examples.map(tokenizeExample);
      const bleu = prepareBleu(tokenized);
      return {
        sari: prepareSari(tokenized),
        bleu,
        unchangedBleu: computeCorpusScore(
          bleu,
          tokenized.map(({ source }) => source),
        ),
        rows: examples.map(({ source }) => ({
          source: sourceIndices.get(source) ?? 0,
          cache: new Map<string, { sari: number[]; bleu: number[] }>(),
        })),
      };
    });
    this.minBleu = bleuFloor * mean(this.sets.map(({ unchangedBleu }) => unchangedBleu));
  }

  /** Scores `outputs`, which has one entry per element of `sources`. */
  measure(outputs: readonly string[]): Quality {
    const sets = this.sets.map(({ sari, bleu, rows }) => {
      const [sariTotals, bleuTotals] = [new Float64Array(sari.size), new Float64Array(bleu.size)];
      rows.forEach(({ source, cache }, row) => {
        let statistics = cache.get(outputs[source]);
        if (!statistics) {
          const words = tokenize13a(outputs[source]);
          statistics = { sari: sari.computeStatistics(row, words), bleu: bleu.computeStatistics(row, words) };
          cache.set(outputs[source], statistics);
        }
        addStatistics(sariTotals, statistics.sari);
        addStatistics(bleuTotals, statistics.bleu);
      });
      return { sari: sari.score(sariTotals).sari, bleu: bleu.score(bleuTotals) };
    });
    const shortfall = Math.max(0, this.minBleu - mean(sets.map(({ bleu }) => bleu)));
    return { value: mean(sets.map(({ sari }) => sari)) - PENALTY * shortfall ** 2, sets };
  }
}
