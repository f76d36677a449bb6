import { useLayoutEffect } from "preact/hooks";
import { useModel } from "../../state/model";
import { Shelf } from "../../state/shelf";
import { DrillScreen } from "./DrillScreen";
import { AddRepertoire, Repertoires } from "./Repertoires";

export function Openings({ goTo }: { goTo: (screen: string) => void }) {
  const shelf = useModel(() => new Shelf());
  const { chosen, openings, loading } = shelf;
  // Warnings are read where they stand.
  const hasWarnings = !!loading?.warnings.length;
  useLayoutEffect(() => {
    if (hasWarnings) document.querySelector(".load [role=alert]")?.scrollIntoView({ block: "end" });
    else scrollTo({ top: 0 });
  }, [openings]);
  const cards = (
    <>
      <Repertoires shelf={shelf} />
      <AddRepertoire shelf={shelf} />
    </>
  );
  if (!chosen) return <div class="screen openings">{cards}</div>;
  return (
    <DrillScreen key={openings} {...chosen} goTo={goTo}>
      {cards}
    </DrillScreen>
  );
}
