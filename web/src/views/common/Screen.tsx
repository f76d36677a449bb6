import type { ComponentChildren } from "preact";

interface Props {
  kind: string;
  phase?: string;
  /** The position, and what belongs right beside it. */
  stage: ComponentChildren;
  /** What the computer says, and the main buttons. These share a phone's screen with the stage. */
  desk: ComponentChildren;
  /** The rest, which is scrolled to. */
  children: ComponentChildren;
}

export function Screen({ kind, phase, stage, desk, children }: Props) {
  return (
    <div class={`screen ${kind}`} data-phase={phase}>
      <div class="front">
        <div class="stage">{stage}</div>
        <div class="desk">{desk}</div>
      </div>
      <div class="side">{children}</div>
    </div>
  );
}
