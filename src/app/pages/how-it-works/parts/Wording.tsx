import type { Explanation } from '../../../../tracing/explanation.ts';
import { createWording } from '../../../choices/wording.ts';
import { buildSegments, type Segment } from '../../../choices/segments.ts';

/** The approximate capacity of one line of a candidate list. */
const MAX_LINE_CHARACTERS = 44;

/** Truncates each unchanged segment to the words adjacent to a change. */
const truncateContext = (segments: Segment[]): Segment[] =>
  segments.map((segment, index) => {
    const words = segment.text.match(/(?:^\s+)?\S+\s*/g) ?? [];
    const head = index === 0 ? '' : words[0];
    const tail = index === segments.length - 1 ? '' : words.at(-1);
    return segment.kind === 'plain' && words.length > 2 ? { ...segment, text: `${head} … ${tail}` } : segment;
  });

const extractChanges = (segments: Segment[]): Segment[] =>
  segments
    .filter(({ kind }) => kind !== 'plain')
    .flatMap((segment, index): Segment[] => [
      { kind: 'plain', text: index > 0 ? ' · ' : '', parts: [], offset: segment.offset },
      segment,
    ]);

const fitsOnLine = (segments: Segment[]) =>
  segments.reduce((sum, { text }) => sum + text.length, 0) <= MAX_LINE_CHARACTERS;

/** Candidate `row` with its changes highlighted. `isBrief` abbreviates it to one line where possible. */
export function Wording({
  explanation,
  row,
  isBrief,
}: {
  explanation: Explanation;
  row: number;
  isBrief?: boolean;
}) {
  const { sentence } = explanation;
  const { text } = explanation.candidates[row];
  const allSegments = buildSegments(sentence, createWording(sentence, explanation.candidates[row]));
  const isAbbreviated = isBrief && sentence.length > MAX_LINE_CHARACTERS;
  if (isAbbreviated && text === sentence)
    return (
      <span className="wording" title={text}>
        (no change)
      </span>
    );
  const segments = isAbbreviated
    ? ([allSegments, truncateContext(allSegments)].find(fitsOnLine) ?? extractChanges(allSegments))
    : allSegments;
  return (
    <span className="wording" title={text}>
      {segments.map(({ kind, text }, index) => {
        if (kind === 'plain') return text;
        return kind === 'dropped' ? (
          <span key={index}>
            {/^\s/.test(text) && ' '}
            <del>{text.trim()}</del>
            {/\s$/.test(text) && ' '}
          </span>
        ) : (
          <mark key={index}>{text}</mark>
        );
      })}
    </span>
  );
}
