import { ExportMenu } from '../../../components/files/ExportMenu.tsx';
import { PrintSheet } from '../../../components/print/PrintSheet.tsx';
import { AUTOMATIC_CHANGES_NOTE } from '../../../components/print/sheet-notes.ts';
import { TextSheet } from '../../../components/print/TextSheet.tsx';
import { useReadingOptions } from '../../../stores/reading.ts';
import { useSession } from '../../../stores/session.ts';
import { replaceText } from '../editor.ts';
import { prepareExport } from '../export-document.ts';
import { Notices } from '../Notices.tsx';
import { Progress } from '../PaneStatus.tsx';
import { closeView } from '../views/route.ts';
import { ViewBar } from '../views/ViewBar.tsx';
import { HandoutButton } from '../views/ViewButtons.tsx';
import { PlayerBar } from './PlayerBar.tsx';
import { ReadingOptions } from './ReadingOptions.tsx';
import { ReadingText } from './ReadingText.tsx';
import './reading.css';

function startNewText(): void {
  replaceText('');
  closeView();
}

/** The simplified text alone, in the page's own scroll. */
export function ReadingView() {
  const { spacing, typeface, hasInlineGlosses } = useReadingOptions();
  const isEmpty = useSession(({ text }) => text.trim() === '');
  return (
    <div className="reading" data-spacing={spacing} data-typeface={typeface}>
      <ViewBar title="Reading view">
        {!isEmpty && <PlayerBar />}
        <ReadingOptions />
        <ExportMenu getDocument={prepareExport} printLabel="Print this text">
          <HandoutButton />
        </ExportMenu>
      </ViewBar>
      <div className="reading-column">
        <Notices />
        {!isEmpty && (
          <div className="reading-status hint">
            <p>Select a sentence to see its original.</p>
            <Progress />
          </div>
        )}
        <ReadingText />
        <div className="reading-end">
          <p className="hint">
            {isEmpty ? 'There is no text yet.' : `That is the end. ${AUTOMATIC_CHANGES_NOTE}`}
          </p>
          <button type="button" onClick={startNewText}>
            Start a new text
          </button>
        </div>
      </div>
      <PrintSheet>
        <div className="reading-sheet" data-spacing={spacing} data-typeface={typeface}>
          <TextSheet hasInlineGlosses={hasInlineGlosses} />
        </div>
      </PrintSheet>
    </div>
  );
}
