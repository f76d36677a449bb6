import * as say from "#catalogue";
import type { Ambiguity } from "../../state/encodings";
import { t } from "../../text/language";
import { Dialog } from "./Dialog";

interface Props {
  ambiguity: Ambiguity;
  /** With nothing if the user gives up. */
  onChoice: (text?: string) => void;
}

export function Encoding({ ambiguity: { line, choices }, onChoice }: Props) {
  return (
    <Dialog title={t(say.kWhichEncoding)} onClose={() => onChoice()}>
      <p>{t(say.kNotUnicode, line)}</p>
      <ol class="entries encodings">
        {choices.map(({ name, alphabet, lines, text }) => (
          <li key={name}>
            <button type="button" onClick={() => onChoice(text)}>
              <b>{lines.join("\n")}</b>
              <small>{`${t(alphabet)} (${name})`}</small>
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
