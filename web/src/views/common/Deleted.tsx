import * as say from "#catalogue";
import { t } from "../../text/language";
import { Button } from "./Button";

export function Deleted({ onUndo }: { onUndo: () => void }) {
  return (
    <div class="buttons deleted" role="status">
      <p>{t(say.kDeleted)}</p>
      <Button icon="undo" colour="sky" onClick={onUndo}>
        {t(say.kUndoButton)}
      </Button>
    </div>
  );
}
