// Dragging counters away, and walking over them with the arrow keys.

const DRAG_STARTS_PIXELS = 10;
const TAKEN_PIXELS = 70;

interface Drag {
  /** False if the counter can't be lifted. */
  lift(): boolean;
  drop(): void;
}

/** The picked counters follow the pointer, through two variables on `table`. */
export function followPointer(start: PointerEvent, table: HTMLElement, drag: Drag): void {
  // A finger that moves is scrolling the page.
  if (start.button !== 0 || start.pointerType === "touch") return;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let isLifted = false;
  const distance = ({ clientX, clientY }: PointerEvent) =>
    Math.hypot(clientX - start.clientX, clientY - start.clientY);
  const end = () => {
    listening.abort();
    for (const name of ["--drag", "--settling"]) table.style.removeProperty(name);
  };
  const move = (event: PointerEvent) => {
    if (!isLifted && distance(event) < DRAG_STARTS_PIXELS) return;
    if (!isLifted && !drag.lift()) return end();
    isLifted = true;
    table.style.setProperty(
      "--drag",
      `${event.clientX - start.clientX}px ${event.clientY - start.clientY}px`,
    );
    table.style.setProperty("--settling", "0s");
  };
  const release = (event: PointerEvent) => {
    end();
    if (!isLifted) return;
    // The click that may follow would put the counter back.
    const swallow = (click: Event) => click.stopPropagation();
    table.addEventListener("click", swallow, true);
    setTimeout(() => table.removeEventListener("click", swallow, true));
    if (distance(event) >= TAKEN_PIXELS) drag.drop();
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", end, options);
}

function nearestInDirection(counters: HTMLElement[], here: HTMLElement, downwards: number) {
  const origin = here.getBoundingClientRect();
  return counters
    .map((counter) => ({ counter, box: counter.getBoundingClientRect() }))
    .filter(({ box }) => (box.y - origin.y) * downwards > origin.height / 2)
    .map(({ counter, box }) => ({ counter, way: Math.hypot(box.x - origin.x, box.y - origin.y) }))
    .sort((first, second) => first.way - second.way)[0]?.counter;
}

export function walk(event: KeyboardEvent, table: HTMLElement): void {
  const counters = [...table.querySelectorAll<HTMLElement>("button.counter")];
  const here = event.target as HTMLElement;
  const at = counters.indexOf(here);
  const next = {
    ArrowLeft: counters.at(at - 1),
    ArrowRight: counters[(at + 1) % counters.length],
    ArrowUp: nearestInDirection(counters, here, -1) ?? here,
    ArrowDown: nearestInDirection(counters, here, 1) ?? here,
    Home: counters[0],
    End: counters.at(-1),
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
