"""Checks that python-chess sees the same notes in random records after Misere has written them.

Usage: same_comments.py MISERE
"""

import io
import random
import subprocess
import sys

try:
    import chess.pgn
    import chess.variant
except ImportError:
    print("python-chess is missing")
    sys.exit(77)

SQUARES = chess.SQUARE_NAMES
WORDS = ["best", "1-0", "2.", "e3", "(not", "this)", "$4", ";", "%", "{", '"quoted"', "\\", "*",
         "[White", "-", "nyúl", "erős", "♞", "🐇", "https://example.org/" + "long/" * 30]
BREAKS = [" "] * 8 + ["  ", "\t", "\n", "\n", "\n\n", "\n  ", " \n", "\n\n\n"]


def command(rng: random.Random) -> str:
    arrows = ",".join(rng.choice("GRYB") + "".join(rng.sample(SQUARES, 2))
                      for _ in range(rng.randint(1, 25)))
    clock = f"{rng.randint(0, 2)}:{rng.randint(0, 59):02}:{rng.randint(0, 59):02}"
    return rng.choice([f"[%cal {arrows}]", f"[%csl G{rng.choice(SQUARES)}]", f"[%clk {clock}]"])


def comments(rng: random.Random, chance: float) -> str:
    text = ""
    while rng.random() < chance:
        words = [command(rng) if rng.random() < 0.2 else rng.choice(WORDS)
                 for _ in range(rng.choice([1, 3, 8, 40]))]
        body = "".join(word + rng.choice(BREAKS) for word in words).strip()
        text += rng.choice(["{%s} ", "{ %s } ", "{ %s }\n"]) % body
    return text


def line(rng: random.Random, board: chess.Board, depth: int) -> str:
    text = comments(rng, 0.3)
    for _ in range(rng.randint(1, 12 >> depth)):
        move = rng.choice(list(board.legal_moves))
        text += board.variation_san([move]) + rng.choice([" ", " ", "\n", " $1 "])
        text += comments(rng, 0.4)
        while depth < 2 and rng.random() < 0.2:
            text += f"( {line(rng, board.copy(), depth + 1)}) {comments(rng, 0.3)}"
        board.push(move)
        if board.is_game_over():
            break
    return text


def record(rng: random.Random) -> str:
    moves = line(rng, chess.variant.AntichessBoard(), 0)
    tags = '[Event "?"]\n[Variant "Antichess"]\n[Notation "en"]\n[Result "*"]\n'
    return f"{tags}\n{moves}* {comments(rng, 0.2)}\n\n"


def notes(node: chess.pgn.GameNode) -> list[object]:
    arrows = [arrow.pgn() for arrow in node.arrows()]
    return [node.move, node.starting_comment, node.comment, node.nags, arrows, node.clock(),
            [notes(variation) for variation in node.variations]]


def games_in(text: str) -> list[list[object]]:
    stream = io.StringIO(text, newline=None)
    games = []
    while (game := chess.pgn.read_game(stream)) is not None:
        assert not game.errors, game.errors
        games.append(notes(game))
    return games


def rewritten(text: str) -> str:
    return subprocess.run([sys.argv[1], "pgn", "-"], input=text.encode(), check=True,
                          stdout=subprocess.PIPE).stdout.decode()


def main() -> None:
    rng = random.Random(1)
    records = [record(rng).replace("\n", rng.choice(["\n", "\r\n"])) for _ in range(500)]
    written = rewritten("".join(records))
    before, after = games_in("".join(records)), games_in(written)
    assert len(before) == len(after) == len(records), (len(before), len(after))
    for text, old, new in zip(records, before, after):
        assert old == new, f"{text}\nbecomes\n\n{rewritten(text)}"
    assert rewritten(written) == written


main()
