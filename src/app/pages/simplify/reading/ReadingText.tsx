import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { memo, useEffect, useState } from 'react';
import { findRowIndex, findSentenceIndex } from '../../../../browser/segmented-document.ts';
import type { DisplayedDocument } from '../../../components/document/displayed-results.ts';
import { DocumentRow } from '../../../components/document/DocumentRow.tsx';
import { getRowOptions, useRenderedViewport } from '../../../components/document/row-virtualizer.ts';
import { useDisplayedDocument } from '../../../components/document/use-displayed-document.ts';
import { useReadingOptions } from '../../../stores/reading.ts';
import { useResults } from '../../../stores/results.ts';
import { usePlayer } from '../speech/player.ts';
import { ReadingSentence } from './ReadingSentence.tsx';
import { revealSentence } from './scrolling.ts';

/** Results are collected up to a multiple of this many sentences, so that scrolling rarely recomputes them. */
const SENTENCE_BATCH_SIZE = 200;

const Row = memo(function Row({ displayed, row }: { displayed: DisplayedDocument; row: number }) {
  return (
    <DocumentRow
      document={displayed.document}
      row={row}
      renderSentence={(index) => (
        <ReadingSentence key={displayed.document.keys[index]} displayed={displayed} index={index} />
      )}
    />
  );
});

/** The simplified document, which follows the spoken sentence. Of a long one, only the rows in view are rendered. */
export function ReadingText() {
  const document = useResults((results) => results.document);
  const hasInlineGlosses = useReadingOptions((options) => options.hasInlineGlosses);
  const [region, setRegion] = useState<HTMLElement | null>(null);
  const scrollMargin = region?.offsetTop ?? 0;
  const list = useWindowVirtualizer({ ...getRowOptions(document), scrollMargin, initialOffset: 0 });
  const items = list.getVirtualItems();
  const lastSentenceIndex = findSentenceIndex(document, useRenderedViewport(document, items));
  const sentenceCount = SENTENCE_BATCH_SIZE * Math.ceil((lastSentenceIndex + 1) / SENTENCE_BATCH_SIZE);
  const displayed = useDisplayedDocument(hasInlineGlosses, sentenceCount);

  useEffect(
    () =>
      usePlayer.subscribe(({ isPlaying, sentenceIndex }) => {
        if (!isPlaying || sentenceIndex === undefined || revealSentence(sentenceIndex)) return;
        list.scrollToIndex(findRowIndex(document, document.starts[sentenceIndex]), { align: 'center' });
      }),
    [list, document],
  );

  const paddingTop = (items.at(0)?.start ?? scrollMargin) - scrollMargin;
  const paddingBottom = Math.max(0, list.getTotalSize() + scrollMargin - (items.at(-1)?.end ?? scrollMargin));
  return (
    <div
      ref={setRegion}
      className="reading-text"
      role="region"
      aria-label="Simplified text"
      style={{ paddingTop, paddingBottom }}
    >
      {items.map(({ index }) => (
        <div key={index} ref={list.measureElement} data-index={index}>
          <Row displayed={displayed} row={index} />
        </div>
      ))}
    </div>
  );
}
