import type { Range } from '@codemirror/state';
import { Decoration, WidgetType } from '@codemirror/view';
import type { SegmentedDocument } from '../../../../browser/segmented-document.ts';
import { MAX_PLAIN_SENTENCE_WORDS } from '../../../../engine/review.ts';
import { getOutputSpans } from '../../../../text/pieces.ts';
import type { Span } from '../../../../text/span.ts';
import { getSentenceIdentity } from '../../../choices/formatting.ts';
import { getResult } from '../../../stores/results.ts';
import { createLayer } from '../editor-decorations.ts';

class LongSentenceWidget extends WidgetType {
  toDOM(): HTMLElement {
    const label = `Long sentence, over ${MAX_PLAIN_SENTENCE_WORDS} words`;
    return Object.assign(document.createElement('span'), {
      className: 'long',
      role: 'img',
      ariaLabel: label,
    });
  }
}

const LONG_SENTENCE = Decoration.widget({ widget: new LongSentenceWidget(), side: 1 });

export const markLayer = createLayer();

/** Returns the marks of sentence `index`, which starts at `offset`, or undefined while its review is pending. */
export function buildSentenceDecorations(
  document: SegmentedDocument,
  index: number,
  offset: number,
  isSelected: boolean,
): Range<Decoration>[] | undefined {
  const result = getResult(getSentenceIdentity(document, index));
  if (!result) return [];
  const { wording, review } = result;
  if (!review) return undefined;
  function createMark({ start, end }: Span, className: string): Range<Decoration>[] {
    const text = wording.text.slice(start, end);
    const from = offset + end - text.trimStart().length;
    return text.trim() ? [Decoration.mark({ class: className }).range(from, from + text.trim().length)] : [];
  }
  return [
    ...(isSelected ? createMark({ start: 0, end: wording.text.length }, 'selected') : []),
    ...getOutputSpans(wording.pieces).flatMap((span, pieceIndex) => {
      const { change } = wording.pieces[pieceIndex];
      return change === undefined ? [] : createMark(span, `changed ${wording.changes[change].status}`);
    }),
    ...review.hardWords.flatMap((span) => createMark(span, 'hard')),
    ...review.longSentences.map(({ end }) => LONG_SENTENCE.range(offset + end)),
  ];
}
