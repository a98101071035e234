import { memo } from 'react';
import type { DisplayedDocument } from './displayed-results.ts';
import { DocumentRow } from './DocumentRow.tsx';
import { StaticSentence } from './StaticSentence.tsx';

/** Every row of the simplified text, without marks or controls. */
export const StaticDocument = memo(function StaticDocument(displayed: DisplayedDocument) {
  const { document } = displayed;
  const renderSentence = (index: number) => <StaticSentence displayed={displayed} index={index} />;
  return document.rows.map((_, row) => (
    <DocumentRow key={row} document={document} row={row} renderSentence={renderSentence} />
  ));
});
