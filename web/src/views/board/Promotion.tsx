import * as say from "#catalogue";
import { picture } from "../../art/pictures";
import { t } from "../../text/language";
import { kindName } from "../../text/men";
import { Button } from "../common/Button";
import { Dialog } from "../common/Dialog";

interface Props {
  moves: string[];
  seat: number;
  /** With nothing if the player thinks better of it. */
  onChoice: (move?: string) => void;
}

export function Promotion({ moves, seat, onChoice }: Props) {
  return (
    <Dialog title={t(say.kPromoteTo)} onClose={() => onChoice()}>
      <div class="promotions">
        {moves.map((move) => (
          <Button key={move} onClick={() => onChoice(move)}>
            <img src={picture((seat === 0 ? "w" : "b") + move.slice(4))} alt="" />
            {kindName(move.slice(4))}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
