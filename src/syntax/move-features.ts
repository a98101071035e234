import { IS_COORDINATOR } from './labels.ts';
import { quantiseCount, COLUMN, type TokenFeatureMatrix } from './feature-matrix.ts';
import { FeatureTemplates } from './templates.ts';
import type { ParserState } from './transitions.ts';

/*
 * s0 is the top of the stack and s1 to s3 are below it; b0 to b2 are the input buffer. After a phrase's name, l and r
 * are its outermost children, m its preposition or other marker, a its auxiliary, f its first word.
 */
const MOVE_TEMPLATES = new FeatureTemplates({
  rowNames: 's0 s1 s2 s3 b0 b1 b2 s0l s0l2 s0r s0r2 s0m s0a s0f s1l s1l2 s1r s1r2 s1m s1a s1rm s2m',
  valueNames: 'distance between enclosed s0left s0right s1left s1right s2left alike',
  templates: `
    s0.word s0.tag s0.word+s0.tag s1.word s1.tag s1.word+s1.tag b0.word b0.tag+b0.rival b1.word
    s0.word+s1.word s0.tag+s1.tag s0.word+s1.tag s0.tag+s1.word s0.tag+b0.tag s0.word+b0.tag s0.tag+b0.word
    s0.word+b0.word b0.word+b1.tag+s0.family
    s0.cluster+s1.tag s0.tag+s1.cluster s0.group+s1.group s0.cluster+b0.tag s0.tag+b0.cluster s0.group+b0.group
    s0.tag+s1.tag+b0.tag s0.tag+s1.tag+s2.tag s0.tag+b0.tag+b1.tag s0.family+s1.family+b0.word
    s0.word+s1.family+b0.family s0.family+s1.word+b0.family s0.family+s1.family+s2.word
    s0.family+s1.family+b0.family+b1.family s0.family+s1.family+s2.family+b0.family
    s0.family+b0.family+b1.family+b2.family s0.family+s1.family+s2.family+s3.family
    s0.tag+s1.tag+s0l.tag s0.tag+s1.tag+s0r.tag s0.tag+s1.tag+s1l.tag s0.tag+s1.tag+s1r.tag
    s0.tag+s0l.tag+s0l2.tag s0.tag+s0r.tag+s0r2.tag s1.tag+s1l.tag+s1l2.tag s1.tag+s1r.tag+s1r2.tag
    s0.family+s1.family+s0l.word s0.family+s1.family+s1l.word s0.family+s1.family+s0r.word s1.tag+s0.family+s0f.word
    s0m.word+s1.word s0m.word+s1.cluster s0m.word+s1.tag+s0.tag s0m.word+s0.word+s1.family
    s0m.word+s0.cluster+s1.family s0m.word+s1m.word+s1.family s0m.word+s1rm.word+s1.family
    s0m.word+s2.word s0m.word+s1.family+s2.family+distance s0m.word+s1.suffix3
    s1m.word+s1.tag+s0.tag s1m.word+s0.family+b0.word s0m.word+s0.family+b0.word s2m.word+s1.family+s0.family
    s0.tag+s0left s1.tag+s1left+s1right s0.tag+s0left+s1.tag s0.family+s1.tag+s1left
    s0.family+s1.family+s0left+s1left s0.family+s0left+s1.family+s1right s0.family+s0left+s0right+b0.tag
    s0.family+s0left+s1.word s0.word+s0right+b0.family s1.word+s1right+s0.family s0.family+s0left+s1.cluster
    s0left+s1.family+s2.family+s2left s0.tag+s0a.word+s1.family s0a.tag+s1a.tag+s0.tag+s1.tag
    distance+s0.tag+s1.tag distance+s1.word distance+s0.word between+s0.family+s1.family
    between+s0l.tag+s1.family+b0.tag enclosed+s0.family+s1.family enclosed+b0.tag+s0l.tag+s0r.tag
    alike+s0l.tag+s0.family+s1.family s0.shape+s1.shape+s0l.tag s0.shape+b0.shape+s1.family
    s1.tag+s1.after+s0.before+s0.tag s1.before+s1.tag+s0.tag+b0.tag
    s0.verbAhead+s0.family+s1.family+b0.tag s0.verbAhead+s0left+s1.family+s2.family
    s0.voice+s0.tag+s0left+s1.family`,
});

/** Features before "and" or a comma: the similarity of the next phrase's predicted head c to s0 and s1. */
const BEFORE_COORDINATOR_TEMPLATES = new FeatureTemplates({
  rowNames: 's0 s1 s2 b0 b1 c c1 s0f',
  valueNames: 'like0 like1 sameMarker s0left',
  templates: `b0.tag+c.tag+s0.tag+s1.tag b0.tag+c.family+c1.family+s0.family c.family+s0.family+s1.family+s2.family
    b0.tag+like0+like1 b0.tag+like0+c.family sameMarker+c.family+s0.family+s1.family
    b0.tag+b1.tag+s0f.tag+s0.family c.group+s0.group c.group+s1.group
    b0.tag+c.verbAhead+c.family+s0.family b0.tag+b0.joinAhead+c.family+s0left`,
});

/** Features after "and" or a comma: the similarity of s0 to s1 and s2. */
const AFTER_COORDINATOR_TEMPLATES = new FeatureTemplates({
  rowNames: 's0 s1 s2 b0 s0l s0l2 s1l s0a s1a',
  valueNames: 'like1 like2 sameMarker s0left s1left s1right',
  templates: `s0l.tag+s0.tag+s1.tag+s2.tag s0l.tag+like1+like2 sameMarker+s0.family+s1.family
    s0l.tag+s0l2.tag+s1l.tag+s1.family s0.cluster+s1.cluster s0.group+s2.group s0left+s1left+s0.tag+s1.tag
    s0l.tag+s0.joinAhead+s0.family+s1.family s0left+s1right+s1.family+b0.tag s0a.word+s1a.word+s0.tag`,
});

/** Features that score one reading of a word against the others when it is shifted. */
const READING_TEMPLATES = new FeatureTemplates({
  rowNames: 'w s0 s1 b1',
  valueNames: 's0left s0right',
  templates: `w.doubt w.doubt+w.tag w.tag+w.rival w.tag+w.word w.tag+s0.tag w.tag+s0.tag+s1.tag w.tag+s0.word
    w.tag+s0.family+s0left w.tag+s0.tag+s0right w.tag+b1.tag w.tag+w.voice w.tag+w.verbAhead+s0.family+s1.family`,
});

const NO_FEATURES = new Int32Array(0);

const getColumnDelta = (matrix: TokenFeatureMatrix, from: number, to: number, column: number) =>
  matrix.get(to, column) - matrix.get(from, column);
const compareCells = (matrix: TokenFeatureMatrix, first: number, second: number, column: number) =>
  Number(getColumnDelta(matrix, first, second, column) === 0);

/** Returns one bit for each of tag, group, cluster and suffix that rows `first` and `second` share. */
const computeSimilarityBits = (matrix: TokenFeatureMatrix, first: number, second: number) =>
  compareCells(matrix, first, second, COLUMN.tag) +
  2 * compareCells(matrix, first, second, COLUMN.group) +
  4 * compareCells(matrix, first, second, COLUMN.cluster) +
  8 * compareCells(matrix, first, second, COLUMN.suffix3);

function extractGeneralFeatures(matrix: TokenFeatureMatrix, s0: ParserState): Int32Array {
  const { rows, values } = MOVE_TEMPLATES;
  const s1 = s0.below;
  const s2 = s1.below;
  const b0 = matrix.getRow(s0.next);
  rows[0] = s0.head;
  rows[1] = s1.head;
  rows[2] = s2.head;
  rows[3] = s2.below.head;
  rows[4] = b0;
  rows[5] = matrix.getRow(s0.next + 1);
  rows[6] = matrix.getRow(s0.next + 2);
  rows[7] = s0.left;
  rows[8] = s0.left2;
  rows[9] = s0.right;
  rows[10] = s0.right2;
  rows[11] = s0.marker;
  rows[12] = s0.auxiliary;
  rows[13] = matrix.getRow(s0.firstToken);
  rows[14] = s1.left;
  rows[15] = s1.left2;
  rows[16] = s1.right;
  rows[17] = s1.right2;
  rows[18] = s1.marker;
  rows[19] = s1.auxiliary;
  rows[20] = s1.rightMarker;
  rows[21] = s2.marker;

  values[0] = s1.head ? quantiseCount(getColumnDelta(matrix, s1.head, s0.head, COLUMN.token)) : 0;
  values[1] =
    Math.min(getColumnDelta(matrix, s1.head, s0.head, COLUMN.verbs), 2) * 4 +
    Math.min(getColumnDelta(matrix, s1.head, s0.head, COLUMN.commas), 3);
  values[2] =
    Math.sign(getColumnDelta(matrix, s1.head, s0.head, COLUMN.enclosure)) * 3 +
    Math.sign(getColumnDelta(matrix, s0.head, b0, COLUMN.enclosure));
  values[3] = s0.leftKinds;
  values[4] = s0.rightKinds;
  values[5] = s1.leftKinds;
  values[6] = s1.rightKinds;
  values[7] = s2.leftKinds;
  values[8] = computeSimilarityBits(matrix, s0.head, s1.head);
  return MOVE_TEMPLATES.extract(matrix);
}

function extractFeaturesBeforeCoordinator(matrix: TokenFeatureMatrix, s0: ParserState): Int32Array {
  const b0 = matrix.getRow(s0.next);
  if (!IS_COORDINATOR[matrix.get(b0, COLUMN.tag)]) return NO_FEATURES;
  const { rows, values } = BEFORE_COORDINATOR_TEMPLATES;
  const s1 = s0.below;
  const nextHeadRow = matrix.get(b0, COLUMN.headAhead);
  rows[0] = s0.head;
  rows[1] = s1.head;
  rows[2] = s1.below.head;
  rows[3] = b0;
  rows[4] = matrix.getRow(s0.next + 1);
  rows[5] = nextHeadRow;
  rows[6] = nextHeadRow && matrix.getRow(matrix.getTokenIndex(nextHeadRow) + 1);
  rows[7] = matrix.getRow(s0.firstToken);
  values[0] = computeSimilarityBits(matrix, nextHeadRow, s0.head);
  values[1] = computeSimilarityBits(matrix, nextHeadRow, s1.head);
  // "Of A and of B", or "A of B and C of D".
  values[2] =
    s0.marker &&
    1 +
      compareCells(matrix, s0.marker, nextHeadRow, COLUMN.word) +
      2 * compareCells(matrix, s0.marker, rows[6], COLUMN.word);
  values[3] = s0.leftKinds;
  return BEFORE_COORDINATOR_TEMPLATES.extract(matrix);
}

function extractFeaturesAfterCoordinator(matrix: TokenFeatureMatrix, s0: ParserState): Int32Array {
  if (!IS_COORDINATOR[matrix.get(s0.left, COLUMN.tag)]) return NO_FEATURES;
  const { rows, values } = AFTER_COORDINATOR_TEMPLATES;
  const s1 = s0.below;
  rows[0] = s0.head;
  rows[1] = s1.head;
  rows[2] = s1.below.head;
  rows[3] = matrix.getRow(s0.next);
  rows[4] = s0.left;
  rows[5] = s0.left2;
  rows[6] = s1.left;
  rows[7] = s0.auxiliary;
  rows[8] = s1.auxiliary;
  values[0] = computeSimilarityBits(matrix, s0.head, s1.head);
  values[1] = computeSimilarityBits(matrix, s0.head, s1.below.head);
  values[2] =
    Math.sign(s0.marker) +
    2 * Math.sign(s1.marker) +
    4 * compareCells(matrix, s0.marker, s1.marker, COLUMN.word);
  values[3] = s0.leftKinds;
  values[4] = s1.leftKinds;
  values[5] = s1.rightKinds;
  return AFTER_COORDINATOR_TEMPLATES.extract(matrix);
}

/** A move's score is the sum over these sets of features. */
export const MOVE_FEATURE_EXTRACTORS = [
  extractGeneralFeatures,
  extractFeaturesBeforeCoordinator,
  extractFeaturesAfterCoordinator,
];

export function extractReadingFeatures(matrix: TokenFeatureMatrix, s0: ParserState, row: number): Int32Array {
  const { rows, values } = READING_TEMPLATES;
  rows[0] = row;
  rows[1] = s0.head;
  rows[2] = s0.below.head;
  rows[3] = matrix.getRow(s0.next + 1);
  values[0] = s0.leftKinds;
  values[1] = s0.rightKinds;
  return READING_TEMPLATES.extract(matrix);
}
