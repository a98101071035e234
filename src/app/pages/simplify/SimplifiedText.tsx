import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useEffect, useRef, type SyntheticEvent } from 'react';
import { useResults, useSelectedSentence } from '../../stores/results.ts';
import { findRowIndex, type SegmentedDocument } from '../../../browser/segmented-document.ts';
import { attachPane, scheduleAlignment, selectSentence } from './alignment.ts';
import { getSentenceInfo } from '../../choices/formatting.ts';
import { DocumentRow } from '../../components/document/DocumentRow.tsx';
import { getRowOptions, useRenderedViewport } from '../../components/document/row-virtualizer.ts';
import { Sentence } from './Sentence.tsx';

interface RowProps {
  document: SegmentedDocument;
  row: number;
  /** The index of the selected sentence if it is in this row, and otherwise -1. */
  selectedIndex: number;
}

const Row = memo(function Row({ document, row, selectedIndex }: RowProps) {
  const renderSentence = (index: number) => (
    <Sentence {...getSentenceInfo(document, index)} index={index} isSelected={index === selectedIndex} />
  );
  return <DocumentRow document={document} row={row} renderSentence={renderSentence} />;
});

function selectTarget({ target }: SyntheticEvent) {
  const index = target instanceof Element && target.closest<HTMLElement>('[data-sentence]')?.dataset.sentence;
  if (index) selectSentence(Number(index));
}

/** The simplified document. Of a long one, only the rows in view are rendered. */
export function SimplifiedText() {
  const document = useResults((results) => results.document);
  const selectedIndex = useSelectedSentence();
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- this rule concerns only the React Compiler, which is not used
  const list = useVirtualizer({ ...getRowOptions(document), getScrollElement: () => scroller.current });
  const items = list.getVirtualItems();
  const selectedRow = findRowIndex(document, document.starts[selectedIndex] ?? 0);

  useRenderedViewport(document, items);
  useEffect(() => {
    if (!scroller.current) return;
    return attachPane({
      scroller: scroller.current,
      getRowTop: (row) => list.measurementsCache[row]?.start ?? list.getTotalSize(),
    });
  }, [list]);
  useEffect(scheduleAlignment);

  return (
    <div
      ref={scroller}
      className="prose simplified"
      role="region"
      aria-label="Simplified text"
      tabIndex={0}
      onClick={selectTarget}
      onFocus={selectTarget}
    >
      <div style={{ height: list.getTotalSize(), paddingTop: items.at(0)?.start }}>
        {items.map(({ index }) => (
          <div key={index} ref={list.measureElement} data-index={index}>
            <Row document={document} row={index} selectedIndex={index === selectedRow ? selectedIndex : -1} />
          </div>
        ))}
      </div>
    </div>
  );
}
