import * as say from "#catalogue";
import type { Explanation } from "../../engine/questions";
import { t } from "../../text/language";

export function Dots({ count }: { count: number }) {
  return Array.from({ length: count }, (_, dot) => <i key={dot} />);
}

interface Props {
  why: Explanation;
  rowName: (row: number) => string;
}

export function BinaryColumns({ why, rowName }: Props) {
  const hasValues = why.rows.some((row) => row.size !== row.value);
  return (
    <table class="columns">
      <caption>{t(say.kBinaryColumns)}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">{t(say.kSizeColumn)}</th>
          {hasValues && <th scope="col">{t(say.kValueColumn)}</th>}
          {why.columns.map(({ size }) => (
            <th key={size} scope="col">
              {size}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {why.rows.map(({ size, value, cells }, row) => (
          <tr key={row}>
            <th scope="row">{rowName(row)}</th>
            <td>{size}</td>
            {hasValues && <td>{value}</td>}
            {cells.map((pair, column) => (
              <td key={column} class={pair === null ? "bit" : pair === 0 ? "bit alone" : "bit set"}>
                {pair === null ? 0 : 1}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t(say.kNimSumColumn)}</th>
          {hasValues && <td />}
          <td>{why.sum}</td>
          {why.columns.map(({ size, odd }) => (
            <td key={size} class={odd ? "bit alone" : "bit"}>
              {odd ? 1 : 0}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Group({ size, pair }: { size: number; pair: number }) {
  return (
    <span
      role="img"
      class={pair === 0 ? "group alone" : `group colour${(pair - 1) % 5}`}
      style={{ "--across": 2 ** Math.ceil(Math.log2(size) / 2) }}
      data-pair={pair === 0 ? "!" : pair}
      aria-label={pair === 0 ? t(say.kGroupAlone, size) : t(say.kGroupInPair, size, pair)}
    >
      <Dots count={size} />
    </span>
  );
}

export function PairedGroups({ why, rowName }: Props) {
  return (
    <table class="groups">
      <caption>{t(say.kPairedGroups)}</caption>
      <tbody>
        {why.rows.map(({ cells }, row) => (
          <tr key={row}>
            <th scope="row">{rowName(row)}</th>
            {why.columns.map(({ size }, column) => {
              const pair = cells[column] ?? null;
              return <td key={size}>{pair !== null && <Group size={size} pair={pair} />}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
