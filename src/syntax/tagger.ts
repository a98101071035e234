import { FAMILIES, IS_FINITE, IS_VERB, IS_COORDINATOR, TAGS, createTagMask } from './labels.ts';
import { COLUMN, NO_ROW, TokenFeatureMatrix } from './feature-matrix.ts';
import { addContextFeatures } from './context-features.ts';
import { FeatureTemplates } from './templates.ts';
import { findBestClass, type Classifier } from './weights.ts';

const WINDOW = 'w-3 w-2 w-1 w w1 w2 w3';
const WORD_FEATURES = `always w.word w.shape w.prefix1 w.prefix3 w.suffix1 w.suffix2 w.suffix3 w.suffix4
  w.parts w.mainPart w.cluster w.group w.shape+w.casing w.shape+w.mainPart w.shape+w.suffix2 w.shape+w.group
  w-1.word w1.word w-1.cluster w1.cluster w-1.shape+w.shape+w1.shape`;

const DRAFT_TEMPLATES = new FeatureTemplates({
  rowNames: WINDOW,
  templates: `${WORD_FEATURES} w-1.mainPart w-2.group w-1.group+w.mainPart w1.draft w1.draft+w2.draft
    w.word+w1.draft w.mainPart+w1.draft w.voice+w.suffix2+w1.draft`,
});

const FINAL_TEMPLATES = new FeatureTemplates({
  rowNames: `${WINDOW} verb conjunct`,
  valueNames: 'finite',
  templates: `${WORD_FEATURES} w-2.word w2.word w-2.cluster w2.cluster w-1.suffix3 w1.suffix3 w1.mainPart
    w-1.word+w.word w.word+w1.word w.word+w.shape
    w-1.tag w-2.tag+w-1.tag w-3.tag+w-2.tag+w-1.tag w1.draft w1.draft+w2.draft w-1.tag+w1.draft
    w-1.tag+w.word w.word+w1.draft w.word+w1.draft+w2.draft w-1.tag+w.mainPart w.mainPart+w1.draft
    w-1.tag+w.group w.group+w1.group w-1.word+w.mainPart w-1.tag+w.shape+w.casing+w1.shape
    verb.word+w.mainPart verb.word+w.word verb.tag+w-1.tag+w.suffix2 finite+w.verbAhead+w.mainPart
    finite+w.verbAhead+w-1.family+w.suffix1 conjunct.tag+w.mainPart w.word+w.verbAhead
    w.voice+w.suffix2+w1.draft w.voice+w.suffix2+w-1.family finite+w.verbAhead+w.voice+w-1.family
    verb.tag+w-1.tag+w.voice+w1.draft w.suffix2+w1.word+w-1.family`,
});

/** A tag that scores more than this below the best is not added as a reading. */
const READING_MARGIN = 20;
/** The wider margin for VBD and VBN, which often only the full parse can distinguish. */
const PAST_MARGIN = 36;
const MARGIN_BUCKET_WIDTH = READING_MARGIN / 6;
const OPENS_CLAUSE = createTagMask('WDT WP WP$ WRB :');
const IS_PAST = createTagMask('VBD VBN');

const scores = new Float64Array(TAGS.length);

function setWindowRows({ rows }: FeatureTemplates, matrix: TokenFeatureMatrix, token: number): void {
  for (let offset = -3; offset <= 3; offset++) rows[offset + 3] = matrix.getRow(token + offset);
}

/** A fast right-to-left pass, which gives the final pass tags on both sides of each token. */
export function assignDraftTags(matrix: TokenFeatureMatrix, classify: Classifier): void {
  let verbAhead = 0;
  for (let token = matrix.length - 1; token >= 0; token--) {
    setWindowRows(DRAFT_TEMPLATES, matrix, token);
    const tag = classify(DRAFT_TEMPLATES.extract(matrix), scores, token);
    matrix.set(matrix.getRow(token), COLUMN.draft, tag);
    matrix.set(matrix.getRow(token), COLUMN.draftLead, scores[tag] - scores[findBestClass(scores, tag)]);
    matrix.set(matrix.getRow(token), COLUMN.verbAhead, verbAhead);
    if (IS_FINITE[tag]) verbAhead = 1;
    else if (OPENS_CLAUSE[tag]) verbAhead = 2;
    else if (IS_COORDINATOR[tag] && verbAhead === 1) verbAhead = 3;
  }
}

function setTag(
  matrix: TokenFeatureMatrix,
  row: number,
  tag: number,
  alternativeTag: number,
  margin: number,
): void {
  matrix.set(row, COLUMN.tag, tag);
  matrix.set(row, COLUMN.family, FAMILIES[tag]);
  matrix.set(row, COLUMN.rival, margin < READING_MARGIN ? alternativeTag : 0);
  matrix.set(row, COLUMN.doubt, Math.floor(Math.min(margin, READING_MARGIN) / MARGIN_BUCKET_WIDTH));
}

/** Adds readings for `tag` and the alternatives within the margin in `scores`. Returns the margin of `tag`. */
function addReadings(matrix: TokenFeatureMatrix, token: number, tag: number): number {
  let alternativeTag = findBestClass(scores, tag);
  const margin = scores[tag] - scores[alternativeTag];
  setTag(matrix, matrix.getRow(token), tag, alternativeTag, margin);
  let count = 1;
  for (; count < TokenFeatureMatrix.MAX_READINGS; count++) {
    if (
      scores[tag] - scores[alternativeTag] >=
      (IS_PAST[tag] && IS_PAST[alternativeTag] ? PAST_MARGIN : READING_MARGIN)
    )
      break;
    matrix.copyRow(matrix.getRow(token), matrix.getRow(token, count));
    setTag(matrix, matrix.getRow(token, count), alternativeTag, tag, scores[alternativeTag] - scores[tag]);
    scores[alternativeTag] = -Infinity;
    alternativeTag = findBestClass(scores, tag);
  }
  matrix.readingCounts[token] = count;
  return margin;
}

/**
 * Stores each token's most probable tags as readings, and returns each best tag's margin over the second best. A draft
 * tag with a margin of at least `acceptanceMargin` is not rescored.
 */
export function assignFinalTags(
  matrix: TokenFeatureMatrix,
  classify: Classifier,
  acceptanceMargin = Infinity,
): number[] {
  const margins: number[] = [];
  let verb = NO_ROW;
  let conjunct = NO_ROW;
  let finite = 0;
  for (let token = 0; token < matrix.length; token++) {
    const row = matrix.getRow(token);
    let tag = matrix.get(row, COLUMN.draft);
    const draftMargin = matrix.get(row, COLUMN.draftLead);
    if (draftMargin >= acceptanceMargin && !IS_PAST[tag]) {
      setTag(matrix, row, tag, 0, draftMargin);
      matrix.readingCounts[token] = 1;
      margins.push(draftMargin);
    } else {
      setWindowRows(FINAL_TEMPLATES, matrix, token);
      FINAL_TEMPLATES.rows[7] = verb;
      FINAL_TEMPLATES.rows[8] = conjunct;
      FINAL_TEMPLATES.values[0] = finite;
      tag = classify(FINAL_TEMPLATES.extract(matrix), scores, token);
      margins.push(addReadings(matrix, token, tag));
    }
    if (IS_VERB[tag]) verb = row;
    if (IS_FINITE[tag]) finite = 1;
    else if (OPENS_CLAUSE[tag]) finite = 2;
    conjunct = IS_COORDINATOR[tag] ? conjunct || matrix.getRow(token - 1) : NO_ROW;
  }
  addContextFeatures(matrix);
  return margins;
}
