import { useRef, type ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  extensions: readonly string[];
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** A button that opens the file picker. */
export function FileButton({ extensions, multiple, onFiles, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={extensions.join()}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // The same file can then be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
