import * as say from "#catalogue";
import { picture } from "../../art/pictures";
import type { View } from "../../engine/questions";
import type { Table } from "../../state/table";
import { t } from "../../text/language";
import { sideName, sidePicture } from "../../text/men";
import { seatName } from "./names";

export function Seats({ table, view }: { table: Table; view: View }) {
  const { name, isNim } = table.topic;
  const active = view.ending ? view.ending.winner : view.turn;
  const own = table.ownSeat;
  const portrait = (seat: number) =>
    isNim ? ((own ?? seat) === seat ? "child" : "robot") : sidePicture(seat, name);
  const showsSide = !isNim && own !== undefined;
  return (
    <ul class="seats">
      {Array.from({ length: view.seats }, (_, seat) => (
        <li key={seat} class={`colour${(seat * 3) % 5}`} aria-current={seat === active}>
          <img src={picture(portrait(seat))} alt={showsSide ? sideName(seat, name) : ""} />
          {seatName(table, seat)}
          {view.kind === "nim" && name === "candy" && (
            <b role="img" aria-label={t(say.kCandies, view.taken[seat] ?? 0)}>
              {view.taken[seat]}
            </b>
          )}
        </li>
      ))}
    </ul>
  );
}
