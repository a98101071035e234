import type { Piece } from '../../text/pieces.ts';
import { capitalise } from '../../text/tokens.ts';
import type { Segment } from './edits.ts';
import { TERMINATORS, type SourceSentence } from './source.ts';
import { getAttachment, hasVariableSpacing, type Attachment } from './spacing.ts';

const HAS_CONTENT = /[\p{L}\p{N}]/u;
const NOT_A_COPY = -2;

/**
 * Converts segments to pieces, and resolves spacing and capitalisation. Each token owns its preceding white space, so
 * the pieces cover every source character exactly once. Markup between tokens is kept in source order.
 */
class Writer {
  private readonly pieces: Piece[] = [];
  /** The token last written, if it was a copy. */
  private lastCopied = -1;
  private attachesRight = true;
  private inQuotation = false;
  private startsSentence = true;
  /** All markup before this token index has been written. */
  private nextMarkupIndex = 1;
  /** A drop deferred until the preceding markup is written, whose spacing depends on the next output word. */
  private pendingDrop: Piece | undefined;
  /** The index of the change to which a spacing or capitalisation edit is attributed. */
  private change = 0;

  constructor(private readonly source: SourceSentence) {}

  write(segments: readonly Segment[]): Piece[] {
    const { tokens, text } = this.source;
    this.push(0, tokens[0].start);
    for (const segment of segments) {
      this.change = segment.change ?? this.change;
      if (!segment.words) this.keep(segment);
      else if (segment.words.length > 0) this.replace(segment, segment.words);
      else this.drop(segment);
    }
    this.writeMarkup(tokens.length - 1, false);
    this.push(tokens[tokens.length - 1].end, text.length);
    return this.pieces;
  }

  private keep({ start, end, anchor, change }: Segment): void {
    const { tokens, keys } = this.source;
    for (let index = start; index < end; index++) {
      const token = tokens[index];
      const follows = this.lastCopied === index - 1;
      const attachment = index === end - 1 || !follows ? this.getCopyAttachment(index) : undefined;
      if (index === start) this.writeGap(index, anchor, follows ? undefined : this.isSpacedFrom(attachment));
      else this.push(tokens[index - 1].end, token.start, undefined, change);
      this.push(token.start, token.end, this.recase(index), change);

      // If the next token also follows this terminator in the source, its source capitalisation is kept.
      const hasNextInSegment = index < end - 1;
      this.advance(keys[index], token.kind !== 'symbol', attachment?.right ?? false, !hasNextInSegment);
      this.lastCopied = index;
    }
  }

  private drop({ start, end, anchor }: Segment): void {
    const piece = {
      start: this.getOwnedGapStart(start),
      end: this.source.tokens[end - 1].end,
      change: this.change,
    };
    if (this.source.followsMarkup[anchor] && this.nextMarkupIndex <= anchor) this.pendingDrop = piece;
    else this.push(piece.start, piece.end, '');
  }

  private replace({ start, end, anchor }: Segment, words: readonly number[]): void {
    const { source } = this;
    const forms = source.getSurfaceForms(words, { start, end });
    let text = '';
    words.forEach((word, index) => {
      const key = source.getKey(word);
      const attachment = getAttachment(key, this.inQuotation);
      const isSpaced = this.isSpacedFrom(attachment);
      if (index === 0 && end > start) this.writeGap(start, anchor, isSpaced);
      else if (!(index === 0 && this.writeMarkup(anchor, isSpaced)) && isSpaced) text += ' ';
      const form = forms[index];
      text +=
        this.startsSentence && source.startsWithCapital && /^\p{L}/u.test(form) ? capitalise(form) : form;
      this.advance(key, HAS_CONTENT.test(key), attachment.right, true);
    });
    const from = end > start ? source.tokens[start].start : this.getInsertionOffset(start, anchor);
    this.push(from, end > start ? source.tokens[end - 1].end : from, text);
    this.lastCopied = NOT_A_COPY;
  }

  /**
   * Returns the offset for an insertion: after the previous token, unless the phrase follows markup or starts the
   * sentence.
   */
  private getInsertionOffset(index: number, anchor: number): number {
    return index === anchor ? this.getOwnedGapStart(index) : this.source.getGapStart(index);
  }

  /** Where the white space that belongs to a token starts. */
  private getOwnedGapStart(index: number): number {
    const { source } = this;
    return index === 0 || source.followsMarkup[index]
      ? source.tokens[index].start
      : source.getGapStart(index);
  }

  /** Writes the gap before token `index`: copied from the source, unless `isSpaced` overrides it. */
  private writeGap(index: number, anchor: number, isSpaced?: boolean): void {
    const from = this.getOwnedGapStart(index);
    const to = this.source.tokens[index].start;
    const markupHasSpace = this.writeMarkup(anchor, isSpaced ?? true);
    const needsSpace = (isSpaced ?? from < to) && !markupHasSpace;
    this.push(from, to, needsSpace === from < to ? undefined : needsSpace ? ' ' : '');
  }

  /** Writes the pending markup up to token `lastIndex`, and returns whether it contains white space. */
  private writeMarkup(lastIndex: number, isSpaced: boolean): boolean {
    const { source } = this;
    let hasSpace = false;
    for (; this.nextMarkupIndex <= lastIndex; this.nextMarkupIndex++) {
      if (!source.followsMarkup[this.nextMarkupIndex]) continue;
      const from = source.getGapStart(this.nextMarkupIndex);
      const to = source.tokens[this.nextMarkupIndex].start;
      const markup = source.text.slice(from, to);
      const kept = isSpaced ? to : from + markup.trimEnd().length;
      this.push(from, kept);
      this.push(kept, to, '');
      hasSpace ||= /\s/.test(markup.replace(/\[[^[\]]*\]/g, ''));
    }
    if (this.pendingDrop) this.pieces.push({ ...this.pendingDrop, text: '' });
    this.pendingDrop = undefined;
    return hasSpace;
  }

  private isSpacedFrom(attachment?: Attachment): boolean {
    return !this.attachesRight && !attachment?.left;
  }

  private getCopyAttachment(index: number): Attachment {
    const { tokens, keys } = this.source;
    if (!hasVariableSpacing(keys[index])) return getAttachment(keys[index], this.inQuotation);
    const touchesNext = (index: number) => index >= 0 && tokens[index].end === tokens[index + 1]?.start;
    const isBeforeWord = touchesNext(index) && !getAttachment(keys[index + 1], true).left;
    return { left: touchesNext(index - 1) && tokens[index - 1].text !== '(', right: isBeforeWord };
  }

  /** Returns the recased text of a copied token that became or stopped being sentence-initial, or undefined. */
  private recase(index: number): string | undefined {
    const { source } = this;
    const { text, key, kind, start, end } = source.tokens[index];
    const wasFirst = source.opensSentence(index);
    if (kind !== 'word' || wasFirst === this.startsSentence || !source.startsWithCapital) return undefined;
    if (this.lastCopied === index - 1 && TERMINATORS.has(source.keys[index - 1])) return undefined;
    const sourceText = source.text.slice(start, end);
    if (wasFirst)
      return text !== key && source.getSurfaceForm(source.ids[index]) === key
        ? sourceText.toLowerCase()
        : undefined;
    return text === key ? capitalise(sourceText) : undefined;
  }

  private advance(key: string, isWord: boolean, attachesRight: boolean, mayEndSentence: boolean): void {
    this.attachesRight = attachesRight;
    if (key === '"') this.inQuotation = !this.inQuotation;
    if (isWord) this.startsSentence = false;
    else if (mayEndSentence && TERMINATORS.has(key)) this.startsSentence = true;
  }

  /** Appends a piece, or merges it into the last piece if they are contiguous and of the same change. */
  private push(start: number, end: number, text?: string, movedBy?: number): void {
    if (start === end && !text) return;
    const change = text === undefined ? movedBy : this.change;
    const last = this.pieces.at(-1);
    if (last?.end === start && last.change === change && (last.text === undefined) === (text === undefined)) {
      last.end = end;
      if (text) last.text += text;
    } else if (text !== undefined) this.pieces.push({ start, end, text, change });
    else this.pieces.push(change === undefined ? { start, end } : { start, end, change });
  }
}

/** Assigns each moved space to the change of the following word, so that undoing the change also restores the space. */
function assignMovedSpaces(pieces: readonly Piece[]): Piece[] {
  let [covered, maxEnd] = [0, 0];
  return pieces.map((piece, index) => {
    const isMoved = piece.start !== covered || maxEnd > covered;
    covered += piece.end - piece.start;
    maxEnd = Math.max(maxEnd, piece.end);
    const change = piece.change ?? (isMoved ? pieces.at(index + 1)?.change : undefined);
    return change === undefined ? piece : { ...piece, change };
  });
}

export const writePieces = (source: SourceSentence, segments: readonly Segment[]): Piece[] =>
  assignMovedSpaces(new Writer(source).write(segments));
