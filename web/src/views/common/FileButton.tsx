import { useRef } from "preact/hooks";
import { Button } from "./Button";

export function FileButton({
  onFile,
  children,
}: {
  onFile: (file: File) => void;
  children: string;
}) {
  const chooser = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again.
    input.value = "";
  };
  return (
    <>
      <Button onClick={() => chooser.current?.click()}>{children}</Button>
      <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
