import { getOutputSpans } from '../../../../text/pieces.ts';
import { overlaps } from '../../../../text/span.ts';
import { isSameSpan } from '../../../choices/choice.ts';
import { getSentenceInfo, getDisplayText, projectFormatting } from '../../../choices/formatting.ts';
import { applyChoices } from '../../../choices/apply.ts';
import { useResult, useResults } from '../../../stores/results.ts';
import type { ReviewItem, ReviewOption } from './review-items.ts';

/** The item's sentence as it reads now, with the term marked, or as it would read with `option`. */
export function SentencePreview({
  item: { sentence, sentenceIndex, span },
  option,
}: {
  item: ReviewItem;
  option?: ReviewOption;
}) {
  const document = useResults((results) => results.document);
  const result = useResult(sentence);
  if (!result) return null;
  const { source } = sentence;
  const { text, pieces } = option
    ? applyChoices(source, result.analysis, option.apply(result.choices))
    : result.wording;
  const formatting = projectFormatting(source, pieces, getSentenceInfo(document, sentenceIndex).formatting);
  const getText = (start: number, end: number) => getDisplayText(text, { start, end }, formatting);
  const index = span ? pieces.findIndex((piece) => isSameSpan(piece, span) || overlaps(piece, span)) : -1;
  if (!span || index < 0) return getText(0, text.length);
  const piece = pieces[index];
  const output = getOutputSpans(pieces)[index];
  const start = piece.text === undefined ? output.start + span.start - piece.start : output.start;
  const end = piece.text === undefined ? start + span.end - span.start : output.end;
  return (
    <>
      {getText(0, start)}
      <mark>{getText(start, end)}</mark>
      {getText(end, text.length)}
    </>
  );
}
