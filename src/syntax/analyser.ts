import type { Token } from '../text/tokens.ts';
import { decodeArcs, type BeamLimits } from './beam.ts';
import { ConfidenceFeatures } from './confidence.ts';
import { labelArcs, ROOT } from './labeller.ts';
import { RELATIONS, TAGS } from './labels.ts';
import type { Structure } from './parse.ts';
import { COLUMN, TokenFeatureMatrix } from './feature-matrix.ts';
import type { SyntaxModel } from './syntax-model.ts';
import { assignDraftTags, assignFinalTags } from './tagger.ts';
import { createArgmaxClassifier, ClassWeights, MoveWeights } from './weights.ts';
import { WordTable } from './word-table.ts';

const BEAM_LIMITS: BeamLimits = { width: 3, margin: 100 };
/** A draft tag with at least this score margin is almost never changed by the final pass. */
const DRAFT_ACCEPTANCE_MARGIN = 35;

/** A parse with the features from which its confidences are computed. */
export interface Analysis {
  structure: Structure;
  confidenceFeatures: ConfidenceFeatures;
}

/** Returns the pipeline: word look-up, two tagging passes, joint tag and arc decoding, and arc labelling. */
export function createAnalyser({
  facts: { units },
  tables,
}: SyntaxModel): (tokens: readonly Token[]) => Analysis {
  const words = new WordTable(tables.words);
  const moves = new MoveWeights(tables.moves.slots, units.moves);
  const classifyDraftTag = createArgmaxClassifier(new ClassWeights(tables.draft, TAGS.length, units.draft));
  const classifyTag = createArgmaxClassifier(new ClassWeights(tables.tags, TAGS.length, units.tags));
  const classifyRelation = createArgmaxClassifier(
    new ClassWeights(tables.labels, RELATIONS.length, units.labels),
    ROOT,
  );
  const matrix = new TokenFeatureMatrix();
  return (tokens) => {
    words.buildFeatureMatrix(tokens, matrix);
    assignDraftTags(matrix, classifyDraftTag);
    const tagMargins = assignFinalTags(matrix, classifyTag, DRAFT_ACCEPTANCE_MARGIN);
    const attachment = decodeArcs(matrix, moves, BEAM_LIMITS);
    const { relations, margins } = labelArcs(matrix, attachment, classifyRelation);
    const structure = {
      tags: attachment.rows.map((row) => TAGS[matrix.get(row, COLUMN.tag)]),
      heads: attachment.heads,
      relations: relations.map((relation) => RELATIONS[relation]),
    };
    return {
      structure,
      confidenceFeatures: new ConfidenceFeatures(structure, attachment, tagMargins, margins),
    };
  };
}
