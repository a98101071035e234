import { lazy, Suspense, useEffect, useRef } from 'react';
import { PrintSheet } from '../../../components/print/PrintSheet.tsx';
import { SideBySideSheet } from '../../../components/print/SideBySideSheet.tsx';
import { useSession } from '../../../stores/session.ts';
import { closeCard } from '../../../stores/view.ts';
import { ReadingView } from '../reading/ReadingView.tsx';
import { receiveShare } from '../share/receive-share.ts';
import { SimplifyPage } from '../SimplifyPage.tsx';
import { useViewName, type ViewName } from './route.ts';
import './views.css';

const HandoutView = lazy(() => import('../handout/HandoutView.tsx'));

/** Focuses the control that opens `closedView`, or the editor if there is no text. */
function restoreFocus(closedView: ViewName): void {
  const opener = closedView === 'reading' ? '.reading-opener' : '.export-opener';
  document.querySelector<HTMLElement>(useSession.getState().text ? opener : '.original .cm-content')?.focus();
}

/** The Simplify page and its two full-page views. The editor stays mounted, so that it keeps its undo history. */
export function SimplifyViews() {
  const viewName = useViewName();
  const previousViewName = useRef(viewName);
  useEffect(() => void receiveShare(), []);
  useEffect(() => {
    if (viewName !== 'panes') closeCard();
    else if (previousViewName.current !== 'panes') restoreFocus(previousViewName.current);
    previousViewName.current = viewName;
  }, [viewName]);
  return (
    <>
      <SimplifyPage isHidden={viewName !== 'panes'} />
      {viewName === 'panes' && (
        <PrintSheet>
          <SideBySideSheet />
        </PrintSheet>
      )}
      {viewName === 'reading' && <ReadingView />}
      <Suspense>{viewName === 'handout' && <HandoutView />}</Suspense>
    </>
  );
}
