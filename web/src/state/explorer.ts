import { Engine } from "../engine/engine";
import type { ExploredMove, Game, GameRecord, ListedGame } from "../engine/questions";
import { tagOf } from "../text/records";
import { Latest } from "./latest";

export const EVERY_GAME = "";
/** A PGN tag, for the games in which the owner has that side. */
export type Selection = typeof EVERY_GAME | "White" | "Black";

const playerOf = (record: GameRecord, side: string) => tagOf(record, side).toLowerCase();

/** Whoever plays in most of the games, as in an export of one's own. */
function ownerOf(records: GameRecord[]): string | undefined {
  const counts = new Map<string, number>();
  let most = records.length / 2;
  let owner: string | undefined;
  for (const record of records) {
    for (const name of new Set([tagOf(record, "White"), tagOf(record, "Black")])) {
      const count = (counts.get(name.toLowerCase()) ?? 0) + 1;
      counts.set(name.toLowerCase(), count);
      if (name && count > most) [most, owner] = [count, name];
    }
  }
  return owner;
}

const isKnown = ({ verdict, nodes }: ExploredMove) => !!(verdict ?? nodes);

/** The most played first, among neighbours of which the book knows nothing. */
function byPopularity(moves: ExploredMove[]): ExploredMove[] {
  const unknown = moves.filter((move) => !isKnown(move)).sort((a, b) => b.games - a.games);
  return moves.map((move) => (isKnown(move) ? move : (unknown.shift() ?? move)));
}

/** What the book and the loaded games say of the position on the analysis board. */
export class Explorer {
  /** They may still be those of the last position, while `isStale`. */
  moves: ExploredMove[] = [];
  isStale = false;
  owner?: string;
  /** The name of the proof or the checkpoint that is open. */
  browsed?: string;
  selection: Selection = EVERY_GAME;
  /** Its own, because it keeps the games. */
  private readonly engine = new Engine();
  private records: GameRecord[] = [];
  private position?: Game;
  private readonly latest: Latest;

  constructor(
    private readonly changed: () => void,
    private readonly refuse: (problem: unknown) => void,
  ) {
    this.latest = new Latest(refuse);
  }

  consider(position: Game): void {
    this.position = position;
    this.ask();
  }

  count(games: ListedGame[]): void {
    this.records = games.map(({ record }) => record);
    this.owner = ownerOf(this.records);
    this.select(EVERY_GAME);
  }

  select(selection: Selection): void {
    this.selection = selection;
    const owner = this.owner?.toLowerCase();
    const records = this.records
      .filter((record) => selection === EVERY_GAME || playerOf(record, selection) === owner)
      .map(({ game, result, line }) => {
        const moves = line.moves.map(({ move }) => ({ move }));
        return { game, result, tags: [], line: { moves } };
      });
    if (this.position) this.engine.ask("keep", this.position, { records }).catch(this.refuse);
    this.ask();
  }

  /** Gives the game up to the file's root. `game` is any board game. */
  async browse(file: Uint8Array, name: string, game: Game): Promise<Game> {
    const root = await this.engine.ask("browse", game, { file, name });
    this.browsed = name;
    this.ask();
    return root;
  }

  rest(): void {
    this.browsed = undefined;
    this.position = undefined;
    this.engine.end();
  }

  private ask(): void {
    const { position } = this;
    if (!position) return;
    this.isStale = true;
    this.changed();
    this.latest.run(async (isWanted) => {
      const moves = await this.engine.ask("explore", position, {});
      if (!isWanted()) return;
      this.moves = byPopularity(moves);
      this.isStale = false;
      this.changed();
    });
  }
}
