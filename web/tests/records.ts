/** A server's export of so many games, each with players of its own. */
export function exportOf(games: number): string {
  const game = (number: number) =>
    `[Event "Rated Antichess game"]\n[White "Player ${number}"]\n[Black "Rival"]\n[Variant "Antichess"]\n\n` +
    "1. e3 { [%clk 0:03:00] } b5 2. Bxb5 Bb7 1-0\n\n";
  return Array.from({ length: games }, (_, index) => game(index + 1)).join("");
}
