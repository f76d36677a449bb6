import { useEffect, useRef, useState } from "preact/hooks";
import * as say from "#catalogue";
import { saveFile } from "../../state/files";
import { reasonOf, t } from "../../text/language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface CopyProps {
  name: string;
  text: string;
  rows: number;
  tell: (text: string) => void;
}

function Copyable({ name, text, rows, tell }: CopyProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      tell(t(say.kCopied));
    } catch {
      field.current?.select();
      tell(t(say.kCopyByHand));
    }
  };
  return (
    <div class="copyable">
      <label class="field">
        {name}
        <textarea ref={field} readOnly rows={rows} value={text} />
      </label>
      <Button onClick={copy}>{t(say.kCopy, name)}</Button>
    </div>
  );
}

interface Props {
  link: string;
  /** Nim has neither of these. */
  fen?: string;
  writePgn?: () => Promise<string>;
  onClose: () => void;
}

export function Share({ link, fen, writePgn, onClose }: Props) {
  const [status, tell] = useState("");
  const [pgn, setPgn] = useState("");
  useEffect(() => void writePgn?.().then(setPgn, (problem) => tell(reasonOf(problem))), [link]);
  return (
    <Dialog title={t(say.kShare)} onClose={onClose}>
      <Copyable name={t(say.kLink)} text={link} rows={2} tell={tell} />
      {location.protocol === "file:" && <p class="aside">{t(say.kLocalLink)}</p>}
      {fen && <Copyable name="FEN" text={fen} rows={2} tell={tell} />}
      {pgn && <Copyable name="PGN" text={pgn} rows={6} tell={tell} />}
      {pgn && (
        <Button
          colour="leaf"
          onClick={() => saveFile("misere.pgn", "application/x-chess-pgn", pgn)}
        >
          {t(say.kSavePgn)}
        </Button>
      )}
      <p role="status">{status}</p>
    </Dialog>
  );
}
