import * as say from "#catalogue";
import type { Table } from "../../state/table";
import { BY_LINK, BY_PERSON } from "../../storage/formats";
import { t } from "../../text/language";
import { sideName } from "../../text/men";

const plainName = ({ topic }: Table, seat: number) =>
  topic.isNim ? t(say.kPlayer, seat + 1) : sideName(seat, topic.name);

export function seatName(table: Table, seat: number): string {
  const own = table.ownSeat;
  if (own === undefined) return plainName(table, seat);
  if (seat === own) return t(say.kYou);
  return table.view?.seats === 2 ? t(say.kComputer) : t(say.kNumberedComputer, seat + 1);
}

/** The computer is named only for the moves that it has made. */
export function moverName(table: Table, ply: number): string {
  const seat = table.view?.log[ply]?.seat ?? 0;
  const mover = table.saved.movers[ply] ?? BY_LINK;
  const isAsSeated = mover !== BY_LINK && (mover === BY_PERSON) === (seat === table.ownSeat);
  return isAsSeated ? seatName(table, seat) : plainName(table, seat);
}

export const LEVELS = [say.kBeginner, say.kEasy, say.kMedium, say.kStrong, say.kChampion];
