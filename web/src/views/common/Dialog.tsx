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
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    // Closing it gives the focus back.
    return () => opened?.close();
  }, []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onCancel={onClose}>
      <h2>{title}</h2>
      {children}
      <div class="corner">
        <Button icon="close" label={t(say.kClose)} onClick={onClose} />
      </div>
    </dialog>
  );
}
