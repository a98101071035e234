import { useRef, useState } from 'react';
import type { OpenedFile } from '../../stores/opened-file.ts';
import { useDroppedFiles } from './dropped-files.ts';
import { FileButton } from './FileButton.tsx';
import { EXTENSIONS } from '../../../documents/formats.ts';
import { ONE_FILE_MESSAGE, readFile } from './read-file.ts';
import './files.css';

interface Props {
  onOpen: (text: string, file: OpenedFile) => void;
  /** Receives a message for the reader. */
  onError: (message: string) => void;
  /** Is offered dropped files first, and resolves to whether it has handled them. */
  interceptDrop?: (files: File[]) => Promise<boolean>;
}

/** A button that opens a file. It also opens a file dropped anywhere on the page. */
export function OpenFile({ onOpen, onError, interceptDrop }: Props) {
  const latestFile = useRef<File>(undefined);
  const [isReading, setIsReading] = useState(false);

  async function openFile([file, ...others]: File[]) {
    if (!file) return;
    if (others.length > 0) return onError(ONE_FILE_MESSAGE);
    latestFile.current = file;
    setIsReading(true);
    const reportOutcome = await readFile(file).then(
      (opened) => () => onOpen(opened.text, opened.file),
      (error: Error) => () => onError(error.message),
    );
    if (latestFile.current !== file) return;
    setIsReading(false);
    reportOutcome();
  }

  async function handleDrop(files: File[]) {
    if (!(await interceptDrop?.(files))) await openFile(files);
  }
  useDroppedFiles((files) => void handleDrop(files));

  return (
    <FileButton
      className="quiet"
      aria-live="polite"
      extensions={EXTENSIONS}
      onFiles={(files) => void openFile(files)}
    >
      {isReading ? 'Opening…' : 'Open a file'}
    </FileButton>
  );
}
