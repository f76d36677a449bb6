import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "#catalogue";
import { t } from "../../text/language";
import { Button } from "./Button";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  // On a touch screen, the tap that opens the dialog would also click what appears under the finger.
  const isTouched = useRef(false);
  const dropStrayClick = (event: MouseEvent) => {
    if (event.detail > 0 && !isTouched.current) event.stopPropagation();
  };
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    // Closing it gives the focus back.
    return () => opened?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="card"
      aria-label={title}
      onCancel={onClose}
      onClickCapture={dropStrayClick}
      onPointerDown={() => {
        isTouched.current = true;
      }}
    >
      <h2>{title}</h2>
      {children}
      <div class="corner">
        <Button icon="close" label={t(say.kClose)} onClick={onClose} />
      </div>
    </dialog>
  );
}
