import type { ReactNode } from 'react';
import { useDroppedFiles } from '../files/dropped-files.ts';
import { FileButton } from '../files/FileButton.tsx';
import { readTexts, type ReadFile } from './read-texts.ts';

interface Props {
  /** The extensions that the file chooser accepts. If empty, it accepts every file. */
  extensions?: string[];
  children: ReactNode;
  onFiles(files: ReadFile[]): void;
}

/** Reads text files selected with its button or dropped anywhere on the page. */
export function DropZone({ extensions = [], children, onFiles }: Props) {
  const openFiles = (files: File[]) => void readTexts(files).then(onFiles);
  useDroppedFiles(openFiles);
  return (
    <div className="drop-zone">
      <p>{children}</p>
      <FileButton extensions={extensions} multiple onFiles={openFiles}>
        Choose files
      </FileButton>
    </div>
  );
}
