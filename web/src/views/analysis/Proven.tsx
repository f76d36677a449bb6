import * as say from "#catalogue";
import { t } from "../../text/language";

const WORDS = { win: say.kTableWin, loss: say.kTableLoss, draw: say.kTableDraw };

/** A result that is certain, for the side that makes the move. No score looks like it. */
export function Proven({ result }: { result: keyof typeof WORDS }) {
  return <b class={`proven ${result}`}>{t(WORDS[result])}</b>;
}
