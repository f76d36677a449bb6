import type { ComponentChildren } from "preact";

// Lines on a square of 24.
const ICONS = {
  back: "M15 5l-7 7l7 7",
  forward: "M9 5l7 7l-7 7",
  first: "M18 5l-7 7l7 7M6 5v14",
  last: "M6 5l7 7l-7 7M18 5v14",
  flip: "M8 20V5M4 8l4-4l4 4M16 4v15M12 16l4 4l4-4",
  hint: "M9 17q0-2-2-4a6 6 0 1 1 10 0q-2 2-2 4zM10 21h4",
  undo: "M4 9h10a5.5 5.5 0 0 1 0 11h-4M8 4L3 9l5 5",
  again: "M20 13a8 8 0 1 1-3-7.5L20 8M20 3v5h-5",
  why: "M7 8a5 5 0 1 1 7 4.5q-2 1-2 3.5M12 21v.01",
  share: "M12 15V3M8 7l4-4l4 4M5 12v8h14v-8",
  search: "M15 15l6 6M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  play: "M7 4l13 8l-13 8z",
  up: "M12 20V5M6 11l6-6l6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  clock: "M12 7v5l3 3M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
  star: "M12 3l2.7 6l6.3.6l-4.8 4.3l1.4 6.4L12 17l-5.6 3.3l1.4-6.4L3 9.6l6.3-.6z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  save: "M12 3v12M8 11l4 4l4-4M5 16v4h14v-4",
  pen: "M4 20l1-5L16 4l4 4L9 19z",
  close: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface Props {
  icon?: IconName;
  /** For a button that shows only its icon. */
  label?: string;
  colour?: "sun" | "sky" | "leaf" | "plum";
  pressed?: boolean;
  /** Unlike a disabled button, it keeps the keyboard's focus. */
  idle?: boolean;
  /** Without this it submits its form. */
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button({ icon, label, colour, pressed, idle, onClick, children }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${colour ?? ""}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={() => idle || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function ScreenLink({
  screen,
  icon,
  children,
}: {
  screen: string;
  icon: IconName;
  children: ComponentChildren;
}) {
  return (
    <a class="button" href={`#${screen}`}>
      <Icon name={icon} />
      {children}
    </a>
  );
}
