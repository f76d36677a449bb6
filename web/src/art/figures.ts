// Everything that isn't a man on a board, on a square of 100.

/** Two eyes and a smile around a point. */
const face = (x: number, y: number, spread: number) =>
  `<g class="mark"><circle cx="${x - spread}" cy="${y}" r="2.7"/>
    <circle cx="${x + spread}" cy="${y}" r="2.7"/></g><path class="line" d="M${x - 4} ${y + 6}q4 4 8 0"/>`;

const cheeks = (y: number, spread: number) => `<g fill="#ffb3c1" stroke="none">
  <circle cx="${50 - spread}" cy="${y}" r="5.5"/><circle cx="${50 + spread}" cy="${y}" r="5.5"/></g>`;

export const FIGURES = {
  carrot: `<path d="M62 34Q56 10 68 8q6 6 3 18q12-8 19 0q-2 12-22 12z" fill="#56b35c"/>
    <path d="M14 88q12-42 32-56q12-6 22 4t4 20Q56 76 14 88z" fill="#ff9138"/><path class="line" d="M38 50l8 7M44 72l-6-6"/>`,
  candy: `<path d="M26 50L5 32q5 18 0 36zM74 50l21-18q-5 18 0 36z" fill="#ffd24d"/>
    <circle cx="50" cy="50" r="28" fill="#f2668b"/>
    <path d="M36 38q14-10 25 1t-3 22q-12 5-15-6q0-8 8-7" fill="none" stroke="#fff" stroke-width="5"/>`,
  robot: `<path d="M50 28V14"/><circle cx="50" cy="11" r="6" fill="#f2668b"/>
    <rect x="7" y="46" width="86" height="20" rx="7" fill="#ffd24d"/>
    <rect x="16" y="26" width="68" height="60" rx="18" fill="#8fd3f4"/>
    <rect x="27" y="39" width="46" height="34" rx="12" fill="#fff" stroke-width="3"/>${face(50, 52, 11)}`,
  child: `<circle cx="50" cy="54" r="36" fill="#ffd24d"/><path d="M50 18q-8-8 0-13M50 18q4-10 13-9" fill="none"/>
    ${cheeks(63, 22)}<g class="mark"><circle cx="38" cy="50" r="4"/><circle cx="62" cy="50" r="4"/></g>
    <path class="line" d="M39 65q11 12 22 0"/>`,
  cup: `<path d="M28 22H11q0 26 22 28M72 22h17q0 26-22 28" fill="none"/>
    <g fill="#ffd24d"><path d="M44 60h12v20H44z"/><path d="M26 11h48v26q0 28-24 28T26 37z"/></g>
    <rect x="29" y="78" width="42" height="13" rx="5" fill="#e0a15e"/>${face(50, 33, 9)}`,
};
