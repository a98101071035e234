import { useId, useRef, useState, type ReactNode } from 'react';

interface Props {
  title: string;
  children: ReactNode;
  onClose?(): void;
}

/** A button that opens a dialog of the same name. The content exists only while the dialog is open. */
export function DialogButton({ title, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [isOpen, setIsOpen] = useState(false);

  function openDialog() {
    setIsOpen(true);
    dialog.current?.showModal();
  }

  function handleClose() {
    setIsOpen(false);
    onClose?.();
  }

  return (
    <>
      <button type="button" className="quiet" aria-haspopup="dialog" onClick={openDialog}>
        {title}
      </button>
      <dialog ref={dialog} aria-labelledby={titleId} closedby="any" onClose={handleClose}>
        <div className="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" onClick={() => dialog.current?.close()}>
            Done
          </button>
        </div>
        {isOpen && children}
      </dialog>
    </>
  );
}
