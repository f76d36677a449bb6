import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { type Ambiguity, textOf } from "../../state/encodings";
import { bytesOf, checkSize } from "../../state/files";
import { linkIn, openLink } from "../../state/link";
import type { Study } from "../../state/study";
import { gameWith, topicOf, VARIANTS } from "../../state/topics";
import { t } from "../../text/language";
import { Button } from "../common/Button";
import { FileButton } from "../common/FileButton";
import { RuleFields } from "../common/RuleFields";
import { Encoding } from "./Encoding";

const MOST_WARNINGS = 5;

/** What has been pasted outlasts a change of language or screen. */
let draft = "";

function Outcome({ study }: { study: Study }) {
  const { loading } = study;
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

export function Load({ study, onLink }: { study: Study; onLink: (screen: string) => void }) {
  const { game } = study.saved.record;
  const [ambiguity, setAmbiguity] = useState<Ambiguity>();
  const [edits, setEdits] = useState<Record<string, string>>();
  const values: Record<string, string> = edits ?? { ...game.switches, name: game.name };
  const name = values.name ?? game.name;
  const topic = topicOf({ ...game, name });
  const rules = { ...gameWith(topic, values), name };

  const load = async (text: string) => {
    try {
      checkSize(text.length);
      const link = linkIn(text);
      if (link) onLink(await openLink(link));
      else study.load(text, rules);
    } catch (problem) {
      study.refuseLoading(problem);
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void load(draft);
  };
  const open = (file: File) =>
    bytesOf(file)
      .then(textOf)
      .then(
        (text) => (typeof text === "string" ? load(text) : setAmbiguity(text)),
        study.refuseLoading,
      );
  const decide = (text?: string) => {
    setAmbiguity(undefined);
    if (text !== undefined) void load(text);
  };
  return (
    <form class="card load" onSubmit={submit}>
      <h2>{t(say.kLoadHeading)}</h2>
      <label class="field">
        {t(say.kPasteHere)}
        <textarea
          value={draft}
          onInput={(event) => {
            draft = event.currentTarget.value;
          }}
          rows={3}
          spellcheck={false}
          autocapitalize="off"
        />
      </label>
      <div class="buttons">
        <Button colour="leaf">{t(say.kLoadButton)}</Button>
        <FileButton onFile={open}>{t(say.kOpenFile)}</FileButton>
        <Button onClick={() => study.startAfresh(rules)}>{t(say.kStartPosition)}</Button>
      </div>
      {ambiguity && <Encoding ambiguity={ambiguity} onChoice={decide} />}
      <Outcome study={study} />
      <details>
        <summary>{t(say.kVariantRule)}</summary>
        <RuleFields
          rules={[
            {
              key: "name",
              label: say.kWhichGame,
              help: say.kRulesForText,
              usual: game.name,
              choices: VARIANTS,
            },
            ...topic.rules.filter(({ key }) => key !== "name" && key !== "men"),
          ]}
          values={values}
          onChange={setEdits}
        />
      </details>
    </form>
  );
}
