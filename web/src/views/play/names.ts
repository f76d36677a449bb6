import * as say from "#catalogue";
import type { Table } from "../../state/table";
import { t } from "../../text/language";
import { sideName } from "../../text/men";

export function seatName(table: Table, seat: number): string {
  const own = table.ownSeat;
  if (own === undefined) {
    return table.topic.isNim ? t(say.kPlayer, seat + 1) : sideName(seat, table.topic.name);
  }
  if (seat === own) return t(say.kYou);
  return table.view?.seats === 2 ? t(say.kComputer) : t(say.kNumberedComputer, seat + 1);
}

export const LEVELS = [say.kBeginner, say.kEasy, say.kMedium, say.kStrong, say.kChampion];
