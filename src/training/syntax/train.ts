import type { Bytes } from '../../models/container.ts';
import { labelArcs } from '../../syntax/labeller.ts';
import { RELATIONS, TAGS } from '../../syntax/labels.ts';
import { COLUMN, type TokenFeatureMatrix } from '../../syntax/feature-matrix.ts';
import { packSyntaxModel, type SyntaxModel } from '../../syntax/syntax-model.ts';
import { assignDraftTags, assignFinalTags } from '../../syntax/tagger.ts';
import type { Classifier } from '../../syntax/weights.ts';
import { WordTable, type PackedWords } from '../../syntax/word-table.ts';
import { calibrateModel } from './calibrate.ts';
import { runJackknife, trainStage, type Stage } from './classifier.ts';
import { insertParticiplePhrases } from './augmentation.ts';
import { trainMoves } from './moves.ts';
import { packClassWeights, packMoveWeights } from './pack-weights.ts';
import { projectivizeHeads, type Tree } from './treebank.ts';

interface SyntaxTraining {
  trees: readonly Tree[];
  /** Held-out trees for confidence calibration. */
  heldOut: readonly Tree[];
  words: PackedWords;
  /** Passes over the trees for the parser. The other stages take half as many. */
  epochs: number;
  onStage?: (stage: string) => void;
}

/** Wider than the inference beam, so that training covers more of the states that inference reaches. */
const BEAM = { width: 6, margin: 130 };
const UNITS = { draft: 0.5, tags: 0.5, moves: 1, labels: 0.5 };
/** The maximum weight count per stage (feature count for `moves`), which keeps the file under 2 MB. */
const LIMITS = { draft: 50_000, tags: 130_000, moves: 190_000, labels: 80_000 };

function encodeLabels(names: readonly string[], known: readonly string[]): number[] {
  return names.map((name) => {
    if (!known.includes(name))
      throw new Error(`Unknown treebank label "${name}": expected a Penn tag or an English UD relation.`);
    return known.indexOf(name);
  });
}

/** Returns the row of the reading with the gold `tag`, or the top reading if the tagger did not propose it. */
function findGoldRow(matrix: TokenFeatureMatrix, token: number, tag: number): number {
  const rows = Array.from({ length: matrix.readingCounts[token] }, (_, reading) =>
    matrix.getRow(token, reading),
  );
  return rows.find((row) => matrix.get(row, COLUMN.tag) === tag) ?? rows[0];
}

/** Trains every stage and returns the model's container. The same input always gives the same bytes. */
export function trainSyntax({ trees, heldOut, words, epochs, onStage }: SyntaxTraining): Bytes {
  const table = new WordTable(words);
  const shortEpochs = Math.ceil(epochs / 2);
  const sentences = insertParticiplePhrases(trees).map((tree) => ({
    matrix: table.buildFeatureMatrix(tree.tokens),
    tags: encodeLabels(tree.tags, TAGS),
    heads: projectivizeHeads(tree.heads),
    relations: encodeLabels(tree.relations, RELATIONS),
  }));

  const trainPass = (
    name: 'draft' | 'tags',
    pass: (matrix: TokenFeatureMatrix, choose: Classifier) => unknown,
  ) => {
    onStage?.(name);
    const stage: Stage<(typeof sentences)[number]> = {
      classes: TAGS.length,
      run: ({ matrix }, choose) => pass(matrix, choose),
      getGoldLabels: ({ tags }) => tags,
    };
    const trainedFeatures = trainStage(stage, sentences, shortEpochs).getTrainedFeatures();
    runJackknife(stage, sentences, shortEpochs);
    return packClassWeights(trainedFeatures, UNITS[name], LIMITS[name]);
  };
  const draft = trainPass('draft', assignDraftTags);
  const tags = trainPass('tags', assignFinalTags);

  onStage?.('moves');
  const tagged = sentences.map((sentence) => ({
    ...sentence,
    rows: sentence.tags.map((tag, token) => findGoldRow(sentence.matrix, token, tag)),
  }));
  const slots = packMoveWeights(
    trainMoves(tagged, BEAM, epochs).getTrainedFeatures(),
    UNITS.moves,
    LIMITS.moves,
  );

  onStage?.('labels');
  const labelling: Stage<(typeof tagged)[number]> = {
    classes: RELATIONS.length,
    run: (sentence, choose) => labelArcs(sentence.matrix, sentence, choose),
    getGoldLabels: ({ relations }) => relations,
  };
  const labels = packClassWeights(
    trainStage(labelling, tagged, shortEpochs).getTrainedFeatures(),
    UNITS.labels,
    LIMITS.labels,
  );

  onStage?.('confidences');
  const blank = { weights: [], biases: {} };
  const model: SyntaxModel = {
    facts: { units: UNITS, calibration: { tags: blank, arcs: blank } },
    tables: { words, draft, tags, moves: { slots }, labels },
  };
  model.facts.calibration = calibrateModel(model, heldOut);
  return packSyntaxModel(model);
}
