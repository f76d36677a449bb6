import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { type Ambiguity, textOf } from "../../state/encodings";
import { bytesOf, checkSize, isStoredFile } from "../../state/files";
import type { Loading } from "../../state/model";
import { t } from "../../text/language";
import { Button } from "./Button";
import { Encoding } from "./Encoding";
import { FileButton } from "./FileButton";

const MOST_WARNINGS = 5;

function Outcome({ loading }: { loading?: Loading }) {
  const unshown = (loading?.warnings.length ?? 0) - MOST_WARNINGS;
  return (
    <div role="alert" class={loading?.tone}>
      {loading?.text}
      {loading?.warnings.slice(0, MOST_WARNINGS).map((warning, index) => (
        <p key={index} class="aside">
          {warning}
        </p>
      ))}
      {unshown > 0 && <p class="aside">{t(say.kMoreMoves, unshown)}</p>}
    </div>
  );
}

interface Props {
  label: string;
  /** What has been pasted. It is the caller's, to outlast a change of language or screen. */
  draft: { text: string };
  loading?: Loading;
  onText: (text: string) => Promise<void> | void;
  /** Takes the program's own files, such as proofs. */
  onStoredFile?: (file: File) => Promise<void>;
  onProblem: (problem: unknown) => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Takes a record that is pasted, or a file in any encoding. */
export function TextLoader(props: Props) {
  const { label, draft, loading, onText, onStoredFile, onProblem, children } = props;
  const [ambiguity, setAmbiguity] = useState<Ambiguity>();
  const load = async (text: string) => {
    try {
      checkSize(text.length);
      await onText(text);
    } catch (problem) {
      onProblem(problem);
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void load(draft.text);
  };
  const read = async (file: File) => {
    if (onStoredFile && (await isStoredFile(file))) return onStoredFile(file);
    const text = await textOf(await bytesOf(file));
    return typeof text === "string" ? load(text) : setAmbiguity(text);
  };
  const open = (file: File) => read(file).catch(onProblem);
  const decide = (text?: string) => {
    setAmbiguity(undefined);
    if (text !== undefined) void load(text);
  };
  return (
    <form onSubmit={submit}>
      <label class="field">
        {label}
        <textarea
          value={draft.text}
          onInput={(event) => {
            draft.text = event.currentTarget.value;
          }}
          rows={3}
          spellcheck={false}
          autocapitalize="off"
        />
      </label>
      <div class="buttons">
        <Button colour="leaf">{t(say.kLoadButton)}</Button>
        <FileButton onFile={open}>{t(say.kOpenFile)}</FileButton>
        {children}
      </div>
      {ambiguity && <Encoding ambiguity={ambiguity} onChoice={decide} />}
      <Outcome loading={loading} />
    </form>
  );
}
