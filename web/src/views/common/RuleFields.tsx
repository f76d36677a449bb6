import type { HouseRule } from "../../state/lessons";
import { t } from "../../text/language";
import { Choices } from "./Choices";

interface Props {
  rules: HouseRule[];
  values: Record<string, string>;
  onChange: (values: Record<string, string>) => void;
}

export function RuleFields({ rules, values, onChange }: Props) {
  return rules.map(({ key, label, usual, choices }) => {
    const value = values[key] ?? usual;
    const set = (chosen: string) => onChange({ ...values, [key]: chosen });
    const options = choices?.map(([each, name]): [string, string] => [each, name ? t(name) : each]);
    return options ? (
      <Choices key={key} label={t(label)} options={options} value={value} onChange={set} />
    ) : (
      <label key={key} class="field">
        {t(label)}
        <input value={value} onInput={(event) => set(event.currentTarget.value)} />
      </label>
    );
  });
}
