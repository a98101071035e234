import { useEffect, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { create } from 'zustand';
import './print.css';

const useSheet = create(() => ({ isMounted: false }));

const mountSheet = () => flushSync(() => useSheet.setState({ isMounted: true }));
const unmountSheet = () => useSheet.setState({ isMounted: false });

/** Opens the browser's print dialog for the current `PrintSheet`. */
export function printSheet(): void {
  mountSheet();
  print();
}

function watchPrinting(): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  addEventListener('beforeprint', mountSheet, { signal });
  // Phones fire `afterprint` before they render the pages, so the sheet stays until the next input event.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, unmountSheet, { capture: true, signal });
  return () => {
    controller.abort();
    unmountSheet();
  };
}

/** Prints `children` in place of the page, which renders only the rows in view. They mount when printing starts. */
export function PrintSheet({ children }: { children: ReactNode }) {
  const { isMounted } = useSheet();
  useEffect(watchPrinting, []);
  return isMounted && createPortal(<div className="print-sheet sheet">{children}</div>, document.body);
}
