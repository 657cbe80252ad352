'use client';

import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './button';

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: string;
  wide?: boolean;
  children: ReactNode;
}

/** A modal. The browser traps focus, closes it on Escape and returns focus; `data-autofocus` says where focus starts. */
export function Dialog({ open, onClose, title, wide = false, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!open || !element) return;
    element.showModal();
    element.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => element.close();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => open && event.target === event.currentTarget && onClose()}
      className={`m-auto w-[calc(100%-2rem)] animate-arrive card p-6 text-left text-base whitespace-normal text-ink shadow-2xl backdrop:bg-[#101218]/60 ${wide ? 'max-w-3xl' : 'max-w-md'}`}
    >
      {open && (
        <>
          <div className="mb-4 flex items-start justify-between gap-4">
            <h2 id={titleId} className="text-xl">
              {title}
            </h2>
            <Button variant="ghost" size="sm" aria-label="Close" onClick={onClose} className="-mr-2">
              <X />
            </Button>
          </div>
          {children}
        </>
      )}
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The button's words: name the action, such as "Finish run". */
  confirm: string;
  onConfirm: () => void;
  danger?: boolean;
  busy?: boolean;
}

export function ConfirmDialog({ confirm, onConfirm, danger, busy, children, ...dialog }: ConfirmProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <div className="space-y-3">{children}</div>
      <div className="mt-6 flex justify-end gap-2">
        <Button data-autofocus onClick={dialog.onClose}>
          Cancel
        </Button>
        <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={onConfirm}>
          {confirm}
        </Button>
      </div>
    </Dialog>
  );
}
