import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { GLOSS_PLACEMENTS, setGlossPlacement, usePreferences } from '../../stores/preferences.ts';
import { useSession } from '../../stores/session.ts';
import { reportProblem } from '../../stores/view.ts';
import { printSheet } from '../print/PrintSheet.tsx';
import type { ExportDocument } from './document.ts';
import { copyText, DOWNLOADS, type Download } from './exports.ts';
import './files.css';

const STATUS_TIMEOUT_MS = 4000;
const COPY_FAILED_MESSAGE = 'The browser did not allow the copy. Download the text instead.';
const EXPORT_FAILED_MESSAGE = 'That did not work. Check your connection, reload the page and try again.';

const GLOSS_PLACEMENT_LABELS = { none: 'No', inline: 'In the text', glossary: 'In a list at the end' };

function GlossPlacementField() {
  const name = useId();
  const selected = usePreferences(({ glossPlacement }) => glossPlacement);
  return (
    <fieldset className="gloss-placement">
      <legend className="hint">Explain hard words when you copy or save</legend>
      {GLOSS_PLACEMENTS.map((placement) => (
        <label key={placement}>
          <input
            type="radio"
            name={name}
            checked={placement === selected}
            onChange={() => setGlossPlacement(placement)}
          />
          {GLOSS_PLACEMENT_LABELS[placement]}
        </label>
      ))}
    </fieldset>
  );
}

interface Props {
  getDocument: () => Promise<ExportDocument>;
  /** Names what the current `PrintSheet` holds. */
  printLabel: string;
  /** Further menu items. */
  children: ReactNode;
}

/** A Copy button, and a menu of downloads and printing. An opened file's own format comes first. */
export function ExportMenu({ getDocument, printLabel, children }: Props) {
  const menuId = useId();
  const menu = useRef<HTMLDivElement>(null);
  const statusTimer = useRef<number>(undefined);
  const [status, setStatus] = useState('');
  const fileFormat = useSession(({ file }) => file?.format);

  async function runExport(
    action: (exported: Promise<ExportDocument>) => Promise<void>,
    successMessage = '',
    failureMessage = EXPORT_FAILED_MESSAGE,
  ) {
    menu.current?.hidePopover();
    clearTimeout(statusTimer.current);
    setStatus('Getting it ready…');
    const exported = getDocument();
    try {
      await action(exported);
      setStatus(successMessage);
      statusTimer.current = window.setTimeout(() => setStatus(''), STATUS_TIMEOUT_MS);
    } catch {
      setStatus('');
      // An error from `getDocument` has the more specific message.
      reportProblem(
        await exported.then(
          () => failureMessage,
          (error: Error) => error.message,
        ),
      );
    }
  }

  const printDocument = () => void runExport((exported) => exported.then(printSheet));
  const copyDocument = () =>
    void runExport((exported) => copyText(exported, fileFormat), 'Copied', COPY_FAILED_MESSAGE);

  // The browser's own printing cannot wait for the results.
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'p' || !(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented)
      return;
    event.preventDefault();
    printDocument();
  });
  useEffect(() => {
    const controller = new AbortController();
    addEventListener('keydown', (event) => onKeyDown(event), { signal: controller.signal });
    return () => controller.abort();
  }, []);

  const renderDownload = ({ label, save }: Download) => (
    <button
      key={label}
      type="button"
      className="quiet"
      onClick={() => void runExport((exported) => exported.then(save))}
    >
      {label}
    </button>
  );
  const ownDownloads = DOWNLOADS.filter(({ format }) => format && format === fileFormat);

  return (
    <div className="export-menu">
      <span className="export-note" aria-live="polite">
        {status}
      </span>
      <button type="button" className="quiet" onClick={copyDocument}>
        Copy
      </button>
      <button type="button" className="quiet export-opener" popoverTarget={menuId}>
        Save or print
      </button>
      <div ref={menu} id={menuId} popover="auto" className="export-choices">
        {ownDownloads.length > 0 && (
          <div className="own-format">
            <p className="hint">Your file, with only the words changed</p>
            {ownDownloads.map(renderDownload)}
          </div>
        )}
        {DOWNLOADS.filter((download) => !ownDownloads.includes(download)).map(renderDownload)}
        <button type="button" className="quiet" onClick={printDocument}>
          {printLabel}
        </button>
        {children}
        <GlossPlacementField />
      </div>
    </div>
  );
}
