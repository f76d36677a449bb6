import { useState } from "preact/hooks";
import * as say from "#catalogue";
import type { View } from "../../engine/questions";
import type { Table } from "../../state/table";
import { gameWith, ruleValue } from "../../state/topics";
import { reasonOf, t } from "../../text/language";
import { sideName } from "../../text/men";
import { Button } from "../common/Button";
import { Choices } from "../common/Choices";
import { RuleFields } from "../common/RuleFields";
import { LEVELS } from "./names";

export function Players({ table, view }: { table: Table; view: View }) {
  const { opponent, seat, level } = table.saved;
  const seatLabel = (each: number) => {
    if (!table.topic.isNim) return sideName(each, table.topic.name);
    return view.seats > 2 ? t(say.kPlayer, each + 1) : t(each === 0 ? say.kFirst : say.kSecond);
  };
  return (
    <section class="card">
      <h2>{t(say.kPlayersHeading)}</h2>
      <Choices
        label={t(say.kOpponent)}
        options={[
          ["computer", t(say.kComputer)],
          ["friend", t(say.kFriend)],
        ]}
        value={opponent}
        onChange={(chosen) => table.arrange({ opponent: chosen })}
      />
      {opponent === "computer" && (
        <>
          <Choices
            label={t(say.kYouPlay)}
            options={Array.from({ length: view.seats }, (_, each) => [each, seatLabel(each)])}
            value={seat}
            onChange={(chosen) => table.arrange({ seat: chosen })}
          />
          <Choices
            label={t(say.kLevel)}
            options={LEVELS.map((name, index) => [index + 1, t(name)])}
            value={level}
            onChange={(chosen) => table.arrange({ level: chosen })}
          />
        </>
      )}
    </section>
  );
}

export function HouseRules({ table }: { table: Table }) {
  const { topic, saved } = table;
  const [edits, setEdits] = useState<Record<string, string>>({});
  const [problem, setProblem] = useState("");
  const inForce = topic.rules.map((rule) => [rule.key, ruleValue(saved.game, rule)] as const);
  const values = { ...Object.fromEntries(inForce), ...edits };
  const submit = async (event: Event) => {
    event.preventDefault();
    try {
      await table.start(gameWith(topic, values));
      setEdits({});
      setProblem("");
      scrollTo({ top: 0 });
    } catch (refusal) {
      setProblem(t(say.kNotAllowed, reasonOf(refusal)));
    }
  };
  return (
    <details class="card">
      <summary>{t(say.kHouseRules)}</summary>
      <form onSubmit={submit}>
        <RuleFields rules={topic.rules} values={values} onChange={setEdits} />
        <p class="refusal" role="alert">
          {problem}
        </p>
        <Button colour="leaf">{t(say.kStartWithThese)}</Button>
      </form>
    </details>
  );
}
