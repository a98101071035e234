import { StaticDocument } from '../document/StaticDocument.tsx';
import { useDisplayedDocument } from '../document/use-displayed-document.ts';
import { AUTOMATIC_CHANGES_NOTE } from './sheet-notes.ts';
import { SheetGlossary } from './SheetGlossary.tsx';
import { SheetWarnings } from './SheetWarnings.tsx';

/** The simplified text alone, with its glosses inline or in a glossary. */
export function TextSheet({ hasInlineGlosses }: { hasInlineGlosses: boolean }) {
  const displayed = useDisplayedDocument(hasInlineGlosses);
  return (
    <>
      <SheetWarnings />
      <div className="sheet-text">
        <StaticDocument {...displayed} />
      </div>
      <p className="sheet-note">{AUTOMATIC_CHANGES_NOTE}</p>
      {!hasInlineGlosses && <SheetGlossary displayed={displayed} />}
    </>
  );
}
