import drawings from "../../../engine/notation/men.svg";
import { FIGURES } from "./figures";

const INK = "#33284d";
const WHITE = { body: "#fffaf0", edge: INK, marks: INK };
const BLACK = { body: "#54447f", edge: "#1d1630", marks: "#fffaf0" };

function image(shapes: string, { body, edge, marks } = WHITE): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><style>
    .mark{fill:${marks};stroke:none}.trim{fill:#ffc53d}.line{fill:none;stroke:${marks};stroke-width:2.8}
    </style><g fill="${body}" stroke="${edge}" stroke-width="4" stroke-linejoin="round"
    stroke-linecap="round">${shapes}</g></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const MEN = new DOMParser().parseFromString(drawings, "image/svg+xml");
const man = (name: string) => MEN.getElementById(name)?.innerHTML ?? "";

const PICTURES = new Map([
  ...Object.entries(FIGURES).map(([name, shapes]) => [name, image(shapes)] as const),
  ...["rabbit", "hound"].map((name) => [name, image(man(name))] as const),
  ...[..."pnbrqk"].flatMap((letter) => [
    [`w${letter}`, image(man(letter))] as const,
    [`b${letter}`, image(man(letter), BLACK)] as const,
  ]),
]);

/** A figure by its name, or a chessman as "wp" or "bk". */
export function picture(name: string): string {
  return PICTURES.get(name) ?? "";
}

/** The board library knows the animals by these letters. */
export const ANIMAL_LETTERS = { a: "rabbit", h: "hound" };
const PARTS: Record<string, string> = { rabbit: "wa", hound: "bh" };

/** Gives the pictures to the style sheets as variables, and to the board as its men. */
export function drawMen(): void {
  const rules = [...PICTURES].map(
    ([name, url]) => `:root{--${name}:url("${url}")}
      g-chess-board::part(piece-${PARTS[name] ?? name}){background-image:var(--${name})}`,
  );
  document.head.appendChild(document.createElement("style")).textContent = rules.join("");
}
