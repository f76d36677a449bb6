import { useState } from "preact/hooks";
import * as say from "#catalogue";
import { bytesOf, PROOF_MEGABYTES } from "../../state/files";
import { linkIn, openLink } from "../../state/link";
import type { Study } from "../../state/study";
import { gameWith, topicOf, VARIANTS } from "../../state/topics";
import { t } from "../../text/language";
import { Button } from "../common/Button";
import { RuleFields } from "../common/RuleFields";
import { TextLoader } from "../common/TextLoader";

const draft = { text: "" };

export function Load({ study, onLink }: { study: Study; onLink: (screen: string) => void }) {
  const { game } = study.saved.record;
  const [edits, setEdits] = useState<Record<string, string>>();
  const values: Record<string, string> = edits ?? { ...game.switches, name: game.name };
  const name = values.name ?? game.name;
  const topic = topicOf({ ...game, name });
  const rules = { ...gameWith(topic, values), name };

  const load = async (text: string) => {
    const link = linkIn(text);
    if (link) onLink(await openLink(link));
    else study.load(text, rules);
  };
  return (
    <section class="card load">
      <h2>{t(say.kLoadHeading)}</h2>
      <TextLoader
        label={t(say.kPasteHere)}
        draft={draft}
        loading={study.loading}
        onText={load}
        onStoredFile={async (file) => study.browse(await bytesOf(file, PROOF_MEGABYTES), file.name)}
        onProblem={study.refuseLoading}
      >
        <Button onClick={() => study.startAfresh(rules)}>{t(say.kStartPosition)}</Button>
      </TextLoader>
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
    </section>
  );
}
