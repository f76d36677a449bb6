import { useLayoutEffect } from "preact/hooks";
import * as say from "#catalogue";
import { t } from "../../text/language";
import { useMeasure } from "../common/scrolling";

/** A4 without its margins, and the shadow around it on a screen. */
const SHEET_PIXELS = 730;

/** A shadow tree keeps the sheet's style apart. */
function fill(host: HTMLElement, sheet: string): void {
  (host.shadowRoot ?? host.attachShadow({ mode: "open" })).innerHTML = sheet;
}

/** Shows a worksheet, and has it printed instead of the page. */
export function Sheet({ sheet }: { sheet: string }) {
  const preview = useMeasure<HTMLElement>((box) =>
    box.style.setProperty("--zoom", `${box.clientWidth / SHEET_PIXELS}`),
  );
  useLayoutEffect(() => {
    const printout = Object.assign(document.createElement("div"), { id: "printout" });
    for (const host of [printout, preview.current?.querySelector("div")])
      if (host) fill(host, sheet);
    document.body.append(printout);
    return () => printout.remove();
  }, [sheet]);
  return (
    <section ref={preview} class="preview" aria-label={t(say.kPreview)}>
      <div />
    </section>
  );
}
