import { Fragment } from 'react';
import type { Segment } from '../../choices/segments.ts';
import { getPieceText, type Wording } from '../../choices/wording.ts';
import { buildVisibleSegments, type DisplayedDocument, type Side } from './displayed-results.ts';
import { FormattedText } from './FormattedText.tsx';
import { ListedSegments } from './ListedSegments.tsx';
import { SentenceFlags } from './SentenceFlags.tsx';

/** Returns the offsets in `wording.text` at which an inline gloss starts. */
function findGlossOffsets(source: string, { pieces }: Wording): Set<number> {
  const offsets = new Set<number>();
  let offset = 0;
  for (const piece of pieces) {
    if ('isGloss' in piece) offsets.add(offset);
    offset += getPieceText(source, piece).length;
  }
  return offsets;
}

interface Props {
  displayed: DisplayedDocument;
  index: number;
  side?: Side;
  /** The kind of segment to underline. Default: none. */
  underlined?: 'changed' | 'hard';
}

/** One side of the sentence at `index`, without controls. */
export function StaticSentence({ displayed, index, side = 'simplified', underlined }: Props) {
  const result = displayed.results[index];
  const output = side === 'simplified' ? result : undefined;
  const glossOffsets = output && findGlossOffsets(displayed.document.sources[index], output.wording);
  const isUndone = (segment: Segment) =>
    'change' in segment && result?.wording.changes[segment.change].status === 'undone';
  const renderSegment = (segment: Segment, key: number) => {
    const content = <FormattedText parts={segment.parts} />;
    if (glossOffsets?.has(segment.offset))
      return (
        <span key={key} className="inline-gloss">
          {content}
        </span>
      );
    const Wrapper =
      segment.kind === underlined && !('isBullet' in segment) && !isUndone(segment) ? 'u' : Fragment;
    return <Wrapper key={key}>{content}</Wrapper>;
  };
  return (
    <ListedSegments segments={buildVisibleSegments(displayed, index, side)} renderSegment={renderSegment}>
      <SentenceFlags result={output} />
    </ListedSegments>
  );
}
