import { combineHashes } from './hashing.ts';
import { createTagMask } from './labels.ts';
import { COLUMN, NO_ROW, type TokenFeatureMatrix } from './feature-matrix.ts';

/*
 * Arc-standard parsing. SHIFT puts a reading of the next word on the stack, LEFT makes the top of the stack the
 * head of the phrase below it, and RIGHT does the reverse. Any 2n - 1 legal moves build one projective tree.
 */
export const SHIFT = 0;
export const LEFT = 1;
export const RIGHT = 2;

/** The margin of a decision that has no scored alternative. */
export const MAX_MARGIN = 10_000;

const IS_MARKER = createTagMask('IN TO WDT WP WP$ WRB POS');
const IS_AUXILIARY = createTagMask('MD VB VBD VBP VBZ VBN VBG');
const IS_CONJUNCTION = createTagMask('CC');
const IS_NOMINAL = createTagMask('NN NNS NNP NNPS PRP EX');
const IS_DETERMINER = createTagMask('DT PRP$');
const IS_PUNCTUATION = createTagMask(', : -LRB- HYPH');
const KINDS = [IS_MARKER, IS_AUXILIARY, IS_CONJUNCTION, IS_NOMINAL, IS_DETERMINER, IS_PUNCTUATION];
const KIND_BITS = IS_MARKER.map((_, tag) =>
  KINDS.reduce((bits, mask, bit) => bits | (Number(mask[tag]) << bit), 0),
);

/** A partial parse, which also represents the phrase on top of its stack, so states share their stack tails. */
export class ParserState {
  previous: ParserState = this;
  below: ParserState = this;
  move = SHIFT;
  score = 0;
  /** A hash of the stack. States with equal signatures are treated as equivalent and merged. */
  signature = 0;
  /** The score gap between the best parse and the best parse through this state. Set after the search. */
  regret = MAX_MARGIN;
  /** The next token to shift. */
  next = 0;
  depth = 0;
  firstToken = 0;
  // Rows of the phrase's head, its outermost children, and its function-word dependents.
  head = NO_ROW;
  left = NO_ROW;
  left2 = NO_ROW;
  right = NO_ROW;
  right2 = NO_ROW;
  marker = NO_ROW;
  auxiliary = NO_ROW;
  rightMarker = NO_ROW;
  // A bit for each of `KINDS` among the children on that side.
  leftKinds = 0;
  rightKinds = 0;

  /** `reading` matters only to SHIFT. */
  applyMove(matrix: TokenFeatureMatrix, move: number, reading: number, score: number): ParserState {
    const state = new ParserState();
    state.previous = this;
    state.move = move;
    state.score = score;
    if (move === SHIFT) {
      state.below = this;
      state.next = this.next + 1;
      state.depth = this.depth + 1;
      state.firstToken = this.next;
      state.head = matrix.getRow(this.next, reading);
      return state.updateSignature();
    }
    const parent = move === LEFT ? this : this.below;
    const child = move === LEFT ? this.below : this;
    const tag = matrix.get(child.head, COLUMN.tag);
    state.below = this.below.below;
    state.next = this.next;
    state.depth = this.depth - 1;
    state.firstToken = this.below.firstToken;
    state.head = parent.head;
    state.left = parent.left;
    state.left2 = parent.left2;
    state.right = parent.right;
    state.right2 = parent.right2;
    state.marker = parent.marker;
    state.auxiliary = parent.auxiliary;
    state.rightMarker = parent.rightMarker;
    state.leftKinds = parent.leftKinds;
    state.rightKinds = parent.rightKinds;
    if (move === LEFT) {
      state.left2 = parent.left;
      state.left = child.head;
      // A noun with a preposition cannot be a subject.
      if (!child.marker) state.leftKinds |= KIND_BITS[tag];
      if (IS_MARKER[tag]) state.marker = child.head;
      if (IS_AUXILIARY[tag] && !child.left && !child.right) state.auxiliary ||= child.head;
    } else {
      state.right2 = parent.right;
      state.right = child.head;
      state.rightMarker = child.marker;
      state.rightKinds |= child.marker ? 1 : child.leftKinds & 4 || KIND_BITS[tag];
    }
    return state.updateSignature();
  }

  private updateSignature(): this {
    const phrase = (this.head << 12) ^ (this.leftKinds << 6) ^ this.rightKinds;
    // Few enough bits to stay a small integer in every engine.
    this.signature = combineHashes(combineHashes(this.below.signature, phrase), this.marker) >> 2;
    return this;
  }
}

/** The tokens that LEFT or RIGHT would link from this state. */
export const getArcChild = (matrix: TokenFeatureMatrix, state: ParserState, move: number): number =>
  matrix.getTokenIndex(move === LEFT ? state.below.head : state.head);
export const getArcParent = (matrix: TokenFeatureMatrix, state: ParserState, move: number): number =>
  matrix.getTokenIndex(move === LEFT ? state.head : state.below.head);
