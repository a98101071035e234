import type { Bytes } from '../models/container.ts';
import type { Token } from '../text/tokens.ts';
import { createAnalyser, type Analysis } from './analyser.ts';
import { computeCalibratedProbability } from './confidence.ts';
import { getBaseForms, inflect } from './inflect.ts';
import type { Parse } from './parse.ts';
import { openSyntaxModel, type SyntaxMetadata } from './syntax-model.ts';
import { WordTable } from './word-table.ts';

/** Tags and parses one sentence at a time. Any tokens give one tree, in time linear in their number. */
export class Parser {
  private readonly analyse: (tokens: readonly Token[]) => Analysis;
  private readonly calibration: SyntaxMetadata['calibration'];
  private readonly words: WordTable;

  constructor(container: Bytes) {
    const model = openSyntaxModel(container);
    this.analyse = createAnalyser(model);
    this.calibration = model.facts.calibration;
    this.words = new WordTable(model.tables.words);
  }

  /** Returns the known verb whose form for `tag` is `key`, if there is one. */
  findVerbLemma(key: string, tag: string): string | undefined {
    return getBaseForms(key, tag)
      .filter((base) => (base !== key || inflect(base, tag) === key) && this.words.getVerbRank(base) > 0)
      .sort((a, b) => this.words.getVerbRank(b) - this.words.getVerbRank(a))
      .at(0);
  }

  parse(tokens: readonly Token[]): Parse {
    const { structure, confidenceFeatures } = this.analyse(tokens);
    const { tags, heads, relations } = structure;
    return {
      tags,
      heads,
      relations,
      getTagConfidence: (token) =>
        computeCalibratedProbability(
          tags[token],
          confidenceFeatures.getTagFeatures(token),
          this.calibration.tags,
        ),
      getArcConfidence: (token) =>
        computeCalibratedProbability(
          relations[token],
          confidenceFeatures.getArcFeatures(token),
          this.calibration.arcs,
        ),
    };
  }
}
