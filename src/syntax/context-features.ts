import { IS_FINITE, IS_VERB, createTagMask } from './labels.ts';
import { COLUMN, NO_ROW, type TokenFeatureMatrix } from './feature-matrix.ts';

const IS_SEPARATOR = createTagMask(', :');
const IS_OPENING_DELIMITER = createTagMask('-LRB- ``');
const IS_CLOSING_DELIMITER = createTagMask("-RRB- ''");
const IS_CONJUNCTION = createTagMask('CC');
const IS_NOUN = createTagMask('NN NNS NNP NNPS');
const IS_NOUN_MODIFIER = createTagMask('NN NNS NNP NNPS JJ JJR JJS CD POS HYPH');
const IS_NON_HEAD = createTagMask('DT PDT PRP$ RB RBR RBS CC , `` $');

const getTag = (matrix: TokenFeatureMatrix, token: number) => matrix.get(matrix.getRow(token), COLUMN.tag);

function setForReadings(matrix: TokenFeatureMatrix, token: number, column: number, value: number): void {
  for (let reading = 0; reading < matrix.readingCounts[token]; reading++) {
    matrix.set(matrix.getRow(token, reading), column, value);
  }
}

/** Stores prefix counts, so that the parser can count verbs and commas between two tokens in constant time. */
function addPrefixCounts(matrix: TokenFeatureMatrix): void {
  let verbCount = 0;
  let commaCount = 0;
  let enclosureDepth = 0;
  for (let token = 0; token < matrix.length; token++) {
    const tag = getTag(matrix, token);
    if (IS_OPENING_DELIMITER[tag]) enclosureDepth++;
    setForReadings(matrix, token, COLUMN.before, getTag(matrix, token - 1));
    setForReadings(matrix, token, COLUMN.verbs, verbCount);
    setForReadings(matrix, token, COLUMN.commas, commaCount);
    setForReadings(matrix, token, COLUMN.enclosure, enclosureDepth);
    if (IS_CLOSING_DELIMITER[tag]) enclosureDepth--;
    if (IS_VERB[tag]) verbCount++;
    if (IS_SEPARATOR[tag]) commaCount++;
  }
}

/**
 * Stores the predicted head of the next phrase, because the parser attaches a first conjunct before it has read the
 * second. `joinAhead` distinguishes a list from an apposition: 1 if a conjunction follows, 2 if a separator precedes
 * that conjunction.
 */
function addLookaheadFeatures(matrix: TokenFeatureMatrix): void {
  let head = NO_ROW;
  let coordinationState = 0;
  for (let token = matrix.length - 1; token >= 0; token--) {
    const tag = getTag(matrix, token);
    const nextTag = getTag(matrix, token + 1);
    setForReadings(matrix, token, COLUMN.after, nextTag);
    setForReadings(matrix, token, COLUMN.headAhead, head);
    setForReadings(matrix, token, COLUMN.joinAhead, coordinationState);
    const modifiesNoun =
      IS_NOUN_MODIFIER[tag] && IS_NOUN_MODIFIER[nextTag] && IS_NOUN[matrix.get(head, COLUMN.tag)];
    if (!modifiesNoun && !IS_NON_HEAD[tag]) head = matrix.getRow(token);
    if (IS_CONJUNCTION[tag]) coordinationState = 1;
    else if (IS_FINITE[tag]) coordinationState = 0;
    else if (IS_SEPARATOR[tag] && coordinationState > 0) coordinationState = 2;
  }
}

/** Adds to `matrix` the features derived from the tags around each token. */
export function addContextFeatures(matrix: TokenFeatureMatrix): void {
  addPrefixCounts(matrix);
  addLookaheadFeatures(matrix);
}
