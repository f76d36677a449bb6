// A button that has just appeared under the finger, or changed its meaning there, takes no tap.

const CONTROLS = "button, a, summary, input[type=radio]";
const MOMENT_MILLISECONDS = 500;
/** The computer's answer may bring a button this long after a tap. */
const WATCHING_MILLISECONDS = 4000;
/** How far apart two taps of one finger on one place may land. */
const FINGER_PIXELS = 24;
/** A pressed button sinks a little. */
const SINKING_PIXELS = 6;

interface Point {
  x: number;
  y: number;
}

interface Sighting {
  control: Element;
  label: string;
  box: DOMRect;
}

/** Where and when a finger came down, and the controls that were around it. */
interface Touch extends Point {
  time: number;
  around: Sighting[];
}

const labelOf = (control: Element) =>
  `${control.getAttribute("aria-label")} ${control.textContent}`;

function sightingAt({ x, y }: Point): Sighting[] {
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
  return control
    ? [{ control, label: labelOf(control), box: control.getBoundingClientRect() }]
    : [];
}

function touchOf({ x, y, timeStamp }: PointerEvent): Touch {
  const steps = [0, -FINGER_PIXELS / 2, FINGER_PIXELS / 2, -FINGER_PIXELS, FINGER_PIXELS];
  const points = steps.flatMap((right) => steps.map((down) => ({ x: x + right, y: y + down })));
  return { x, y, time: timeStamp, around: points.flatMap(sightingAt) };
}

/** Whether the control was at that point already, and said the same. */
function wasThere({ around }: Touch, control: Element, { x, y }: Point): boolean {
  const isInside = ({ left, right, top, bottom }: DOMRect) =>
    Math.max(left - x, x - right, top - y, y - bottom) <= SINKING_PIXELS;
  return around.some(
    (seen) => seen.control === control && seen.label === labelOf(control) && isInside(seen.box),
  );
}

const isNear = (first: Point, second: Point) =>
  Math.hypot(first.x - second.x, first.y - second.y) <= FINGER_PIXELS;

export function guardTaps(): void {
  /** The last touch that was not refused, and the one that is ending in a click. */
  let earlier: Touch | undefined;
  let latest: Touch | undefined;
  let under: Sighting | undefined;
  let appearedAt = -Infinity;
  let isTooSoon = false;

  const look = () => {
    if (!latest || performance.now() - latest.time > WATCHING_MILLISECONDS) return;
    const [now] = sightingAt(latest);
    if (now && (now.control !== under?.control || now.label !== under.label))
      appearedAt = performance.now();
    under = now;
  };
  const press = (event: PointerEvent) => {
    earlier = latest;
    latest = touchOf(event);
    isTooSoon = latest.time - Math.max(earlier?.time ?? 0, appearedAt) < MOMENT_MILLISECONDS;
    [under] = sightingAt(latest);
  };
  const click = (event: MouseEvent) => {
    const control = (event.target as Element).closest(CONTROLS);
    // The keyboard's clicks have no count.
    if (!control || !latest || event.detail === 0) return;
    // A tap that has moved a man can end on what that move has brought up.
    const isStray = !latest.around.some((seen) => seen.control === control);
    const isSecond =
      earlier && isTooSoon && isNear(earlier, latest) && !wasThere(earlier, control, latest);
    if (!isSecond && !(isStray && isNear(latest, event))) return;
    event.preventDefault();
    event.stopPropagation();
    if (isSecond) latest = earlier;
  };
  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  addEventListener("pointerdown", press, true);
  addEventListener("click", click, true);
}
