import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { saveFile } from "../../state/files";
import { repertoires } from "../../state/repertoires";
import type { Shelf } from "../../state/shelf";
import { t, whenOf } from "../../text/language";
import { sideName } from "../../text/men";
import { Button } from "../common/Button";
import { Choices } from "../common/Choices";
import { Deleted } from "../common/Deleted";
import { TextLoader } from "../common/TextLoader";

const SIZES = [10, 30, 100, 300];

const draft = { text: "" };

export function Repertoires({ shelf }: { shelf: Shelf }) {
  const all = repertoires();
  if (all.length === 0 && !shelf.deleted) return null;
  return (
    <section class="card">
      <h2>{t(say.kYourRepertoires)}</h2>
      <ol class="entries kept-sets">
        {all.map((each) => (
          <li key={each.id}>
            <button
              type="button"
              aria-current={each.id === shelf.chosen?.repertoire.id}
              onClick={() => shelf.choose(each)}
            >
              <b>{each.name}</b>
              <small>{`${sideName(each.seat, "")} · ${whenOf(each.time)}`}</small>
            </button>
            <Button
              icon="save"
              label={t(say.kSavePgn)}
              onClick={() => saveFile("repertoire.pgn", "application/x-chess-pgn", each.text)}
            />
            <Button icon="bin" label={t(say.kDelete)} onClick={() => shelf.remove(each)} />
          </li>
        ))}
      </ol>
      {shelf.deleted && <Deleted onUndo={() => shelf.bringBack()} />}
    </section>
  );
}

function Ours({ shelf, seat }: { shelf: Shelf; seat: number }) {
  const [lines, setLines] = useState(30);
  const [opening, setOpening] = useState("");
  return (
    <>
      <h3>{t(say.kOurRepertoire)}</h3>
      <Choices
        label={t(say.kMostLinesChoice)}
        options={SIZES.map((size) => [size, `${size}`])}
        value={lines}
        onChange={setLines}
      />
      <label class="field">
        {t(say.kAfterTheseMoves)}
        <input
          value={opening}
          placeholder="1. e3 b5"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => setOpening(event.currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <Button colour="leaf" onClick={() => shelf.addOurs(seat, lines, opening)}>
          {t(say.kMakeRepertoire)}
        </Button>
      </div>
    </>
  );
}

export function AddRepertoire({ shelf }: { shelf: Shelf }) {
  const [seat, setSeat] = useState(shelf.chosen?.repertoire.seat ?? 0);
  return (
    <section class="card load">
      <h2>{t(say.kAddRepertoire)}</h2>
      <Choices
        label={t(say.kYouPlay)}
        options={[0, 1].map((each) => [each, sideName(each, "")])}
        value={seat}
        onChange={setSeat}
      />
      <Ours shelf={shelf} seat={seat} />
      <h3>{t(say.kOwnRepertoire)}</h3>
      <TextLoader
        label={t(say.kRepertoireText)}
        draft={draft}
        loading={shelf.loading}
        onText={(text) => shelf.add(text, seat)}
        onProblem={shelf.refuseLoading}
      />
    </section>
  );
}
