// Whether the user's work is safe, and the backup.
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import * as say from "#catalogue";
import { saveFile } from "../state/files";
import { askForPromise, isAtRisk } from "../state/work";
import { backupText, restore } from "../storage/backup";
import { database } from "../storage/database";
import { reasonOf, t } from "../text/language";
import { Button } from "./common/Button";
import { FileButton } from "./common/FileButton";

/** Draws the component again after each attempt to save, and gives how to do so at other times. */
export function useDatabase(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => database.watch(redraw), []);
  return redraw;
}

async function saveBackup(): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  saveFile(`misere-backup-${day}.json`, "application/json", await backupText());
}

/** Stays at the top of the screen until the browser has taken everything. */
export function UnsavedWarning() {
  useDatabase();
  if (!database.trouble) return null;
  return (
    <div class="unsaved refusal" role="alert">
      <span>{t(database.trouble === "full" ? say.kStorageIsFull : say.kNotStored)}</span>
      <Button icon="save" label={t(say.kSaveBackup)} onClick={saveBackup} />
    </div>
  );
}

function useRisk(): boolean {
  const redraw = useDatabase();
  const risk = isAtRisk();
  useEffect(() => {
    if (risk) void askForPromise().then(redraw);
  }, [risk]);
  return risk;
}

/** Is only there when the work is at risk. */
export function BackupOffer() {
  if (!useRisk()) return null;
  return (
    <section class="card backup offer">
      <p>{t(say.kMayBeErased)}</p>
      <Button icon="save" onClick={saveBackup}>
        {t(say.kSaveBackup)}
      </Button>
    </section>
  );
}

export function Backup() {
  const risk = useRisk();
  const [outcome, setOutcome] = useState({ text: "", tone: "" });
  const take = (file: File) =>
    restore(file).then(
      ({ added, unreadable }) => {
        const loss = unreadable > 0 ? ` ${t(say.kUnreadableItems, unreadable)}` : "";
        setOutcome({ text: t(say.kRestored, added) + loss, tone: "" });
      },
      (problem) => setOutcome({ text: t(say.kNotRestored, reasonOf(problem)), tone: "refusal" }),
    );
  return (
    <section class="card backup">
      <h2>{t(say.kBackupHeading)}</h2>
      <p class="aside">{t(say.kBackupLine)}</p>
      {risk && <p>{t(say.kMayBeErased)}</p>}
      <div class="buttons">
        <Button icon="save" onClick={saveBackup}>
          {t(say.kSaveBackup)}
        </Button>
        <FileButton onFile={take}>{t(say.kRestoreBackup)}</FileButton>
      </div>
      <p role="alert" class={outcome.tone}>
        {outcome.text}
      </p>
    </section>
  );
}
