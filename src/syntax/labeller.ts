import { combineHashes } from './hashing.ts';
import { RELATIONS } from './labels.ts';
import { quantiseCount, COLUMN, NO_ROW, type TokenFeatureMatrix } from './feature-matrix.ts';
import { FeatureTemplates } from './templates.ts';
import { NONE } from './tree.ts';
import { findBestClass, type Classifier } from './weights.ts';

/*
 * Template rows: c is the token being labelled, h its head and g its grandparent. `older` and `younger` are its
 * previous and next siblings, `first` and `last` its outermost children, and `inner` the head's nearest left child.
 */
const LABEL_TEMPLATES = new FeatureTemplates({
  rowNames: 'c h g older younger first second last marker inner inner2',
  valueNames: 'side distance childRelations siblingRelations headRelations',
  templates: `side+c.word side+c.tag side+h.word side+h.tag side+c.cluster side+h.cluster c.word+h.word
    side+c.tag+h.tag side+c.word+h.tag side+c.family+h.word side+c.family+h.cluster side+c.group+h.group
    distance+c.family+h.family side+c.shape+h.shape+c.tag c.suffix3+side c.before+c.tag+c.after+side
    side+c.tag+childRelations side+h.family+childRelations side+c.family+siblingRelations
    h.word+childRelations h.tag+headRelations+c.family+side
    marker.word+h.tag+c.family marker.word+h.word marker.word+c.word marker.word+h.tag+headRelations
    first.word+c.family+h.family first.tag+second.tag+c.tag last.tag+c.tag+h.family
    older.relation+older.tag+c.tag+side younger.tag+c.tag+h.tag+side younger.word+c.family+side
    younger.family+h.word+c.family+side inner.word+h.tag+c.family+side inner2.word+inner.tag+h.tag+c.family
    g.family+h.relation+h.tag+c.tag c.word+h.tag+h.relation
    c.joinAhead+first.tag+c.family+h.family`,
});

export const ROOT = RELATIONS.indexOf('root');
const IS_MARKER_RELATION = RELATIONS.map((relation) => relation === 'case' || relation === 'mark');
/** The relations that identify the phrase type of their head. */
const IS_PHRASE_TYPE_RELATION = RELATIONS.map((relation) =>
  /subj|obj|comp$|^(aux|cop|mark|case|cc|det|expl)/.test(relation),
);
const scores = new Float64Array(RELATIONS.length);

/** Labels each arc from left to right. `margins` are the score gaps between the best and second-best labels. */
export function labelArcs(
  matrix: TokenFeatureMatrix,
  { rows, heads }: { rows: readonly number[]; heads: readonly number[] },
  classify: Classifier,
): { relations: number[]; margins: number[] } {
  const createTokenArray = (value = NONE) => new Array<number>(heads.length).fill(value);
  const [previousSibling, nextSibling, first, last, inner] = [
    createTokenArray(),
    createTokenArray(),
    createTokenArray(),
    createTokenArray(),
    createTokenArray(),
  ];
  heads.forEach((head, token) => {
    if (head < 0) return;
    previousSibling[token] = last[head];
    if (last[head] === NONE) first[head] = token;
    else nextSibling[last[head]] = token;
    last[head] = token;
    if (token < head) inner[head] = token;
  });
  const relations = heads.map(() => ROOT);
  const margins = heads.map(() => Infinity);
  // A set of relations is the sum of their hashes.
  const [childRelations, leftChildRelations, markers] = [
    createTokenArray(0),
    createTokenArray(0),
    createTokenArray(NO_ROW),
  ];
  const getRow = (token: number) => (token === NONE ? NO_ROW : rows[token]);
  for (const row of rows) matrix.set(row, COLUMN.relation, 0);

  heads.forEach((head, token) => {
    if (head < 0) return matrix.set(rows[token], COLUMN.relation, ROOT);
    const { rows: contextRows, values } = LABEL_TEMPLATES;
    contextRows[0] = rows[token];
    contextRows[1] = rows[head];
    contextRows[2] = getRow(heads[head]);
    contextRows[3] = getRow(previousSibling[token]);
    contextRows[4] = getRow(nextSibling[token]);
    contextRows[5] = getRow(first[token]);
    contextRows[6] = first[token] === NONE ? NO_ROW : getRow(nextSibling[first[token]]);
    contextRows[7] = getRow(last[token]);
    contextRows[8] = markers[token];
    contextRows[9] = getRow(inner[head]);
    contextRows[10] = inner[head] === NONE ? NO_ROW : getRow(previousSibling[inner[head]]);
    values[0] = Math.sign(token - head);
    values[1] = values[0] * quantiseCount(Math.abs(token - head));
    values[2] = leftChildRelations[token];
    values[3] = childRelations[head] - (token > head ? leftChildRelations[head] : 0);
    values[4] = leftChildRelations[head];
    const relation = classify(LABEL_TEMPLATES.extract(matrix), scores, token);
    relations[token] = relation;
    margins[token] = scores[relation] - scores[findBestClass(scores, relation)];
    matrix.set(rows[token], COLUMN.relation, relation);
    if (IS_PHRASE_TYPE_RELATION[relation])
      childRelations[head] = (childRelations[head] + combineHashes(relation, 1)) | 0;
    if (token < head) leftChildRelations[head] = childRelations[head];
    if (IS_MARKER_RELATION[relation]) markers[head] ||= rows[token];
  });
  return { relations, margins };
}
