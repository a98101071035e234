import { getRowSpan, type SegmentedDocument } from '../../../browser/segmented-document.ts';
import { findOverlapping } from '../../../text/span.ts';
import { capitalise } from '../../../text/tokens.ts';
import { usePreferences } from '../../stores/preferences.ts';
import type { DisplayedDocument, Side } from '../document/displayed-results.ts';
import { DocumentRow } from '../document/DocumentRow.tsx';
import { StaticSentence } from '../document/StaticSentence.tsx';
import { useDisplayedDocument } from '../document/use-displayed-document.ts';
import { findPrintRows } from './print-rows.ts';
import { AUTOMATIC_CHANGES_NOTE } from './sheet-notes.ts';
import { SheetGlossary } from './SheetGlossary.tsx';
import { SheetWarnings } from './SheetWarnings.tsx';

const SIDES: readonly Side[] = ['original', 'simplified'];
const MAX_HALF_PAGE_COLUMNS = 2;

/** Both versions of a row: side by side, or one above the other if it holds a wide table. */
function PrintRow({ displayed, row }: { displayed: DisplayedDocument; row: number }) {
  const { document } = displayed;
  const span = getRowSpan(document, row);
  const blocks = findOverlapping(document.blocks, span);
  const renderSide = (side: Side) => (
    <DocumentRow
      document={document}
      row={row}
      renderSentence={(index) => (
        <StaticSentence displayed={displayed} index={index} side={side} underlined="changed" />
      )}
    />
  );
  if (blocks.every(({ cell }) => (cell?.column ?? 0) < MAX_HALF_PAGE_COLUMNS)) {
    const first = blocks.at(0);
    const listDepth = first?.kind === 'list-item' && !first.cell ? (first.level ?? 0) : 0;
    const isContinuation = first && (first.kind === 'list-item' || first.start < span.start);
    return (
      <tr className={isContinuation ? 'continuation' : undefined}>
        {SIDES.map((side) => (
          <td key={side} style={{ paddingInlineStart: `${1.5 * Math.min(listDepth, 4)}em` }}>
            {renderSide(side)}
          </td>
        ))}
      </tr>
    );
  }
  return SIDES.map((side) => (
    <tr key={side}>
      <td colSpan={SIDES.length}>
        <p className="side-label">{capitalise(side)}</p>
        {renderSide(side)}
      </td>
    </tr>
  ));
}

/** Paper has no cards, so it always carries the glosses: in a glossary, unless they are inline. */
export function SideBySideSheet() {
  const hasInlineGlosses = usePreferences(({ glossPlacement }) => glossPlacement === 'inline');
  const { document: pageDocument, results } = useDisplayedDocument(hasInlineGlosses);
  const document: SegmentedDocument = { ...pageDocument, rows: findPrintRows(pageDocument) };
  const displayed = { document, results };
  return (
    <>
      <SheetWarnings />
      <table>
        <caption>Changed words are underlined. {AUTOMATIC_CHANGES_NOTE}</caption>
        <thead>
          <tr>
            {SIDES.map((side) => (
              <th key={side} scope="col">
                {capitalise(side)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {document.rows.map((_, row) => (
            <PrintRow key={row} displayed={displayed} row={row} />
          ))}
        </tbody>
      </table>
      {!hasInlineGlosses && <SheetGlossary displayed={displayed} />}
    </>
  );
}
