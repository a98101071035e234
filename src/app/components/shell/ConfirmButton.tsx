import { useId, useRef, useState, type ComponentProps, type ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  question: string;
  /** Says what will be deleted. It is mounted only while the dialog is open. */
  details: ReactNode;
  confirmLabel: string;
  onConfirm(): void;
}

/** A button for an action that cannot be undone. It asks first, with the focus on Cancel. */
export function ConfirmButton({ question, details, confirmLabel, onConfirm, ...button }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const [isOpen, setIsOpen] = useState(false);

  function confirmAction() {
    dialog.current?.close();
    onConfirm();
  }

  function showModal(element: HTMLDialogElement | null) {
    dialog.current = element;
    if (element && !element.open) element.showModal();
  }

  return (
    <>
      <button type="button" aria-haspopup="dialog" {...button} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <dialog
          ref={showModal}
          className="confirmation"
          role="alertdialog"
          aria-labelledby={`${id}question`}
          aria-describedby={`${id}details`}
          onClose={(event) => {
            // React bubbles `close`, which would also close a dialog that contains this button.
            event.stopPropagation();
            setIsOpen(false);
          }}
        >
          <div className="dialog-head">
            <h2 id={`${id}question`}>{question}</h2>
          </div>
          <div id={`${id}details`}>{details}</div>
          <p>You cannot undo this.</p>
          <div className="confirmation-actions">
            <button type="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
            <button type="button" className="primary" onClick={confirmAction}>
              {confirmLabel}
            </button>
          </div>
        </dialog>
      )}
    </>
  );
}
