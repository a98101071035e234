import { useEffect, useEffectEvent } from 'react';

/** Calls `onFiles` with the files that are dropped anywhere on the page. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser navigates to the file, or the editor inserts its raw bytes.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
