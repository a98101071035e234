import { EMPTY_DOCUMENT } from '../../../../browser/segmented-document.ts';
import { DocumentRow } from '../../../components/document/DocumentRow.tsx';
import { StaticDocument } from '../../../components/document/StaticDocument.tsx';
import type { Section } from './sections.ts';
import type { Handout } from './use-handout.ts';

const renderSection = ({ name, document }: Section) => (
  <div key={name} className={`handout-${name}`} data-starts-page={document.blocks[0].startsPage || undefined}>
    <DocumentRow document={{ ...EMPTY_DOCUMENT, ...document }} row={0} renderSentence={() => null} />
  </div>
);

/** The pages of a handout, for the preview and for print. */
export function HandoutSheet({ handout: { before, body, after } }: { handout: Handout }) {
  return (
    <div className="handout-sheet">
      {before.map(renderSection)}
      <div className="handout-text">
        <StaticDocument document={body.document} results={body.results} />
      </div>
      {after.map(renderSection)}
    </div>
  );
}
