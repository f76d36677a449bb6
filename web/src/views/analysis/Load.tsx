import { useRef, useState } from "preact/hooks";
import * as say from "#catalogue";
import { checkSize, textOf } from "../../state/files";
import { linkIn, openLink } from "../../state/link";
import type { Study } from "../../state/study";
import { gameWith, topicOf, VARIANTS } from "../../state/topics";
import { t } from "../../text/language";
import { Button } from "../common/Button";
import { RuleFields } from "../common/RuleFields";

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

  const chooser = useRef<HTMLInputElement>(null);
  const [edits, setEdits] = useState<Record<string, string>>();
  const values: Record<string, string> = edits ?? { ...game.switches, name: game.name };
  const name = values.name ?? game.name;
  const topic = topicOf({ ...game, name });
  const rules = { ...gameWith(topic, values), name };

  const load = async (read: () => Promise<string> | string) => {
    try {
      const text = await read();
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
    void load(() => draft);
  };
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) void load(() => textOf(file));
    input.value = "";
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
        <Button onClick={() => chooser.current?.click()}>{t(say.kOpenFile)}</Button>
        <Button onClick={() => study.startAfresh(rules)}>{t(say.kStartPosition)}</Button>
      </div>
      <input ref={chooser} type="file" hidden onChange={(event) => open(event.currentTarget)} />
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
