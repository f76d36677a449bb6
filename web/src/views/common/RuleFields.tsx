import type { HouseRule } from "../../state/topics";
import { t } from "../../text/language";
import { Choices } from "./Choices";

interface Props {
  rules: HouseRule[];
  values: Record<string, string>;
  onChange: (values: Record<string, string>) => void;
}

export function RuleFields({ rules, values, onChange }: Props) {
  return rules.map(({ key, label, help, usual, choices }) => {
    const value = values[key] ?? usual;
    const set = (chosen: string) => onChange({ ...values, [key]: chosen });
    const options = choices?.map(([each, name]): [string, string] => [each, name ? t(name) : each]);
    return (
      <div key={key} class="house-rule">
        {options ? (
          <Choices label={t(label)} options={options} value={value} onChange={set} />
        ) : (
          <label class="field">
            {t(label)}
            <input
              value={value}
              placeholder={usual}
              onInput={(event) => set(event.currentTarget.value)}
            />
          </label>
        )}
        <p class="aside">{t(help)}</p>
      </div>
    );
  });
}
