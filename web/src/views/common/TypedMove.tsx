import { useState } from "preact/hooks";
import * as say from "#catalogue";
import type { View } from "../../engine/questions";
import { capitalised, t } from "../../text/language";
import { Button } from "./Button";

export function TypedMove({ view, onMove }: { view: View; onMove: (text: string) => void }) {
  const [text, setText] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onMove(text);
    setText("");
  };
  return (
    <form class="typed-move" onSubmit={submit}>
      <label class="field">
        {capitalised(
          view.kind === "nim"
            ? view.howToType
            : t(view.game.name === "rabbit" ? say.kTypeARabbitMove : say.kTypeABoardMove),
        )}
        <input
          value={text}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button>{t(say.kMoveButton)}</Button>
    </form>
  );
}
