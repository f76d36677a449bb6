// The chessmen, on a square of 100. Shapes take the side's colours from the group around them.

const BASE = '<rect x="22" y="78" width="56" height="13" rx="6.5"/>';

/** Two eyes and a smile around a point. */
export function face(x: number, y: number, spread = 7): string {
  return `<g class="mark"><circle cx="${x - spread}" cy="${y}" r="2.7"/>
    <circle cx="${x + spread}" cy="${y}" r="2.7"/></g>
    <path class="line" d="M${x - 4} ${y + 6}q4 4 8 0"/>`;
}

export const MEN = {
  p: `<path d="M41 54q0 16-11 26h40q-11-10-11-26z"/><rect x="26" y="78" width="48" height="13" rx="6.5"/>
    <circle cx="50" cy="39" r="19"/>${face(50, 37)}`,
  r: `<path d="M32 38l-3 42h42l-3-42z"/><path d="M24 15h13v9h7v-9h12v9h7v-9h13v19l-7 7H31l-7-7z"/>
    ${BASE}${face(50, 55)}`,
  n: `<path class="trim" d="M54 16q30 6 26 62H62z"/>
    <path d="M29 80q0-15 17-27q-9 0-15 6q-7 4-13-2q-5-6-1-12l18-23l1-13l11 9q27 4 24 62z"/>${BASE}
    <circle class="mark" cx="40" cy="34" r="3"/><path class="line" d="M22 52q4 1 7-2"/>`,
  b: `<path d="M42 62q-1 10-10 18h36q-9-8-10-18z"/>
    <path d="M50 17q22 16 22 33q0 16-22 16t-22-16q0-17 22-33z"/><circle class="trim" cx="50" cy="13" r="6"/>
    <path class="line" d="M60 27l-8 10"/>${BASE}${face(50, 48)}`,
  q: `<path d="M30 80L15 30l15 15l5-25l10 21l5-26l5 26l10-21l5 25l15-15l-15 50z"/>
    <g class="trim"><circle cx="14" cy="28" r="5"/><circle cx="33" cy="18" r="5"/><circle cx="50" cy="12" r="5"/>
    <circle cx="67" cy="18" r="5"/><circle cx="86" cy="28" r="5"/></g>${BASE}${face(50, 60, 8)}`,
  k: `<path class="trim" d="M45 6h10v8h8v10h-8v14H45V24h-8V14h8z"/>
    <path d="M31 80q-15-18-13-32q2-14 16-14q10 0 16 6q6-6 16-6q14 0 16 14q2 14-13 32z"/>
    ${BASE}${face(50, 56, 9)}`,
};
